/* Loading ROCm or chipStar, and opening a device. */
#include "drivers/hip/chipstar.h"

#include "core/base/resource.h"

#include <dlfcn.h>
#include <stdlib.h>
#include <string.h>

enum { MAJOR_UNIT = 10000000, MINOR_UNIT = 100000, FIRST_MAJOR_WITHOUT_HIPRTC = 7 };

bool hip_is_chipstar(const HipRuntime *runtime)
{
    return facts_equal(runtime->base.facts, "runtime", "chipstar");
}

static bool is_rocm(const HipRuntime *runtime)
{
    return facts_equal(runtime->base.facts, "runtime", "rocm");
}

/* A library that is neither ROCm nor chipStar goes by its file's name. */
static void name_runtime(HipRuntime *runtime)
{
    g_autofree char *file = g_path_get_basename(library_path(runtime->api_library));
    file[strcspn(file, ".")] = '\0';
    const char *name = g_str_has_prefix(file, "lib") ? file + strlen("lib") : file;
    if (hip_entry(runtime, "hipGetBackendNativeHandles"))
        name = "chipstar";
    else if (hip_entry(runtime, "hipApiName"))
        name = "rocm";
    facts_set(runtime->base.facts, "runtime", name);
}

static int read_version(HipRuntime *runtime, int (*query)(int *), const char *fact)
{
    int number = 0;
    if (!query || query(&number) != 0 || number < MAJOR_UNIT)
        return 0;
    g_autofree char *text = g_strdup_printf("%d.%d.%d", number / MAJOR_UNIT,
                                            number % MAJOR_UNIT / MINOR_UNIT, number % MINOR_UNIT);
    facts_set(runtime->base.facts, fact, text);
    return number / MAJOR_UNIT;
}

/* The path of a library beside the runtime's, or beside what that links to. NULL if it is absent.
 */
static char *find_beside(const HipRuntime *runtime, const char *name)
{
    const char *own = library_path(runtime->api_library);
    g_autofree char *real = realpath(own, NULL);
    const char *const places[] = {own, real, NULL};
    for (size_t i = 0; places[i]; i++) {
        g_autofree char *folder = g_path_get_dirname(places[i]);
        g_autofree char *path = g_build_filename(folder, name, NULL);
        if (g_file_test(path, G_FILE_TEST_EXISTS))
            return g_steal_pointer(&path);
    }
    return NULL;
}

/* ROCm 6 has hiprtc in a library of its own too. From 7 on it is only there, and a package apart.
 */
static bool open_compiler(HipRuntime *runtime, int major, Problem **problem)
{
    g_autofree char *name = g_strdup_printf("libhiprtc.so.%d", major);
    g_autofree char *file = is_rocm(runtime) ? find_beside(runtime, name) : NULL;
    if (!file && is_rocm(runtime) && major >= FIRST_MAJOR_WITHOUT_HIPRTC) {
        g_ptr_array_add(runtime->base.missing_tools, g_steal_pointer(&name));
        return true;
    }
    runtime->compiler_library = file ? library_open(file, problem) : runtime->api_library;
    hip_bind(runtime, CALLS_COMPILER, runtime->compiler_library);
    hip_bind(runtime, CALLS_LINK_INPUT, runtime->compiler_library);
    hip_bind(runtime, CALLS_LINKER, runtime->compiler_library);
    return runtime->compiler_library;
}

Runtime *hip_load(const RuntimeConfig *config, Problem **problem)
{
    static HipRuntime runtime;
    hip_runtime_init(&runtime, &hip_driver, &hip_dialect, config);
    chipstar_set_environment();
    runtime.base.library = runtime.api_library = library_open(config->library, problem);
    if (!runtime.api_library)
        return NULL;
    hip_bind(&runtime, CALLS_RUNTIME, runtime.api_library);
    hip_bind(&runtime, CALLS_HOST, runtime.api_library);
    if (!runtime.api.device_count.call) {
        problem_ours(problem, "%s is no HIP runtime: it lacks hipGetDeviceCount", config->library);
        return NULL;
    }
    name_runtime(&runtime);
    facts_set(runtime.base.facts, "bounds", is_rocm(&runtime) ? "hip" : "opencl");
    runtime.hip5 = !runtime.api.properties6.call;
    read_version(&runtime, runtime.api.driver_version.call, "driver_version");
    int major = read_version(&runtime, runtime.api.runtime_version.call, "runtime_version");
    hip_find_toolkit(&runtime, runtime.api_library);
    if (config->arch && is_rocm(&runtime))
        runtime.base.depth_without_device = DEPTH_COMPILE;
    /* chipStar logs an error when it is asked for a UUID. */
    bool with_uuids = !hip_is_chipstar(&runtime);
    bool ok = (!hip_is_chipstar(&runtime) || chipstar_start(&runtime, problem)) &&
              open_compiler(&runtime, major, problem) &&
              hip_list_devices(&runtime, with_uuids, problem);
    return ok ? &runtime.base : NULL;
}

/* AMD's own builds load this library only when they need it, from beside the runtime's, where the
 * dynamic linker need not look. Another release's must not get in first: hiprtc would use it. */
static void *open_comgr(const HipRuntime *runtime)
{
    if (hip_entry(runtime, "amd_comgr_get_isa_name"))
        return runtime->api_library;
    const char *text = facts_get(runtime->base.facts, "runtime_version");
    Version version;
    bool third = text && version_scan(text, &version) &&
                 version_compare(&version, &(Version){{6, 4}, 2}) >= 0;
    const char *name = third ? "libamd_comgr.so.3" : "libamd_comgr.so.2";
    g_autofree char *beside = find_beside(runtime, name);
    return dlopen(beside ? beside : name, RTLD_LAZY | RTLD_LOCAL);
}

/* Not every processor has sramecc and xnack. */
static bool has_features(void *comgr, const char *arch)
{
    int (*describe)(const char *, uint64_t *) = dlsym(comgr, "amd_comgr_get_isa_metadata");
    int (*destroy)(uint64_t) = dlsym(comgr, "amd_comgr_destroy_metadata");
    g_autofree char *isa = g_strconcat("amdgcn-amd-amdhsa--", arch, NULL);
    uint64_t node;
    return !strchr(arch, ':') ||
           (describe && destroy && describe(isa, &node) == 0 && destroy(node) == 0);
}

/* hiprtc crashes on an architecture that it does not know, so its back end is asked first. */
static bool check_arch(const HipDevice *device, Problem **problem)
{
    if (!is_rocm(device->runtime))
        return problem_ours(problem, "only ROCm compiles for a named architecture: remove 'arch'");
    void *comgr = open_comgr(device->runtime);
    int (*isa_name)(size_t, const char **) = comgr ? dlsym(comgr, "amd_comgr_get_isa_name") : NULL;
    if (!isa_name)
        return problem_ours(problem, "ROCm's compiler library, libamd_comgr, is missing");
    g_autoptr(GString) known = g_string_new(NULL);
    const char *isa;
    for (size_t i = 0; isa_name(i, &isa) == 0; i++) {
        const char *name = strstr(isa, "gfx") ? strstr(isa, "gfx") : isa;
        g_autofree char *form = g_strdup_printf("^%s(:(sramecc|xnack)[+-](?!.*\\2))*$", name);
        if (g_regex_match_simple(form, device->arch, 0, 0))
            return has_features(comgr, device->arch) ||
                   problem_ours(problem, "%s lacks a feature that '%s' names", name, device->arch);
        g_string_append_printf(known, " %s", name);
    }
    return problem_ours(problem, "this ROCm has no architecture '%s'; it has%s", device->arch,
                        known->str);
}

static void read_limits(Device *device, const char *properties, bool six)
{
    const int *block =
        &G_STRUCT_MEMBER(int, properties, six ? ABI_HIP6_MAX_BLOCK : ABI_HIP5_MAX_BLOCK);
    const int *grid =
        &G_STRUCT_MEMBER(int, properties, six ? ABI_HIP6_MAX_GRID : ABI_HIP5_MAX_GRID);
    for (int d = 0; d < 3; d++) {
        device->max_group_extent[d] = (unsigned)block[d];
        device->max_grid[d] = (unsigned)grid[d];
    }
    device->max_group_size =
        G_STRUCT_MEMBER(int, properties, six ? ABI_HIP6_MAX_THREADS : ABI_HIP5_MAX_THREADS);
    device->max_global_size = UINT32_MAX; /* by the documentation of hipModuleLaunchKernel */
    device->local_memory_size =
        G_STRUCT_MEMBER(size_t, properties, six ? ABI_HIP6_SHARED_MEMORY : ABI_HIP5_SHARED_MEMORY);
}

static bool read_properties(HipDevice *device, Problem **problem)
{
    const HipRuntime *runtime = device->runtime;
    bool six = !runtime->hip5;
    g_autofree char *properties = g_malloc0(ABI_STRUCT_ROOM);
    if (!(six ? HIP_CALL(device, KIND_API, problem, properties6, properties, device->ordinal)
              : HIP_CALL(device, KIND_API, problem, properties, properties, device->ordinal)))
        return false;
    read_limits(&device->base, properties, six);
    if (G_STRUCT_MEMBER(int, properties, six ? ABI_HIP6_MANAGED_MEMORY : ABI_HIP5_MANAGED_MEMORY))
        capabilities_add(device->base.capabilities, CAP_SHARED_MEMORY);
    device->has_doubles =
        G_STRUCT_MEMBER(unsigned, properties, six ? ABI_HIP6_FEATURES : ABI_HIP5_FEATURES) &
        ABI_HIP_HAS_DOUBLES;
    if (is_rocm(runtime)) {
        device->arch = g_strdup(properties + (six ? ABI_HIP6_ARCH_NAME : ABI_HIP5_ARCH_NAME));
        g_autofree char *processor = g_strndup(device->arch, strcspn(device->arch, ":"));
        facts_set(device->base.facts, "arch", processor);
        facts_set(device->base.facts, "device_type", "gpu");
    }
    return true;
}

static bool select_device(HipDevice *device, Problem **problem)
{
    return hip_select_device(device, device->ordinal, problem) &&
           HIP_CALL(device, KIND_API, problem, device_get, &device->handle, device->ordinal) &&
           read_properties(device, problem) && hip_device_start(device, problem);
}

Device *hip_open(Runtime *runtime, int index, Depth depth, Problem **problem)
{
    HipDevice *device = hip_device_new((HipRuntime *)runtime, index, depth);
    if (device->ordinal >= 0 ? !select_device(device, problem)
                             : depth == DEPTH_COMPILE && !check_arch(device, problem))
        return NULL;
    bool layered = hip_is_chipstar(device->runtime) && device->ordinal >= 0;
    hip_add_capabilities(device, layered ? chipstar_describe(device) : HIP_IEEE_CAPABILITIES);
    return &device->base;
}

bool hip_identify(Device *base, Problem **problem)
{
    HipDevice *device = (HipDevice *)base;
    if (base->depth == DEPTH_LOAD)
        return true;
    if (hip_is_chipstar(device->runtime))
        chipstar_identify(device);
    g_autoptr(GString) log = g_string_new(NULL);
    const char *source = resource_text("drivers/hip_family/compiler_version.hip");
    g_autoptr(GBytes) code = hip_compile(device, source, &(BuildOptions){0}, false, log, problem);
    /* A build that comes from chipStar's cache has no log. One that fails is never cached. */
    if (code && !strstr(log->str, "clang is ")) {
        g_autoptr(Problem) refusal = NULL;
        g_autofree char *refused = g_strconcat(source, "#error the version is all we need\n", NULL);
        g_bytes_unref(hip_compile(device, refused, &(BuildOptions){0}, false, log, &refusal));
    }
    g_autofree char *llvm = version_after(log->str, "clang is ");
    facts_set(base->facts, "llvm", llvm);
    if (!code)
        problem_set_log(*problem, log->str);
    return code;
}
