/* From source to kernels, by each route. */
#include "drivers/opencl/opencl.h"

#include <string.h>

/* A step returns NULL, and sets the problem, if it fails or is given NULL. */
typedef struct {
    const OpenclDevice *device;
    const char *flags;
    GPtrArray *programs; /* all that the steps made; released when the build ends */
    GString *log;        /* of all steps */
    Problem **problem;
} OpenclBuild;

static char *compiler_flags(const BuildOptions *options)
{
    g_autofree char *given = options->route == ROUTE_SPIRV
                                 ? spirv_runtime_flags(options->flags, "-cl-")
                                 : g_strdup(options->flags ? options->flags : "");
    return g_strconcat(
        given, options->optimization == OPTIMIZE_OFF ? " -cl-opt-disable" : "",
        options->correctly_rounded_divide_sqrt ? " -cl-fp32-correctly-rounded-divide-sqrt" : "",
        NULL);
}

static char *build_log(const OpenclDevice *device, cl_program program)
{
    size_t size = 0;
    if (!program || device->cl->clGetProgramBuildInfo(program, device->id, CL_PROGRAM_BUILD_LOG, 0,
                                                      NULL, &size) != CL_SUCCESS)
        return g_strdup("");
    char *log = g_malloc0(size + 1);
    device->cl->clGetProgramBuildInfo(program, device->id, CL_PROGRAM_BUILD_LOG, size, log, NULL);
    return log;
}

static cl_program created(OpenclBuild *build, cl_program program, cl_int code, const char *call)
{
    if (program)
        g_ptr_array_add(build->programs, program);
    return opencl_check(code, call, KIND_API, build->problem) ? program : NULL;
}

static cl_program logged(OpenclBuild *build, cl_program program, cl_int code, const char *call)
{
    g_autofree char *log = build_log(build->device, program);
    g_string_append(build->log, log);
    FindingKind kind = g_str_equal(call, "clLinkProgram") ? KIND_LINK : build_failure_kind(log);
    if (opencl_check(code, call, kind, build->problem) && !program)
        problem_finding(build->problem, KIND_API, "%s succeeded and returned no program", call);
    return code == CL_SUCCESS ? program : NULL;
}

static cl_program from_source(OpenclBuild *build, const char *source)
{
    cl_int code;
    cl_program program = build->device->cl->clCreateProgramWithSource(build->device->context, 1,
                                                                      &source, NULL, &code);
    return created(build, program, code, "clCreateProgramWithSource");
}

static cl_program from_spirv(OpenclBuild *build, GBytes *module)
{
    const OpenclDevice *device = build->device;
    bool core = opencl_is_at_least(device, 2, 1);
    const char *call = core ? "clCreateProgramWithIL" : "clCreateProgramWithILKHR";
    clCreateProgramWithILKHR_fn create =
        core ? (void *)device->cl->clCreateProgramWithIL
             : device->cl->clGetExtensionFunctionAddressForPlatform(device->platform, call);
    if (!create) {
        if (core)
            problem_ours(build->problem, "the OpenCL loader is older than OpenCL 2.1");
        else
            problem_finding(build->problem, KIND_MISSING_SYMBOL,
                            "the device advertises SPIR-V, but there is no %s", call);
        return NULL;
    }
    cl_int code;
    cl_program program =
        create(device->context, g_bytes_get_data(module, NULL), g_bytes_get_size(module), &code);
    return created(build, program, code, call);
}

static cl_program from_binary_of(OpenclBuild *build, cl_program original)
{
    const OpenclDevice *device = build->device;
    if (!original)
        return NULL;
    size_t size = 0;
    cl_int code =
        device->cl->clGetProgramInfo(original, CL_PROGRAM_BINARY_SIZES, sizeof size, &size, NULL);
    g_autofree unsigned char *binary = g_malloc0(size + 1);
    if (code == CL_SUCCESS)
        code = device->cl->clGetProgramInfo(original, CL_PROGRAM_BINARIES, sizeof binary, &binary,
                                            NULL);
    if (!opencl_check(code, "clGetProgramInfo", KIND_API, build->problem))
        return NULL;
    cl_program program = device->cl->clCreateProgramWithBinary(
        device->context, 1, &device->id, &size, (const unsigned char **)&binary, NULL, &code);
    return created(build, program, code, "clCreateProgramWithBinary");
}

static cl_program built(OpenclBuild *build, cl_program program)
{
    const OpenclDevice *device = build->device;
    if (!program)
        return NULL;
    cl_int code = device->cl->clBuildProgram(program, 1, &device->id, build->flags, NULL, NULL);
    return logged(build, program, code, "clBuildProgram");
}

static cl_program compiled(OpenclBuild *build, cl_program program)
{
    const OpenclDevice *device = build->device;
    if (!program)
        return NULL;
    cl_int code = device->cl->clCompileProgram(program, 1, &device->id, build->flags, 0, NULL, NULL,
                                               NULL, NULL);
    return logged(build, program, code, "clCompileProgram");
}

static cl_program linked(OpenclBuild *build, const char *flags, const cl_program *inputs,
                         cl_uint count)
{
    const OpenclDevice *device = build->device;
    if (*build->problem)
        return NULL;
    cl_int code;
    cl_program program = device->cl->clLinkProgram(device->context, 1, &device->id, flags, count,
                                                   inputs, NULL, NULL, &code);
    if (program)
        g_ptr_array_add(build->programs, program);
    return logged(build, program, code, "clLinkProgram");
}

static cl_program build_apart(OpenclBuild *build, const char *const *units,
                              const SpirvProgram *spirv, bool through_library)
{
    cl_uint count = g_strv_length((char **)units);
    g_autofree cl_program *objects = g_new0(cl_program, count);
    for (cl_uint i = 0; i < count && !*build->problem; i++)
        objects[i] = compiled(build, spirv ? from_spirv(build, spirv->modules->pdata[i])
                                           : from_source(build, units[i]));
    if (!through_library || count == 1)
        return linked(build, "", objects, count);
    cl_program inputs[] = {objects[count - 1],
                           linked(build, "-create-library", objects, count - 1)};
    return linked(build, "", inputs, 2);
}

static cl_program follow_route(OpenclBuild *build, const char *const *units, Route route,
                               const SpirvProgram *spirv)
{
    if (route == ROUTE_SPIRV && !units[1])
        return built(build, from_spirv(build, spirv->modules->pdata[0]));
    if (route != ROUTE_DIRECT && route != ROUTE_BINARY)
        return build_apart(build, units, spirv, route == ROUTE_LIBRARY);
    g_autofree char *source = g_strjoinv("\n", (char **)units);
    cl_program program = built(build, from_source(build, source));
    return route == ROUTE_BINARY ? built(build, from_binary_of(build, program)) : program;
}

static bool has_route(const OpenclDevice *device, Route route, bool several_units,
                      Problem **problem)
{
    if (route > ROUTE_SPIRV)
        return problem_unsupported(problem, "OpenCL has no such build route");
    if (route == ROUTE_SPIRV && !device->spirv.version.count)
        return problem_unsupported(problem, "the target does not advertise spirv");
    bool links =
        route == ROUTE_LINK || route == ROUTE_LIBRARY || (route == ROUTE_SPIRV && several_units);
    return !links || device_has(&device->base, CAP_LINK) ||
           problem_unsupported(problem, "the target does not advertise link");
}

/* Some compilers only warn of a symbol that they could not resolve, and the launch then fails. */
static bool check_log_for_imports(const char *log, Problem **problem)
{
    g_auto(GStrv) lines = g_strsplit(log, "\n", -1);
    for (size_t i = 0; lines[i]; i++)
        /* A line with a position is the front end's, and the lines after it quote the source. */
        if (g_regex_match_simple(":\\d+:\\d+: ", lines[i], G_REGEX_RAW, 0))
            i += lines[i + 1] != NULL;
        else if (build_failure_kind(lines[i]) == KIND_LINK)
            return problem_finding(problem, KIND_LINK,
                                   "the build succeeded, though its log says: %s", lines[i]);
    return true;
}

Module *opencl_build(Device *base, const char *const *units, const BuildOptions *options,
                     Problem **problem)
{
    const OpenclDevice *device = (OpenclDevice *)base;
    g_autoptr(SpirvProgram) spirv = NULL;
    if (!has_route(device, options->route, units[1] != NULL, problem))
        return NULL;
    if (options->route == ROUTE_SPIRV)
        spirv = spirv_compile(&device->spirv, units, options, problem);
    if (*problem)
        return NULL;
    g_autofree char *flags = compiler_flags(options);
    g_autoptr(GPtrArray) programs = g_ptr_array_new();
    g_autoptr(GString) log = g_string_new(spirv ? spirv->log->str : "");
    OpenclBuild build = {device, flags, programs, log, problem};
    cl_program program = follow_route(&build, units, options->route, spirv);
    if (!program || !check_log_for_imports(log->str, problem))
        spirv_explain(spirv, *problem);
    else if (spirv)
        spirv_check_resolved(spirv, "the build", problem);
    if (!*problem)
        g_ptr_array_remove(programs, program);
    for (guint i = programs->len; i-- > 0;)
        device->cl->clReleaseProgram(programs->pdata[i]);
    if (*problem) {
        problem_set_log(*problem, log->str);
        return NULL;
    }
    OpenclModule *module = g_new(OpenclModule, 1);
    *module = (OpenclModule){{base, g_strdup(log->str), spirv ? spirv->spoiled : NULL}, program};
    module->spirv = g_steal_pointer(&spirv);
    return &module->base;
}

void opencl_release_module(Module *module)
{
    ((OpenclDevice *)module->device)->cl->clReleaseProgram(((OpenclModule *)module)->program);
    g_clear_pointer(&((OpenclModule *)module)->spirv, spirv_program_free);
    g_free(module->log);
    g_free(module);
}

Kernel *opencl_kernel(Module *module, const char *name, Problem **problem)
{
    const OpenclDevice *device = (OpenclDevice *)module->device;
    cl_int code;
    cl_kernel handle = device->cl->clCreateKernel(((OpenclModule *)module)->program, name, &code);
    if (!opencl_check(code, "clCreateKernel", KIND_LINK, problem)) {
        problem_set_log(*problem, module->log);
        spirv_explain(((OpenclModule *)module)->spirv, *problem);
        return NULL;
    }
    OpenclKernel *kernel = g_new(OpenclKernel, 1);
    *kernel = (OpenclKernel){{module, g_strdup(name)}, handle};
    return &kernel->base;
}

void opencl_release_kernel(Kernel *kernel)
{
    ((OpenclDevice *)kernel->module->device)->cl->clReleaseKernel(((OpenclKernel *)kernel)->kernel);
    g_free(kernel->name);
    g_free(kernel);
}

bool opencl_check_arguments(Kernel *kernel, G_GNUC_UNUSED const char *const *units,
                            G_GNUC_UNUSED const BuildOptions *options, const Launch *launch,
                            Problem **problem)
{
    cl_uint count = 0;
    cl_int code = ((OpenclDevice *)kernel->module->device)
                      ->cl->clGetKernelInfo(((OpenclKernel *)kernel)->kernel, CL_KERNEL_NUM_ARGS,
                                            sizeof count, &count, NULL);
    return opencl_check(code, "clGetKernelInfo", KIND_API, problem) &&
           launch_check_count(kernel, count, launch, problem);
}
