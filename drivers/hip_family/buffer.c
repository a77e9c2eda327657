#include "drivers/hip_family/family.h"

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
bool hip_write(Queue *queue, Buffer *buffer, size_t offset, const void *data, size_t size,
               Problem **problem)
{
    const HipDevice *device = (HipDevice *)buffer->device;
    char *address = (char *)((HipBuffer *)buffer)->address + offset;
    return hip_finish(queue, problem) &&
           (!size ||
            (HIP_CALL(device, KIND_API, problem, write, address, data, size, hip_stream(queue)) &&
             HIP_CALL(device, KIND_API, problem, stream_wait, hip_stream(queue))));
}

bool hip_read(Queue *queue, Buffer *buffer, size_t offset, void *data, size_t size,
              Problem **problem)
{
    const HipDevice *device = (HipDevice *)buffer->device;
    char *address = (char *)((HipBuffer *)buffer)->address + offset;
    return hip_finish(queue, problem) &&
           (!size ||
            (HIP_CALL(device, KIND_API, problem, read, data, address, size, hip_stream(queue)) &&
             HIP_CALL(device, KIND_API, problem, stream_wait, hip_stream(queue))));
}
