/* Opening a device: its context and its own queue. */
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

Device *zero_open(Runtime *base, int index, Depth depth, Problem **problem)
{
    ZeroRuntime *runtime = (ZeroRuntime *)base;
    ZeroDevice *device = g_new0(ZeroDevice, 1);
    device_init(&device->base, base, depth);
    device->ze = &runtime->ze;
    device->spirv = (SpirvTarget){&device->base, &runtime->spirv_tools};
    if (index < 0)
        return &device->base;
    device->driver_handle = g_array_index(runtime->places, ZeroPlace, index).driver;
    device->handle = g_array_index(runtime->places, ZeroPlace, index).device;
    ze_context_desc_t context = {ZE_STRUCTURE_TYPE_CONTEXT_DESC};
    bool ok = zero_describe(device, problem);
    if (ok && depth >= DEPTH_COMPILE)
        ok = ZERO_CALL(device->ze, KIND_API, problem, zeContextCreate, device->driver_handle,
                       &context, &device->context);
    if (ok && depth == DEPTH_EXECUTE) {
        if (find_compute_group(device, problem))
            device->base.queue = level_zero_queue.create(&device->base, false, problem);
        ok = device->base.queue;
    }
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
