/* Launches that a runtime is right to refuse. Each check returns false and sets the problem. */
#pragma once

#include "drivers/support.h"

/* Our fault unless the launch has the group that the kernel declares; all 0 if it declares none. */
bool launch_check_required_group(const Kernel *kernel, const size_t required[3],
                                 const Launch *launch, Problem **problem);
/* Unsupported if over the limit. */
bool launch_check_group_size(uint64_t kernel_limit, uint64_t size, Problem **problem);
bool launch_check_local_memory(uint64_t device_limit, uint64_t size, Problem **problem);
/* Unsupported if the dynamic local memory and the kernel's own `fixed` bytes exceed the device's.
 */
bool launch_check_dynamic_memory(const Device *device, const Launch *launch, uint64_t fixed,
                                 Problem **problem);
