/* From source to kernels. */
#include "drivers/opencl/opencl.h"

static char *compiler_flags(const BuildOptions *options)
{
    return g_strconcat(
        options->flags ? options->flags : "",
        options->optimization == OPTIMIZE_OFF ? " -cl-opt-disable" : "",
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

static cl_program build_direct(const OpenclDevice *device, const char *const *units,
                               const char *flags, Problem **problem)
{
    g_autofree char *source = g_strjoinv("\n", (char **)units);
    cl_int code;
    cl_program program = device->cl->clCreateProgramWithSource(device->context, 1,
                                                               (const char **)&source, NULL, &code);
    if (!opencl_check(code, "clCreateProgramWithSource", KIND_API, problem))
        return NULL;
    code = device->cl->clBuildProgram(program, 1, &device->id, flags, NULL, NULL);
    if (code == CL_SUCCESS)
        return program;
    g_autofree char *log = build_log(device, program);
    opencl_check(code, "clBuildProgram", build_failure_kind(log), problem);
    problem_set_log(*problem, log);
    device->cl->clReleaseProgram(program);
    return NULL;
}

Module *opencl_build(Device *base, const char *const *units, const BuildOptions *options,
                     Problem **problem)
{
    const OpenclDevice *device = (OpenclDevice *)base;
    if (options->route != ROUTE_DIRECT) {
        problem_unsupported(problem, "the OpenCL backend has no such build route");
        return NULL;
    }
    g_autofree char *flags = compiler_flags(options);
    cl_program program = build_direct(device, units, flags, problem);
    if (!program)
        return NULL;
    OpenclModule *module = g_new(OpenclModule, 1);
    *module = (OpenclModule){{base, build_log(device, program)}, program};
    return &module->base;
}

void opencl_release_module(Module *module)
{
    ((OpenclDevice *)module->device)->cl->clReleaseProgram(((OpenclModule *)module)->program);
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
