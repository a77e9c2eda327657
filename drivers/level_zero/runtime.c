/* Loading the loader, and through it one driver or all that the system has. */
#include "drivers/level_zero/level_zero.h"

#include <dlfcn.h>
#include <string.h>

#define LOADER "libze_loader.so.1"
#define ONLY_DRIVER "ZE_ENABLE_ALT_DRIVERS"

void zero_find(GPtrArray *candidates)
{
    candidates_add(candidates, LOADER, "level-zero", false);
}

/* With nothing loaded, only its name tells a loader from a driver. */
bool zero_point_at(const char *library, const char *scratch, char ***environment, GError **error)
{
    g_autofree char *name = g_path_get_basename(library);
    if (strstr(name, "ze_loader"))
        return library_point_at(library, scratch, environment, error);
    *environment = g_environ_setenv(*environment, ONLY_DRIVER, library, TRUE);
    return true;
}

/* A target's library is the loader itself, or one driver for the loader to use alone. */
static bool open_loader(ZeroRuntime *runtime, Problem **problem)
{
    const RuntimeConfig *config = runtime->base.config;
    const char *named = json_get_text(config->tools, "loader");
    /* First, since a loader from outside the system may bring a newer C++ library. */
    void *loader = named ? dlopen(named, RTLD_LAZY | RTLD_LOCAL) : NULL;
    if (named && !loader)
        return problem_ours(problem, "the Level Zero loader does not load: %s", dlerror());
    void *library = library_open(config->library, problem);
    if (!library)
        return false;
    if (dlsym(library, "zeLoaderInit")) {
        runtime->base.library = library;
        return !loader || loader == library ||
               problem_ours(problem, "the target names two loaders, %s and %s", config->library,
                            named);
    }
    if (!dlsym(library, "zeGetGlobalProcAddrTable"))
        return problem_ours(problem, "%s is neither a Level Zero loader nor a driver",
                            config->library);
    g_setenv(ONLY_DRIVER, library_path(library), TRUE);
    runtime->base.library = loader ? loader : dlopen(LOADER, RTLD_LAZY | RTLD_LOCAL);
    return runtime->base.library ||
           problem_ours(problem, "the Level Zero loader is missing (on Debian, libze1): %s",
                        dlerror());
}

static bool find_calls(ZeroRuntime *runtime, Problem **problem)
{
#define ROW(name) {#name, offsetof(ZeroCalls, name)},
    static const struct {
        const char *name;
        size_t offset;
    } calls[] = {EACH_ZERO_CALL(ROW)};
    for (size_t i = 0; i < G_N_ELEMENTS(calls); i++) {
        void *address = dlsym(runtime->base.library, calls[i].name);
        if (!address)
            return problem_finding(problem, KIND_MISSING_SYMBOL, "%s does not export %s",
                                   library_path(runtime->base.library), calls[i].name);
        G_STRUCT_MEMBER(void *, &runtime->ze, calls[i].offset) = address;
    }
    return true;
}

static bool add_devices(ZeroRuntime *runtime, ze_driver_handle_t driver, Problem **problem)
{
    const ZeroCalls *ze = &runtime->ze;
    uint32_t count = 0;
    if (!ZERO_CALL(ze, KIND_API, problem, zeDeviceGet, driver, &count, NULL))
        return false;
    g_autofree ze_device_handle_t *devices = g_new0(ze_device_handle_t, count);
    if (!ZERO_CALL(ze, KIND_API, problem, zeDeviceGet, driver, &count, devices))
        return false;
    for (uint32_t i = 0; i < count; i++) {
        ze_device_properties_t properties = {ZE_STRUCTURE_TYPE_DEVICE_PROPERTIES};
        if (!ZERO_CALL(ze, KIND_API, problem, zeDeviceGetProperties, devices[i], &properties))
            return false;
        /* A neural processor runs compiled networks, and no kernels. */
        if (properties.type == ZE_DEVICE_TYPE_VPU)
            continue;
        ZeroPlace place = {driver, devices[i]};
        g_array_append_val(runtime->places, place);
        g_ptr_array_add(runtime->base.device_uuids, uuid_format(properties.uuid.id));
    }
    return true;
}

static bool add_drivers(ZeroRuntime *runtime, Problem **problem)
{
    const ZeroCalls *ze = &runtime->ze;
    /* Not zeInitDrivers, which older drivers fail. After a failure, any other call may crash. */
    ze_result_t code = ze->zeInit(0);
    if (code == ZE_RESULT_ERROR_UNINITIALIZED)
        return true;
    uint32_t count = 0;
    if (!zero_check(code, "zeInit", KIND_API, problem) ||
        !ZERO_CALL(ze, KIND_API, problem, zeDriverGet, &count, NULL))
        return false;
    g_autofree ze_driver_handle_t *drivers = g_new0(ze_driver_handle_t, count);
    bool ok = ZERO_CALL(ze, KIND_API, problem, zeDriverGet, &count, drivers);
    for (uint32_t i = 0; ok && i < count; i++)
        ok = add_devices(runtime, drivers[i], problem);
    return ok;
}

/* A loader that cannot load the layer goes on without it, which would pass for its silence. */
static bool check_layer(const Facts *facts, Problem **problem)
{
    return g_strcmp0(g_getenv("ZE_ENABLE_VALIDATION_LAYER"), "1") != 0 ||
           facts_get(facts, "validation_layer_version") ||
           problem_ours(problem, "ZE_ENABLE_VALIDATION_LAYER is set, but the loader has not loaded "
                                 "libze_validation_layer.so.1");
}

Runtime *zero_load(const RuntimeConfig *config, Problem **problem)
{
    /* With no GPU, Intel's driver would write its command stream to the current folder. */
    g_autofree char *capture = g_build_filename(config->scratch, "capture.aub", NULL);
    g_setenv("AUBDumpCaptureFileName", capture, FALSE);

    static ZeroRuntime runtime;
    runtime_init(&runtime.base, &level_zero_driver, config);
    runtime.places = g_array_new(FALSE, FALSE, sizeof(ZeroPlace));
    if (!open_loader(&runtime, problem) || !find_calls(&runtime, problem) ||
        !add_drivers(&runtime, problem))
        return NULL;
    Facts *facts = runtime.base.facts;
    zero_loader_facts(&runtime, facts);
    if (runtime.places->len == 0) {
        facts_set(facts, "runtime", "loader");
        facts_set(facts, "runtime_version", facts_get(facts, "loader_version"));
        return &runtime.base;
    }
    if (!check_layer(facts, problem))
        return NULL;
    spirv_find_tools(&runtime.spirv_tools, &runtime.base);
    return zero_driver_facts(&runtime, g_array_index(runtime.places, ZeroPlace, 0), facts, problem)
               ? &runtime.base
               : NULL;
}
