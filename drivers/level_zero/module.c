/* From SPIR-V to kernels, by each route. */
#include "drivers/level_zero/level_zero.h"

typedef struct {
    const ZeroDevice *device;
    ZeroModule *module;
    const char *flags;
    GString *log;
    Problem **problem;
} ZeroBuild;

/* Intel's driver hides a module's variables and functions without these; others ignore them. */
#define EXPORT_VARIABLES "-ze-take-global-address"
#define EXPORT_FUNCTIONS "-library-compilation"

static char *module_flags(const BuildOptions *options)
{
    g_autofree char *given = spirv_runtime_flags(options->flags, "-ze-");
    return g_strconcat(
        EXPORT_VARIABLES, given, options->optimization == OPTIMIZE_OFF ? " -ze-opt-disable" : "",
        options->correctly_rounded_divide_sqrt ? " -ze-fp32-correctly-rounded-divide-sqrt" : "",
        NULL);
}

static void take_log(ZeroBuild *build, ze_module_build_log_handle_t log)
{
    size_t size = 0;
    if (!log)
        return;
    ZERO_NOTE(build->device, zeModuleBuildLogGetString, log, &size, NULL);
    g_autofree char *text = g_malloc0(size + 1);
    if (size)
        ZERO_NOTE(build->device, zeModuleBuildLogGetString, log, &size, text);
    g_string_append(build->log, text);
    ZERO_NOTE(build->device, zeModuleBuildLogDestroy, log);
}

static bool create(ZeroBuild *build, const ze_module_desc_t *desc)
{
    const ZeroDevice *device = build->device;
    ze_module_handle_t handle = NULL;
    ze_module_build_log_handle_t log = NULL;
    ze_result_t code =
        device->ze->zeModuleCreate(device->context, device->handle, desc, &handle, &log);
    if (code == ZE_RESULT_SUCCESS || !zero_loses_logs(&device->base))
        take_log(build, log);
    if (code == ZE_RESULT_SUCCESS)
        g_ptr_array_add(build->module->handles, handle);
    FindingKind kind = code == ZE_RESULT_ERROR_MODULE_LINK_FAILURE
                           ? KIND_LINK
                           : build_failure_kind(build->log->str);
    return zero_check(code, "zeModuleCreate", kind, build->problem);
}

/* One module from `count` units, linked statically if they are several. */
static bool create_from_units(ZeroBuild *build, guint first, guint count, bool library)
{
    if (count > 1 && !device_has(&build->device->base, CAP_LINK))
        return problem_unsupported(build->problem, "the target does not advertise link");
    g_autofree char *flags = g_strconcat(build->flags, library ? " " EXPORT_FUNCTIONS : "", NULL);
    g_autofree size_t *sizes = g_new(size_t, count);
    g_autofree const uint8_t **inputs = g_new(const uint8_t *, count);
    g_autofree const char **unit_flags = g_new(const char *, count);
    for (guint i = 0; i < count; i++) {
        inputs[i] = g_bytes_get_data(build->module->spirv->modules->pdata[first + i], &sizes[i]);
        unit_flags[i] = flags;
    }
    ze_module_program_exp_desc_t program = {
        ZE_STRUCTURE_TYPE_MODULE_PROGRAM_EXP_DESC, NULL, count, sizes, inputs, unit_flags};
    return create(build,
                  &(ze_module_desc_t){ZE_STRUCTURE_TYPE_MODULE_DESC, count > 1 ? &program : NULL,
                                      ZE_MODULE_FORMAT_IL_SPIRV, sizes[0], inputs[0], flags});
}

static bool link_dynamically(ZeroBuild *build)
{
    GPtrArray *handles = build->module->handles;
    ze_module_build_log_handle_t log = NULL;
    bool ok = ZERO_CALL(build->device->ze, KIND_LINK, build->problem, zeModuleDynamicLink,
                        handles->len, (ze_module_handle_t *)handles->pdata,
                        zero_loses_logs(&build->device->base) ? NULL : &log);
    take_log(build, log);
    return ok;
}

static bool reload_from_binary(ZeroBuild *build)
{
    const ZeroCalls *ze = build->device->ze;
    ze_module_handle_t original = build->module->handles->pdata[0];
    size_t size = 0;
    if (!ZERO_CALL(ze, KIND_API, build->problem, zeModuleGetNativeBinary, original, &size, NULL))
        return false;
    g_autofree uint8_t *binary = g_malloc0(size + 1);
    if (!ZERO_CALL(ze, KIND_API, build->problem, zeModuleGetNativeBinary, original, &size, binary))
        return false;
    g_ptr_array_set_size(build->module->handles, 0);
    return ZERO_CALL(ze, KIND_API, build->problem, zeModuleDestroy, original) &&
           create(build, &(ze_module_desc_t){ZE_STRUCTURE_TYPE_MODULE_DESC, NULL,
                                             ZE_MODULE_FORMAT_NATIVE, size, binary, build->flags});
}

static bool follow_route(ZeroBuild *build, Route route)
{
    guint count = build->module->spirv->modules->len;
    if (route != ROUTE_LIBRARY && route != ROUTE_DYNAMIC_LINK)
        return create_from_units(build, 0, count, false) &&
               (route != ROUTE_BINARY || reload_from_binary(build));
    guint per_library = route == ROUTE_LIBRARY ? count - 1 : 1;
    for (guint i = 0; i + 1 < count; i += per_library)
        if (!create_from_units(build, i, per_library, true))
            return false;
    return create_from_units(build, count - 1, 1, true) && link_dynamically(build);
}

Module *zero_build(Device *base, const char *const *units, const BuildOptions *options,
                   Problem **problem)
{
    const ZeroDevice *device = (ZeroDevice *)base;
    Route route = options->route;
    if (route > ROUTE_DYNAMIC_LINK || !device_has(base, CAP_SPIRV)) {
        problem_unsupported(problem, route > ROUTE_DYNAMIC_LINK
                                         ? "Level Zero has no such build route"
                                         : "the target does not advertise spirv");
        return NULL;
    }
    g_autofree char *joined = g_strjoinv("\n", (char **)units);
    const char *one_unit[] = {joined, NULL};
    SpirvProgram *spirv = spirv_compile(
        &device->spirv, route == ROUTE_DIRECT || route == ROUTE_BINARY ? one_unit : units, options,
        problem);
    if (!spirv)
        return NULL;
    ZeroModule *module = g_new(ZeroModule, 1);
    *module = (ZeroModule){{base, .spoiled = spirv->spoiled}, g_ptr_array_new(), spirv};
    g_autofree char *flags = module_flags(options);
    ZeroBuild build = {device, module, flags, g_string_new(spirv->log->str), problem};
    if (!follow_route(&build, route))
        spirv_explain(spirv, *problem);
    else if (route == ROUTE_LIBRARY || route == ROUTE_DYNAMIC_LINK)
        spirv_check_resolved(spirv, "zeModuleDynamicLink", problem);
    module->base.log = g_string_free(build.log, FALSE);
    if (!*problem)
        return &module->base;
    problem_set_log(*problem, module->base.log);
    zero_release_module(&module->base);
    return NULL;
}

void zero_release_module(Module *base)
{
    ZeroModule *module = (ZeroModule *)base;
    zero_settle(base->device);
    for (guint i = module->handles->len; i-- > 0;)
        ZERO_NOTE((ZeroDevice *)base->device, zeModuleDestroy, module->handles->pdata[i]);
    g_ptr_array_unref(module->handles);
    spirv_program_free(module->spirv);
    g_free(base->log);
    g_free(module);
}

/* A module may be created with imports open, so this is where they must show. */
Kernel *zero_kernel(Module *base, const char *name, Problem **problem)
{
    const ZeroModule *module = (ZeroModule *)base;
    const ZeroCalls *ze = ((ZeroDevice *)base->device)->ze;
    ze_kernel_desc_t desc = {ZE_STRUCTURE_TYPE_KERNEL_DESC, .pKernelName = name};
    ze_kernel_handle_t handle = NULL;
    ze_result_t code = ZE_RESULT_ERROR_INVALID_KERNEL_NAME;
    for (guint i = module->handles->len; i-- > 0 && code == ZE_RESULT_ERROR_INVALID_KERNEL_NAME;)
        code = ze->zeKernelCreate(module->handles->pdata[i], &desc, &handle);
    if (!zero_check(code, "zeKernelCreate", KIND_LINK, problem))
        spirv_explain(module->spirv, *problem);
    else if (!spirv_check_resolved(module->spirv, "zeKernelCreate", problem))
        ZERO_NOTE((ZeroDevice *)base->device, zeKernelDestroy, handle);
    if (*problem) {
        problem_set_log(*problem, base->log);
        return NULL;
    }
    ZeroKernel *kernel = g_new(ZeroKernel, 1);
    *kernel = (ZeroKernel){{base, g_strdup(name)}, handle};
    return &kernel->base;
}

void zero_release_kernel(Kernel *kernel)
{
    zero_settle(kernel->module->device);
    ZERO_NOTE((ZeroDevice *)kernel->module->device, zeKernelDestroy,
              ((ZeroKernel *)kernel)->handle);
    g_free(kernel->name);
    g_free(kernel);
}

bool zero_check_arguments(Kernel *kernel, G_GNUC_UNUSED const char *const *units,
                          G_GNUC_UNUSED const BuildOptions *options, const Launch *launch,
                          Problem **problem)
{
    ze_kernel_properties_t properties = {ZE_STRUCTURE_TYPE_KERNEL_PROPERTIES};
    return ZERO_CALL(((ZeroDevice *)kernel->module->device)->ze, KIND_API, problem,
                     zeKernelGetProperties, ((ZeroKernel *)kernel)->handle, &properties) &&
           launch_check_count(kernel, properties.numKernelArgs, launch, problem);
}

Buffer *zero_global(Module *base, const char *name, Problem **problem)
{
    const GPtrArray *handles = ((ZeroModule *)base)->handles;
    const ZeroCalls *ze = ((ZeroDevice *)base->device)->ze;
    ZeroBuffer found = {{base->device}, .borrowed = true};
    ze_result_t code = ZE_RESULT_ERROR_INVALID_GLOBAL_NAME;
    for (guint i = 0; i < handles->len && code != ZE_RESULT_SUCCESS; i++)
        code =
            ze->zeModuleGetGlobalPointer(handles->pdata[i], name, &found.base.size, &found.pointer);
    return zero_check(code, "zeModuleGetGlobalPointer", KIND_API, problem)
               ? g_memdup2(&found, sizeof found)
               : NULL;
}
