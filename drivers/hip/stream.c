/* Buffers, copies and launches, on the device's one stream. */
#include "drivers/hip/hip.h"

/* Small enough for a kernel that uses every register. */
enum { CHOSEN_BLOCK_LIMIT = 256 };
/* Runtimes round an allocation up to large pages, and keep some memory back. */
enum { ALLOCATION_SLACK = 64 << 20 };

Buffer *hip_buffer_new(Device *device, void *address, size_t size, bool borrowed)
{
    HipBuffer *buffer = g_new(HipBuffer, 1);
    *buffer = (HipBuffer){{device, size}, address, borrowed};
    return &buffer->base;
}

/* Other programs may hold the device's memory. */
static void excuse_full_device(const HipDevice *device, size_t size, Problem **problem)
{
    size_t available = 0, total = 0;
    if ((*problem)->code != ABI_OUT_OF_MEMORY || !device->api->free_memory.call ||
        device->api->free_memory.call(&available, &total) != 0 ||
        available >= size + ALLOCATION_SLACK)
        return;
    g_clear_pointer(problem, problem_free);
    problem_ours(problem, "the device has %zu of %zu bytes free, too few for a buffer of %zu",
                 available, total, size);
}

Buffer *hip_allocate(Device *device, size_t size, Problem **problem)
{
    void *address = NULL;
    if (HIP_CALL((HipDevice *)device, KIND_API, problem, allocate, &address, MAX(size, 1)))
        return hip_buffer_new(device, address, size, false);
    excuse_full_device((HipDevice *)device, size, problem);
    return NULL;
}

void hip_release_buffer(Buffer *base)
{
    HipBuffer *buffer = (HipBuffer *)base;
    const HipApi *api = ((HipDevice *)base->device)->api;
    if (!buffer->borrowed && api->release.call)
        api->release.call(buffer->address);
    g_free(buffer);
}

/* A kernel's fault shows in whichever call comes next, so each copy first waits for the stream. */
bool hip_write(Buffer *buffer, size_t offset, const void *data, size_t size, Problem **problem)
{
    const HipDevice *device = (HipDevice *)buffer->device;
    char *address = (char *)((HipBuffer *)buffer)->address + offset;
    return hip_finish(buffer->device, problem) &&
           (!size ||
            (HIP_CALL(device, KIND_API, problem, write, address, data, size, device->stream) &&
             HIP_CALL(device, KIND_API, problem, stream_wait, device->stream)));
}

bool hip_read(Buffer *buffer, size_t offset, void *data, size_t size, Problem **problem)
{
    const HipDevice *device = (HipDevice *)buffer->device;
    char *address = (char *)((HipBuffer *)buffer)->address + offset;
    return hip_finish(buffer->device, problem) &&
           (!size ||
            (HIP_CALL(device, KIND_API, problem, read, data, address, size, device->stream) &&
             HIP_CALL(device, KIND_API, problem, stream_wait, device->stream)));
}

static size_t largest_divisor(size_t number, size_t limit)
{
    while (number % limit)
        limit--;
    return limit;
}

bool hip_launch_shape(const Launch *launch, HipDim3 *grid, HipDim3 *block, Problem **problem)
{
    /* The limits of NVIDIA's devices, which are the narrowest. */
    static const size_t max_blocks[3] = {G_MAXINT32, G_MAXUINT16, G_MAXUINT16};
    static const size_t max_threads[3] = {1024, 1024, 64};
    unsigned blocks[3], threads[3];
    size_t room = launch->local[0] ? 1 : CHOSEN_BLOCK_LIMIT;
    for (int i = 0; i < 3; i++) {
        size_t global = MAX(launch->global[i], 1);
        size_t local = launch->local[i];
        if (!local) {
            local = largest_divisor(global, MIN(room, max_threads[i]));
            room /= local;
        }
        if (global % local || global / local > max_blocks[i] || local > max_threads[i])
            return problem_unsupported(problem, "HIP cannot launch %zu work-items in groups of %zu",
                                       global, local);
        blocks[i] = global / local;
        threads[i] = local;
    }
    *grid = (HipDim3){blocks[0], blocks[1], blocks[2]};
    *block = (HipDim3){threads[0], threads[1], threads[2]};
    return true;
}

void **hip_launch_parameters(const Launch *launch)
{
    void **parameters = g_new0(void *, launch->arg_count + 1);
    for (size_t i = 0; i < launch->arg_count; i++) {
        const Arg *arg = &launch->args[i];
        parameters[i] = arg->buffer ? &((HipBuffer *)arg->buffer)->address : (void *)arg->value;
    }
    return parameters;
}

/* What its registers and launch bounds allow, or 0 if the runtime does not tell. */
static int kernel_block_limit(const HipDevice *device, const HipKernel *kernel)
{
    const HipApi *api = device->api;
    int limit = 0;
    if (!kernel->host_function)
        return api->function_attribute.call &&
                       api->function_attribute.call(&limit, ABI_FUNCTION_MAX_THREADS,
                                                    kernel->function) == 0
                   ? limit
                   : 0;
    g_autofree void *attributes = g_malloc0(ABI_STRUCT_ROOM);
    bool cuda = device->base.driver->backend == BACKEND_CUDA;
    return api->host_attributes.call(attributes, kernel->host_function) == 0
               ? G_STRUCT_MEMBER(int, attributes,
                                 cuda ? ABI_CUDA_KERNEL_MAX_THREADS : ABI_HIP_KERNEL_MAX_THREADS)
               : 0;
}

/* A runtime is right to refuse a block that is larger than the kernel allows. */
static void excuse_large_block(const HipKernel *kernel, const Launch *launch, HipDim3 block,
                               Problem **problem)
{
    int limit = kernel_block_limit((HipDevice *)kernel->base.module->device, kernel);
    unsigned threads = block.x * block.y * block.z;
    if (limit <= 0 || threads <= (unsigned)limit)
        return;
    g_clear_pointer(problem, problem_free);
    if (launch->local[0])
        problem_unsupported(problem,
                            "the groups of %s hold at most %d work-items on this device, not %u",
                            kernel->base.name, limit, threads);
    else
        problem_ours(problem,
                     "the groups of %s hold at most %d work-items: give the launch a local size",
                     kernel->base.name, limit);
}

bool hip_launch(Kernel *base, const Launch *launch, Problem **problem)
{
    const HipKernel *kernel = (HipKernel *)base;
    const HipDevice *device = (HipDevice *)base->module->device;
    HipDim3 grid = {0}, block = {0};
    if (!hip_launch_shape(launch, &grid, &block, problem))
        return false;
    g_autofree void **parameters = hip_launch_parameters(launch);
    bool ok =
        kernel->host_function
            ? HIP_CALL(device, KIND_LAUNCH, problem, host_launch, kernel->host_function, grid,
                       block, parameters, 0, device->stream)
            : HIP_CALL(device, KIND_LAUNCH, problem, launch, kernel->function, grid.x, grid.y,
                       grid.z, block.x, block.y, block.z, 0, device->stream, parameters, NULL);
    if (!ok)
        excuse_large_block(kernel, launch, block, problem);
    return ok;
}

bool hip_finish(Device *base, Problem **problem)
{
    const HipDevice *device = (HipDevice *)base;
    return HIP_CALL(device, KIND_LAUNCH, problem, stream_wait, device->stream);
}
