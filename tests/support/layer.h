/* What the OpenCL loader layers that plant faults have in common. */
#pragma once

#define CL_USE_DEPRECATED_OPENCL_1_2_APIS
#include <CL/cl_icd.h>
#include <stdbool.h>

/* The runtime beneath the layer. */
extern cl_icd_dispatch next;

/* Each layer defines this, and replaces the entries that it wants to see. */
void layer_install(cl_icd_dispatch *dispatch);

/* Whether the environment's FAULT is this word. */
bool fault_is(const char *name);
/* Whether the kernel's name matches the glob in FAULT_KERNEL; by default, any but the canary. */
bool fault_hits(cl_kernel kernel);
