#include "drivers/level_zero/level_zero.h"

/* That of the widest type, long16. */
enum { BUFFER_ALIGNMENT = 128 };

Buffer *zero_allocate(Device *base, size_t size, Problem **problem)
{
    const ZeroDevice *device = (ZeroDevice *)base;
    ze_device_mem_alloc_desc_t desc = {ZE_STRUCTURE_TYPE_DEVICE_MEM_ALLOC_DESC};
    ZeroBuffer buffer = {{base, size}};
    return ZERO_CALL(device->ze, KIND_API, problem, zeMemAllocDevice, device->context, &desc, size,
                     BUFFER_ALIGNMENT, device->handle, &buffer.pointer)
               ? g_memdup2(&buffer, sizeof buffer)
               : NULL;
}

void zero_release_buffer(Buffer *base)
{
    const ZeroDevice *device = (ZeroDevice *)base->device;
    ZeroBuffer *buffer = (ZeroBuffer *)base;
    zero_settle(base->device);
    if (!buffer->borrowed)
        ZERO_NOTE(device, zeMemFree, device->context, buffer->pointer);
    g_free(buffer);
}

static bool copy(Queue *base, void *to, const void *from, size_t size, Problem **problem)
{
    const ZeroQueue *queue = (ZeroQueue *)base;
    if (!zero_finish(base, problem) || size == 0)
        return !*problem;
    ze_command_list_handle_t list =
        queue->immediate ? queue->immediate : zero_begin_list(base, problem);
    return list &&
           ZERO_CALL(((ZeroDevice *)base->device)->ze, KIND_API, problem,
                     zeCommandListAppendMemoryCopy, list, to, from, size, queue->copied->handle, 0,
                     NULL) &&
           (queue->immediate || zero_submit_list(base, list, problem)) &&
           zero_wait_for_copy(base, problem);
}

bool zero_write(Queue *queue, Buffer *buffer, size_t offset, const void *data, size_t size,
                Problem **problem)
{
    return copy(queue, (char *)((ZeroBuffer *)buffer)->pointer + offset, data, size, problem);
}

bool zero_read(Queue *queue, Buffer *buffer, size_t offset, void *data, size_t size,
               Problem **problem)
{
    return copy(queue, data, (char *)((ZeroBuffer *)buffer)->pointer + offset, size, problem);
}
