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

static bool within_limits(const ZeroDevice *device, const uint32_t size[3],
                          const ze_group_count_t *count, Problem **problem)
{
    const ze_device_compute_properties_t *most = &device->limits;
    return (size[0] <= most->maxGroupSizeX && size[1] <= most->maxGroupSizeY &&
            size[2] <= most->maxGroupSizeZ && count->groupCountX <= most->maxGroupCountX &&
            count->groupCountY <= most->maxGroupCountY &&
            count->groupCountZ <= most->maxGroupCountZ) ||
           problem_unsupported(problem, "the device does not take %ux%ux%u groups of %ux%ux%u",
                               count->groupCountX, count->groupCountY, count->groupCountZ, size[0],
                               size[1], size[2]);
}

bool zero_prepare_launch(Kernel *kernel, const Launch *launch, ze_group_count_t *groups,
                         Problem **problem)
{
    const ZeroCalls *ze = ((ZeroDevice *)kernel->module->device)->ze;
    ze_kernel_handle_t handle = ((ZeroKernel *)kernel)->handle;
    for (uint32_t i = 0; i < launch->arg_count; i++) {
        const Arg *arg = &launch->args[i];
        if (!ZERO_CALL(ze, KIND_LAUNCH, problem, zeKernelSetArgumentValue, handle, i,
                       arg->buffer ? sizeof(void *) : arg->size,
                       arg->buffer ? &((ZeroBuffer *)arg->buffer)->pointer : arg->value))
            return false;
    }
    uint32_t global[3], local[3];
    for (int d = 0; d < 3; d++) {
        global[d] = MAX(launch->global[d], 1);
        local[d] = MAX(launch->local[d], 1);
        if (launch->global[d] > UINT32_MAX || global[d] % local[d])
            return problem_ours(problem, "Level Zero cannot launch %zu work-items in groups of %u",
                                launch->global[d], local[d]);
    }
    if (!launch->local[0] &&
        !ZERO_CALL(ze, KIND_LAUNCH, problem, zeKernelSuggestGroupSize, handle, global[0], global[1],
                   global[2], &local[0], &local[1], &local[2]))
        return false;
    /* The suggestion is not promised to divide the range. */
    for (int d = 0; d < 3; d++)
        for (local[d] = MAX(local[d], 1); global[d] % local[d];)
            local[d]--;
    *groups = (ze_group_count_t){global[0] / local[0], global[1] / local[1], global[2] / local[2]};
    return within_limits((ZeroDevice *)kernel->module->device, local, groups, problem) &&
           ZERO_CALL(ze, KIND_LAUNCH, problem, zeKernelSetGroupSize, handle, local[0], local[1],
                     local[2]);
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
