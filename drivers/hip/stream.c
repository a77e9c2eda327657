/* Buffers, copies and launches, on the device's one stream. */
#include "drivers/hip/hip.h"

/* Small enough for a kernel that uses every register. */
enum { CHOSEN_BLOCK_LIMIT = 256 };

Buffer *hip_buffer_new(Device *device, void *address, size_t size, bool borrowed)
{
    HipBuffer *buffer = g_new(HipBuffer, 1);
    *buffer = (HipBuffer){{device, size}, address, borrowed};
    return &buffer->base;
}

Buffer *hip_allocate(Device *device, size_t size, Problem **problem)
{
    void *address = NULL;
    if (!HIP_CALL((HipDevice *)device, KIND_API, problem, allocate, &address, MAX(size, 1)))
        return NULL;
    return hip_buffer_new(device, address, size, false);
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

bool hip_launch(Kernel *base, const Launch *launch, Problem **problem)
{
    const HipKernel *kernel = (HipKernel *)base;
    const HipDevice *device = (HipDevice *)base->module->device;
    HipDim3 grid = {0}, block = {0};
    if (!hip_launch_shape(launch, &grid, &block, problem))
        return false;
    g_autofree void **parameters = hip_launch_parameters(launch);
    if (kernel->host_function)
        return HIP_CALL(device, KIND_LAUNCH, problem, host_launch, kernel->host_function, grid,
                        block, parameters, 0, device->stream);
    return HIP_CALL(device, KIND_LAUNCH, problem, launch, kernel->function, grid.x, grid.y, grid.z,
                    block.x, block.y, block.z, 0, device->stream, parameters, NULL);
}

bool hip_finish(Device *base, Problem **problem)
{
    const HipDevice *device = (HipDevice *)base;
    return HIP_CALL(device, KIND_LAUNCH, problem, stream_wait, device->stream);
}
