/* Buffers, and the commands on the device's queue. */
#include "drivers/opencl/opencl.h"

#include "drivers/launch_limits.h"

Buffer *opencl_allocate(Device *base, size_t size, Problem **problem)
{
    const OpenclDevice *device = (OpenclDevice *)base;
    cl_int code;
    cl_mem memory =
        device->cl->clCreateBuffer(device->context, CL_MEM_READ_WRITE, size, NULL, &code);
    if (!opencl_check(code, "clCreateBuffer", KIND_API, problem))
        return NULL;
    OpenclBuffer *buffer = g_new(OpenclBuffer, 1);
    *buffer = (OpenclBuffer){{base, size}, memory};
    return &buffer->base;
}

void opencl_release_buffer(Buffer *buffer)
{
    ((OpenclDevice *)buffer->device)->cl->clReleaseMemObject(((OpenclBuffer *)buffer)->memory);
    g_free(buffer);
}

/* A blocking write may return before it completes, but has by then taken the caller's bytes. */
bool opencl_write(Buffer *buffer, size_t offset, const void *data, size_t size, Problem **problem)
{
    const OpenclDevice *device = (OpenclDevice *)buffer->device;
    cl_int code = device->cl->clEnqueueWriteBuffer(device->queue, ((OpenclBuffer *)buffer)->memory,
                                                   CL_TRUE, offset, size, data, 0, NULL, NULL);
    return opencl_check(code, "clEnqueueWriteBuffer", KIND_API, problem);
}

bool opencl_read(Buffer *buffer, size_t offset, void *data, size_t size, Problem **problem)
{
    const OpenclDevice *device = (OpenclDevice *)buffer->device;
    cl_int code = device->cl->clEnqueueReadBuffer(device->queue, ((OpenclBuffer *)buffer)->memory,
                                                  CL_TRUE, offset, size, data, 0, NULL, NULL);
    return opencl_check(code, "clEnqueueReadBuffer", KIND_API, problem);
}

bool opencl_set_args(Kernel *kernel, const Launch *launch, Problem **problem)
{
    const OpenclDevice *device = (OpenclDevice *)kernel->module->device;
    for (cl_uint i = 0; i < launch->arg_count; i++) {
        const Arg *arg = &launch->args[i];
        const void *value = arg->buffer ? &((OpenclBuffer *)arg->buffer)->memory : arg->value;
        cl_int code = device->cl->clSetKernelArg(((OpenclKernel *)kernel)->kernel, i,
                                                 arg->buffer ? sizeof(cl_mem) : arg->size, value);
        if (!opencl_check(code, "clSetKernelArg", KIND_LAUNCH, problem))
            return false;
    }
    return true;
}

/* Leaves the value alone if the query fails. */
static void ask_kernel(Kernel *kernel, cl_kernel_work_group_info name, void *value, size_t size)
{
    const OpenclDevice *device = (OpenclDevice *)kernel->module->device;
    device->cl->clGetKernelWorkGroupInfo(((OpenclKernel *)kernel)->kernel, device->id, name, size,
                                         value, NULL);
}

/* A kernel may allow smaller groups than its device, and each dimension has a limit of its own. */
static bool group_fits(Kernel *kernel, const Launch *launch, Problem **problem)
{
    const OpenclDevice *device = (OpenclDevice *)kernel->module->device;
    size_t total = 1, limit = SIZE_MAX, limits[16] = {SIZE_MAX, SIZE_MAX, SIZE_MAX};
    size_t required[3] = {0};
    ask_kernel(kernel, CL_KERNEL_WORK_GROUP_SIZE, &limit, sizeof limit);
    ask_kernel(kernel, CL_KERNEL_COMPILE_WORK_GROUP_SIZE, required, sizeof required);
    device->cl->clGetDeviceInfo(device->id, CL_DEVICE_MAX_WORK_ITEM_SIZES, sizeof limits, limits,
                                NULL);
    for (int d = 0; d < 3; d++) {
        total *= MAX(launch->local[d], 1);
        if (launch->local[d] > limits[d])
            return problem_unsupported(
                problem, "the device's groups span at most %zu work-items in dimension %d, not %zu",
                limits[d], d, launch->local[d]);
    }
    return launch_check_required_group(kernel, required, launch, problem) &&
           launch_check_group_size(MAX(limit, 1), total, problem);
}

static bool local_memory_fits(Kernel *kernel, Problem **problem)
{
    const OpenclDevice *device = (OpenclDevice *)kernel->module->device;
    cl_ulong needed = 0, limit = CL_ULONG_MAX;
    ask_kernel(kernel, CL_KERNEL_LOCAL_MEM_SIZE, &needed, sizeof needed);
    device->cl->clGetDeviceInfo(device->id, CL_DEVICE_LOCAL_MEM_SIZE, sizeof limit, &limit, NULL);
    return launch_check_local_memory(limit, needed, problem);
}

bool opencl_check_launch(cl_int code, const char *call, FindingKind kind, Kernel *kernel,
                         const Launch *launch, Problem **problem)
{
    return code == CL_SUCCESS ||
           (group_fits(kernel, launch, problem) && local_memory_fits(kernel, problem) &&
            opencl_check(code, call, kind, problem));
}

bool opencl_launch(Kernel *kernel, const Launch *launch, Problem **problem)
{
    const OpenclDevice *device = (OpenclDevice *)kernel->module->device;
    /* PoCL aborts where others refuse. */
    if (!opencl_set_args(kernel, launch, problem) || !local_memory_fits(kernel, problem))
        return false;
    cl_int code = device->cl->clEnqueueNDRangeKernel(
        device->queue, ((OpenclKernel *)kernel)->kernel, launch_dimensions(launch), NULL,
        launch->global, launch->local[0] ? launch->local : NULL, 0, NULL, NULL);
    return opencl_check_launch(code, "clEnqueueNDRangeKernel", KIND_LAUNCH, kernel, launch,
                               problem);
}

bool opencl_finish(Device *base, Problem **problem)
{
    const OpenclDevice *device = (OpenclDevice *)base;
    return opencl_check(device->cl->clFinish(device->queue), "clFinish", KIND_LAUNCH, problem);
}
