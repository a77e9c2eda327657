/* Loading libcuda and NVRTC, or NVRTC alone, and opening a device. */
#include "drivers/cuda/cuda.h"

#include "core/base/resource.h"

#include <dlfcn.h>
#include <stdlib.h>

enum { OLDEST_MAJOR = 11, MAJOR_UNIT = 1000, MINOR_UNIT = 10 };

void cuda_find(GPtrArray *candidates)
{
    candidates_add(candidates, "libcuda.so.1", "cuda-nvidia", false);
}

/* A driver cannot load what a later major release of NVRTC makes. */
static void *find_nvrtc(int driver_major)
{
    const char *prefix = g_getenv("CUDA_PATH");
    for (int major = driver_major; major >= OLDEST_MAJOR; major--) {
        g_autofree char *name =
            g_strdup_printf("libnvrtc.so.%d%s", major, major == OLDEST_MAJOR ? ".2" : "");
        g_autofree char *installed =
            g_build_filename(prefix && *prefix ? prefix : "/usr/local/cuda", "lib64", name, NULL);
        void *library = dlopen(installed, RTLD_LAZY | RTLD_LOCAL);
        if (library || (library = dlopen(name, RTLD_LAZY | RTLD_LOCAL)))
            return library;
    }
    return NULL;
}

/* Returns the major version of CUDA that the driver serves. */
static int read_driver_versions(HipRuntime *runtime)
{
    int number = 0;
    if (runtime->api.driver_version.call)
        runtime->api.driver_version.call(&number);
    g_autofree char *api =
        g_strdup_printf("%d.%d", number / MAJOR_UNIT, number % MAJOR_UNIT / MINOR_UNIT);
    g_autofree char *file = realpath(library_path(runtime->api_library), NULL);
    g_autofree char *release = version_after(file ? file : "", "libcuda.so.");
    facts_set(runtime->base.facts, "runtime_version", number ? api : NULL);
    facts_set(runtime->base.facts, "driver_version", release);
    return number / MAJOR_UNIT;
}

static bool start_driver(HipRuntime *runtime, Problem **problem)
{
    const RuntimeConfig *config = runtime->base.config;
    int (*init)(unsigned) = runtime->api.init.call;
    if (!init || !runtime->api.device_count.call)
        return problem_ours(problem, "%s is neither CUDA's driver library nor NVRTC",
                            config->library);
    int major = read_driver_versions(runtime);
    const char *named = json_get_text(config->tools, "nvrtc");
    runtime->compiler_library = named ? dlopen(named, RTLD_LAZY | RTLD_LOCAL) : find_nvrtc(major);
    if (named && !runtime->compiler_library)
        return problem_ours(problem, "the target's nvrtc does not load: %s", dlerror());
    int code = init(0);
    return code == ABI_NO_DEVICE || code == ABI_CUDA_STUB_LIBRARY ||
           (hip_check(runtime, code, "cuInit", KIND_API, problem) &&
            hip_list_devices(runtime, true, problem));
}

static void start_compiler(HipRuntime *runtime)
{
    int (*get_version)(int *, int *) = runtime->api.compiler_version.call;
    int major, minor;
    g_autofree char *version = get_version && get_version(&major, &minor) == 0
                                   ? g_strdup_printf("%d.%d", major, minor)
                                   : NULL;
    facts_set(runtime->base.facts, "nvrtc_version", version);
    if (!runtime->api_library)
        facts_set(runtime->base.facts, "runtime_version", version);
    hip_find_toolkit(runtime, runtime->compiler_library);
    if (runtime->base.config->arch)
        runtime->base.depth_without_device = DEPTH_COMPILE;
}

Runtime *cuda_load(const RuntimeConfig *config, Problem **problem)
{
    static HipRuntime runtime;
    hip_runtime_init(&runtime, &cuda_driver, &cuda_dialect, config);
    void *library = runtime.base.library = library_open(config->library, problem);
    if (!library)
        return NULL;
    facts_set(runtime.base.facts, "runtime", "nvidia");
    facts_set(runtime.base.facts, "bounds", "cuda");
    *(dlsym(library, "nvrtcVersion") ? &runtime.compiler_library : &runtime.api_library) = library;
    hip_bind(&runtime, CALLS_RUNTIME, runtime.api_library);
    hip_bind(&runtime, CALLS_LINKER, runtime.api_library);
    if (runtime.api_library && !start_driver(&runtime, problem))
        return NULL;
    hip_bind(&runtime, CALLS_COMPILER, runtime.compiler_library);
    hip_bind(&runtime, CALLS_LINK_INPUT, runtime.compiler_library);
    if (runtime.compiler_library)
        start_compiler(&runtime);
    else
        g_ptr_array_add(runtime.base.missing_tools, g_strdup("nvrtc"));
    return &runtime.base;
}

/* A query that fails reads as 0. */
static int attribute(const HipDevice *device, int name)
{
    int (*get)(int *, int, int) = device->api->device_attribute.call;
    int value = 0;
    return get && get(&value, name, device->handle) == 0 ? value : 0;
}

/* The primary context, since code built by nvcc runs in that one. */
static bool enter_context(HipDevice *device, Problem **problem)
{
    return HIP_CALL(device, KIND_API, problem, retain_context, &device->context, device->handle) &&
           HIP_CALL(device, KIND_API, problem, set_context, device->context);
}

static bool select_device(HipDevice *device, Problem **problem)
{
    Device *base = &device->base;
    if (!HIP_CALL(device, KIND_API, problem, device_get, &device->handle, device->ordinal) ||
        (base->depth != DEPTH_LOAD && !enter_context(device, problem)))
        return false;
    device->arch = g_strdup_printf("sm_%d%d", attribute(device, ABI_CUDA_CAPABILITY_MAJOR),
                                   attribute(device, ABI_CUDA_CAPABILITY_MINOR));
    facts_set(base->facts, "arch", device->arch);
    facts_set(base->facts, "device_type", "gpu");
    base->max_group_size = attribute(device, ABI_CUDA_MAX_THREADS);
    for (int d = 0; d < 3; d++) {
        base->max_group_extent[d] = attribute(device, ABI_CUDA_MAX_BLOCK + d);
        base->max_grid[d] = attribute(device, ABI_CUDA_MAX_GRID + d);
    }
    base->max_global_size = SIZE_MAX;
    base->local_memory_size = attribute(device, ABI_CUDA_SHARED_MEMORY);
    if (attribute(device, ABI_CUDA_MANAGED_MEMORY))
        capabilities_add(base->capabilities, CAP_SHARED_MEMORY);
    return hip_device_start(device, problem);
}

Device *cuda_open(Runtime *runtime, int index, Depth depth, Problem **problem)
{
    HipDevice *device = hip_device_new((HipRuntime *)runtime, index, depth);
    if (device->arch && !g_str_has_prefix(device->arch, "sm_")) {
        problem_ours(problem, "an architecture is written like sm_90, not '%s'", device->arch);
        return NULL;
    }
    if (device->ordinal >= 0 && !select_device(device, problem))
        return NULL;
    hip_add_capabilities(device, HIP_IEEE_CAPABILITIES);
    return &device->base;
}

/* PTX begins with a comment that names the LLVM behind NVRTC. */
bool cuda_identify(Device *device, Problem **problem)
{
    if (device->depth == DEPTH_LOAD)
        return true;
    g_autoptr(GString) log = g_string_new(NULL);
    g_autoptr(GBytes) ptx =
        hip_compile((HipDevice *)device, resource_text("drivers/hip_family/compiler_version.hip"),
                    &(BuildOptions){0}, true, log, problem);
    g_autofree char *llvm =
        ptx ? version_after(g_bytes_get_data(ptx, NULL), "Based on NVVM ") : NULL;
    facts_set(device->facts, "llvm", llvm);
    if (!ptx)
        problem_set_log(*problem, log->str);
    return ptx;
}
