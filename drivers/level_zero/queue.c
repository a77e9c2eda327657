/* Buffers, and the commands on the device's queue and immediate list. */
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

ze_command_list_handle_t zero_begin_list(const ZeroDevice *device, Problem **problem)
{
    ze_command_list_desc_t desc = {ZE_STRUCTURE_TYPE_COMMAND_LIST_DESC, NULL, device->ordinal};
    ze_command_list_handle_t list;
    if (!ZERO_CALL(device->ze, KIND_API, problem, zeCommandListCreate, device->context,
                   device->handle, &desc, &list))
        return NULL;
    g_ptr_array_add(device->submitted, list);
    return ZERO_CALL(device->ze, KIND_API, problem, zeCommandListAppendBarrier, list, NULL, 0, NULL)
               ? list
               : NULL;
}

bool zero_submit_list(const ZeroDevice *device, ze_command_list_handle_t list, Problem **problem)
{
    const ZeroCalls *ze = device->ze;
    return ZERO_CALL(ze, KIND_API, problem, zeCommandListAppendBarrier, list, NULL, 0, NULL) &&
           ZERO_CALL(ze, KIND_API, problem, zeCommandListClose, list) &&
           ZERO_CALL(ze, KIND_LAUNCH, problem, zeCommandQueueExecuteCommandLists, device->queue, 1,
                     &list, NULL);
}

static bool copy(Device *base, void *to, const void *from, size_t size, Problem **problem)
{
    const ZeroDevice *device = (ZeroDevice *)base;
    const ZeroCalls *ze = device->ze;
    if (!zero_finish(base, problem) || size == 0)
        return !*problem;
    ze_command_list_handle_t list =
        device->immediate ? device->immediate : zero_begin_list(device, problem);
    return list &&
           ZERO_CALL(ze, KIND_API, problem, zeCommandListAppendMemoryCopy, list, to, from, size,
                     device->copied, 0, NULL) &&
           (device->immediate || zero_submit_list(device, list, problem)) &&
           ZERO_CALL(ze, KIND_API, problem, zeEventHostSynchronize, device->copied, UINT64_MAX) &&
           ZERO_CALL(ze, KIND_API, problem, zeEventHostReset, device->copied);
}

bool zero_write(Buffer *buffer, size_t offset, const void *data, size_t size, Problem **problem)
{
    return copy(buffer->device, (char *)((ZeroBuffer *)buffer)->pointer + offset, data, size,
                problem);
}

bool zero_read(Buffer *buffer, size_t offset, void *data, size_t size, Problem **problem)
{
    return copy(buffer->device, data, (char *)((ZeroBuffer *)buffer)->pointer + offset, size,
                problem);
}

bool zero_launch(Kernel *kernel, const Launch *launch, Problem **problem)
{
    const ZeroDevice *device = (ZeroDevice *)kernel->module->device;
    ze_group_count_t groups;
    ze_command_list_handle_t list = zero_prepare_launch(kernel, launch, &groups, problem)
                                        ? zero_begin_list(device, problem)
                                        : NULL;
    return list &&
           ZERO_CALL(device->ze, KIND_LAUNCH, problem, zeCommandListAppendLaunchKernel, list,
                     ((ZeroKernel *)kernel)->handle, &groups, NULL, 0, NULL) &&
           zero_submit_list(device, list, problem);
}

bool zero_finish(Device *base, Problem **problem)
{
    const ZeroDevice *device = (ZeroDevice *)base;
    const ZeroCalls *ze = device->ze;
    bool ok =
        ZERO_CALL(ze, KIND_LAUNCH, problem, zeCommandQueueSynchronize, device->queue, UINT64_MAX);
    for (guint i = 0; ok && i < device->submitted->len; i++)
        ok = ZERO_CALL(ze, KIND_API, problem, zeCommandListDestroy, device->submitted->pdata[i]);
    g_ptr_array_set_size(device->submitted, 0);
    return ok;
}

void zero_settle(Device *device)
{
    const ZeroDevice *self = (ZeroDevice *)device;
    if (self->queue)
        ZERO_NOTE(self, zeCommandQueueSynchronize, self->queue, UINT64_MAX);
}
