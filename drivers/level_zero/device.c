/* Opening a device: its context, queue, immediate list and event. */
#include "drivers/level_zero/level_zero.h"

static bool find_compute_group(ZeroDevice *device, Problem **problem)
{
    const ZeroCalls *ze = device->ze;
    uint32_t count = 0;
    if (!ZERO_CALL(ze, KIND_API, problem, zeDeviceGetCommandQueueGroupProperties, device->handle,
                   &count, NULL))
        return false;
    g_autofree ze_command_queue_group_properties_t *groups =
        g_new0(ze_command_queue_group_properties_t, count);
    for (uint32_t i = 0; i < count; i++)
        groups[i].stype = ZE_STRUCTURE_TYPE_COMMAND_QUEUE_GROUP_PROPERTIES;
    if (!ZERO_CALL(ze, KIND_API, problem, zeDeviceGetCommandQueueGroupProperties, device->handle,
                   &count, groups))
        return false;
    for (uint32_t i = 0; i < count; i++) {
        if (groups[i].flags & ZE_COMMAND_QUEUE_GROUP_PROPERTY_FLAG_COMPUTE) {
            device->ordinal = i;
            device->max_fill_pattern_size = groups[i].maxMemoryFillPatternSize;
            return true;
        }
    }
    return problem_unsupported(problem, "the device has no queue that runs kernels");
}

static bool create_queues(ZeroDevice *device, Problem **problem)
{
    const ZeroCalls *ze = device->ze;
    ze_command_queue_desc_t queue = {ZE_STRUCTURE_TYPE_COMMAND_QUEUE_DESC,
                                     .ordinal = device->ordinal,
                                     .mode = ZE_COMMAND_QUEUE_MODE_ASYNCHRONOUS};
    ze_event_pool_desc_t pool_desc = {ZE_STRUCTURE_TYPE_EVENT_POOL_DESC,
                                      .flags = ZE_EVENT_POOL_FLAG_HOST_VISIBLE, .count = 1};
    ze_event_desc_t event = {ZE_STRUCTURE_TYPE_EVENT_DESC, .signal = ZE_EVENT_SCOPE_FLAG_HOST,
                             .wait = ZE_EVENT_SCOPE_FLAG_HOST};
    ze_event_pool_handle_t pool;
    return ZERO_CALL(ze, KIND_API, problem, zeCommandQueueCreate, device->context, device->handle,
                     &queue, &device->queue) &&
           (zero_checks_lifetimes(&device->base) ||
            ZERO_CALL(ze, KIND_API, problem, zeCommandListCreateImmediate, device->context,
                      device->handle, &queue, &device->immediate)) &&
           ZERO_CALL(ze, KIND_API, problem, zeEventPoolCreate, device->context, &pool_desc, 1,
                     &device->handle, &pool) &&
           ZERO_CALL(ze, KIND_API, problem, zeEventCreate, pool, &event, &device->copied);
}

Device *zero_open(Runtime *base, int index, Depth depth, Problem **problem)
{
    ZeroRuntime *runtime = (ZeroRuntime *)base;
    ZeroDevice *device = g_new0(ZeroDevice, 1);
    device_init(&device->base, base, depth);
    device->ze = &runtime->ze;
    device->spirv = (SpirvTarget){&device->base, &runtime->spirv_tools};
    device->submitted = g_ptr_array_new();
    if (index < 0)
        return &device->base;
    device->driver_handle = g_array_index(runtime->places, ZeroPlace, index).driver;
    device->handle = g_array_index(runtime->places, ZeroPlace, index).device;
    ze_context_desc_t context = {ZE_STRUCTURE_TYPE_CONTEXT_DESC};
    bool ok = zero_describe(device, problem);
    if (ok && depth >= DEPTH_COMPILE)
        ok = ZERO_CALL(device->ze, KIND_API, problem, zeContextCreate, device->driver_handle,
                       &context, &device->context);
    if (ok && depth == DEPTH_EXECUTE)
        ok = find_compute_group(device, problem) && create_queues(device, problem);
    return ok ? &device->base : NULL;
}

bool zero_identify(Device *base, Problem **problem)
{
    if (base->depth == DEPTH_LOAD)
        return true;
    const char *version = spirv_clang_version(((ZeroDevice *)base)->spirv.tools, problem);
    facts_set(base->facts, "llvm", version);
    facts_set(base->facts, "spirv_llvm", version);
    return version != NULL;
}
