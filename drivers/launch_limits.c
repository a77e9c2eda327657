#include "drivers/launch_limits.h"

bool launch_check_required_group(const Kernel *kernel, const size_t required[3],
                                 const Launch *launch, Problem **problem)
{
    bool same = launch->local[0] != 0;
    for (int d = 0; d < 3; d++)
        same = same && MAX(launch->local[d], 1) == MAX(required[d], 1);
    return !required[0] || same ||
           problem_ours(problem,
                        "the kernel '%s' declares its group size, so local must be [%zu, %zu, %zu]",
                        kernel->name, required[0], required[1], required[2]);
}

bool launch_check_group_size(uint64_t kernel_limit, uint64_t size, Problem **problem)
{
    return size <= kernel_limit ||
           problem_unsupported(problem,
                               "this kernel's groups hold at most %" G_GUINT64_FORMAT
                               " work-items, not %" G_GUINT64_FORMAT,
                               kernel_limit, size);
}

bool launch_check_local_memory(uint64_t device_limit, uint64_t size, Problem **problem)
{
    return size <= device_limit ||
           problem_unsupported(problem,
                               "the device's groups have %" G_GUINT64_FORMAT
                               " bytes of local memory, not %" G_GUINT64_FORMAT,
                               device_limit, size);
}

bool launch_check_dynamic_memory(const Device *device, const Launch *launch, uint64_t fixed,
                                 Problem **problem)
{
    size_t dynamic = launch_local_memory(launch);
    return !dynamic || !device->local_memory_size ||
           launch_check_local_memory(device->local_memory_size, fixed + dynamic, problem);
}
