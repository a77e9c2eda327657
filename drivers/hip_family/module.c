/* From source to modules, kernels and variables. */
#include "drivers/hip_family/family.h"

#include <unistd.h>

static bool load_from_file(HipModule *module, Problem **problem)
{
    static unsigned count;
    const HipDevice *device = (HipDevice *)module->base.device;
    g_autofree char *path = g_strdup_printf(
        "%s/module-%d-%u.bin", device->base.runtime->config->scratch, getpid(), count++);
    size_t size;
    const char *code = g_bytes_get_data(module->code, &size);
    g_autoptr(GError) error = NULL;
    if (!g_file_set_contents_full(path, code, (gssize)size, G_FILE_SET_CONTENTS_NONE, 0600, &error))
        return problem_ours(problem, "%s", error->message);
    return HIP_CALL(device, KIND_LINK, problem, module_load_file, &module->handle, path);
}

static bool build_at_run_time(HipModule *module, const char *const *units,
                              const BuildOptions *options, GString *log, Problem **problem)
{
    const HipDevice *device = (HipDevice *)module->base.device;
    Route route = options->route;
    if (route == ROUTE_BINARY && device->ordinal < 0)
        return problem_unsupported(problem, "loading a saved binary needs a device");
    g_autofree char *joined = g_strjoinv("\n", (char **)units);
    module->code = route == ROUTE_LINK || route == ROUTE_LIBRARY
                       ? hip_link(device, units, options, log, problem)
                       : hip_compile(device, joined, options, false, log, problem);
    if (!module->code || device->ordinal < 0)
        return module->code;
    bool ok = route == ROUTE_BINARY
                  ? load_from_file(module, problem)
                  : HIP_CALL(device, KIND_LINK, problem, module_load, &module->handle,
                             g_bytes_get_data(module->code, NULL));
    const char *call =
        route == ROUTE_BINARY ? device->api->module_load_file.name : device->api->module_load.name;
    return ok &&
           (module->handle ||
            problem_finding(problem, KIND_API, "%s reported success, and gave no module", call));
}

static bool build_by_route(HipModule *module, const char *const *units, const BuildOptions *options,
                           GString *log, Problem **problem)
{
    switch (options->route) {
    case ROUTE_DIRECT:
    case ROUTE_LINK:
    case ROUTE_LIBRARY:
    case ROUTE_BINARY:
        return build_at_run_time(module, units, options, log, problem);
    case ROUTE_AHEAD_OF_TIME:
    case ROUTE_AHEAD_OF_TIME_RDC:
    case ROUTE_AHEAD_OF_TIME_STATIC:
        return hip_build_ahead_of_time(module, units, options, log, problem);
    default:
        return problem_unsupported(problem, "HIP and CUDA have no such build route");
    }
}

Module *hip_build(Device *device, const char *const *units, const BuildOptions *options,
                  Problem **problem)
{
    HipModule *module = g_new(HipModule, 1);
    *module = (HipModule){{device}};
    GString *log = g_string_new(NULL);
    bool ok = build_by_route(module, units, options, log, problem);
    /* Where the runtime has refused the code already, this only adds the names to the log. */
    g_autofree char *undefined = module->code ? code_object_undefined(module->code) : NULL;
    if (undefined) {
        g_string_append_printf(log, "undefined symbols in the code object: %s\n", undefined);
        ok = problem_finding(problem, KIND_LINK,
                             "the build succeeded, yet its code object leaves undefined: %s",
                             undefined);
    }
    module->base.log = g_string_free(log, FALSE);
    if (ok)
        return &module->base;
    problem_set_log(*problem, module->base.log);
    hip_release_module(&module->base);
    return NULL;
}

void hip_release_module(Module *base)
{
    HipModule *module = (HipModule *)base;
    const HipApi *api = ((HipDevice *)base->device)->api;
    if (module->handle && api->module_unload.call) {
        g_autoptr(Problem) ignored = NULL;
        if (base->device->depth == DEPTH_EXECUTE)
            hip_finish(base->device->queue, &ignored);
        api->module_unload.call(module->handle);
    }
    g_clear_pointer(&module->code, g_bytes_unref);
    g_free(base->log);
    g_free(module);
}

static bool find_kernel(const HipModule *module, const char *name, HipKernel *kernel,
                        Problem **problem)
{
    const HipDevice *device = (HipDevice *)module->base.device;
    if (device->ordinal < 0)
        return code_object_defines(module->code, name) ||
               problem_finding(problem, KIND_LINK, "the code object has no kernel %s", name);
    if (!module->ahead_of_time)
        return HIP_CALL(device, KIND_LINK, problem, module_function, &kernel->function,
                        module->handle, name);
    /* Runtimes load registered code on first use, and this is one. */
    g_autofree void *attributes = g_malloc0(ABI_STRUCT_ROOM);
    kernel->host_function = hip_host_symbol(module, name, problem);
    return kernel->host_function &&
           HIP_CALL(device, KIND_LINK, problem, host_attributes, attributes, kernel->host_function);
}

Kernel *hip_kernel(Module *module, const char *name, Problem **problem)
{
    HipKernel *kernel = g_new(HipKernel, 1);
    *kernel = (HipKernel){{module, g_strdup(name)}};
    if (find_kernel((HipModule *)module, name, kernel, problem))
        return &kernel->base;
    problem_set_log(*problem, module->log);
    hip_release_kernel(&kernel->base);
    return NULL;
}

void hip_release_kernel(Kernel *kernel)
{
    g_free(kernel->name);
    g_free(kernel);
}

Buffer *hip_global(Module *base, const char *name, Problem **problem)
{
    const HipModule *module = (HipModule *)base;
    const HipDevice *device = (HipDevice *)base->device;
    void *address = NULL;
    size_t size = 0;
    bool ok;
    if (device->base.depth != DEPTH_EXECUTE) {
        ok = problem_unsupported(problem, "a module's variables need a device");
    } else if (module->ahead_of_time) {
        const void *symbol = hip_host_symbol(module, name, problem);
        ok = symbol && HIP_CALL(device, KIND_API, problem, host_address, &address, symbol) &&
             HIP_CALL(device, KIND_API, problem, host_size, &size, symbol);
    } else {
        ok = HIP_CALL(device, KIND_API, problem, module_global, &address, &size, module->handle,
                      name);
    }
    if (ok && (!address || !size))
        ok = problem_finding(problem, KIND_API, "the variable %s is said to be %zu bytes at %p",
                             name, size, address);
    return ok ? hip_buffer_new(base->device, address, size, true) : NULL;
}
