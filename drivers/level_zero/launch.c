/* Setting a kernel up for a launch. A driver need not check a launch against its limits, so we do.
 */
#include "drivers/level_zero/level_zero.h"

#include "drivers/launch_limits.h"

typedef struct {
    uint32_t global[3], local[3];
} Range;

static uint64_t group_size(const Range *range)
{
    return (uint64_t)range->local[0] * range->local[1] * range->local[2];
}

/* A kernel that needs many registers allows smaller groups than its device. */
static uint64_t kernel_group_limit(const ze_kernel_properties_t *kernel)
{
    uint64_t limit = (uint64_t)kernel->maxNumSubgroups * kernel->maxSubgroupSize;
    return limit ? limit : UINT64_MAX;
}

static bool set_arguments(Kernel *kernel, const Launch *launch, Problem **problem)
{
    const ZeroCalls *ze = ((ZeroDevice *)kernel->module->device)->ze;
    for (uint32_t i = 0; i < launch->arg_count; i++) {
        const Arg *arg = &launch->args[i];
        if (!ZERO_CALL(ze, KIND_LAUNCH, problem, zeKernelSetArgumentValue,
                       ((ZeroKernel *)kernel)->handle, i, arg->buffer ? sizeof(void *) : arg->size,
                       arg->buffer ? &((ZeroBuffer *)arg->buffer)->pointer : arg->value))
            return false;
    }
    return true;
}

/* The suggestion is not promised to divide the range, and Intel's may be over the kernel's limit.
 */
static bool suggest_group(Kernel *kernel, uint64_t room, Range *range, Problem **problem)
{
    const uint32_t *global = range->global;
    uint32_t *local = range->local;
    if (!ZERO_CALL(((ZeroDevice *)kernel->module->device)->ze, KIND_LAUNCH, problem,
                   zeKernelSuggestGroupSize, ((ZeroKernel *)kernel)->handle, global[0], global[1],
                   global[2], &local[0], &local[1], &local[2]))
        return false;
    for (int d = 0; d < 3; d++) {
        for (local[d] = CLAMP(local[d], 1, room); global[d] % local[d];)
            local[d]--;
        room /= local[d];
    }
    return true;
}

static bool choose_range(Kernel *kernel, const ze_kernel_properties_t *properties,
                         const Launch *launch, Range *range, Problem **problem)
{
    const size_t required[3] = {properties->requiredGroupSizeX, properties->requiredGroupSizeY,
                                properties->requiredGroupSizeZ};
    if (launch->local[0] && !launch_check_required_group(kernel, required, launch, problem))
        return false;
    /* A suggestion may ignore the size that the kernel requires, as Intel's does. */
    const size_t *local = launch->local[0] ? launch->local : required;
    for (int d = 0; d < 3; d++) {
        range->global[d] = MAX(launch->global[d], 1);
        range->local[d] = MAX(local[d], 1);
        if (launch->global[d] > UINT32_MAX || range->global[d] % range->local[d])
            return problem_ours(problem, "Level Zero cannot launch %zu work-items in groups of %u",
                                launch->global[d], range->local[d]);
    }
    return local[0] || suggest_group(kernel, kernel_group_limit(properties), range, problem);
}

static bool within_limits(const ZeroDevice *device, const ze_kernel_properties_t *kernel,
                          const Range *range, const ze_group_count_t *count, Problem **problem)
{
    const ze_device_compute_properties_t *most = &device->limits;
    const uint32_t *size = range->local;
    if (size[0] > most->maxGroupSizeX || size[1] > most->maxGroupSizeY ||
        size[2] > most->maxGroupSizeZ || group_size(range) > most->maxTotalGroupSize ||
        count->groupCountX > most->maxGroupCountX || count->groupCountY > most->maxGroupCountY ||
        count->groupCountZ > most->maxGroupCountZ)
        return problem_unsupported(problem, "the device does not take %ux%ux%u groups of %ux%ux%u",
                                   count->groupCountX, count->groupCountY, count->groupCountZ,
                                   size[0], size[1], size[2]);
    return launch_check_group_size(kernel_group_limit(kernel), group_size(range), problem) &&
           launch_check_local_memory(most->maxSharedLocalMemory, kernel->localMemSize, problem);
}

bool zero_prepare_launch(Kernel *kernel, const Launch *launch, ze_group_count_t *groups,
                         Problem **problem)
{
    const ZeroDevice *device = (ZeroDevice *)kernel->module->device;
    ze_kernel_handle_t handle = ((ZeroKernel *)kernel)->handle;
    ze_kernel_properties_t properties = {ZE_STRUCTURE_TYPE_KERNEL_PROPERTIES};
    Range range = {{1, 1, 1}, {1, 1, 1}};
    if (!set_arguments(kernel, launch, problem) ||
        !ZERO_CALL(device->ze, KIND_API, problem, zeKernelGetProperties, handle, &properties) ||
        !choose_range(kernel, &properties, launch, &range, problem))
        return false;
    const uint32_t *global = range.global, *local = range.local;
    *groups = (ze_group_count_t){global[0] / local[0], global[1] / local[1], global[2] / local[2]};
    return within_limits(device, &properties, &range, groups, problem) &&
           ZERO_CALL(device->ze, KIND_LAUNCH, problem, zeKernelSetGroupSize, handle, local[0],
                     local[1], local[2]);
}
