/* A stand-in for CUDA, as a layer over the one for HIP. It lets tests walk the CUDA driver's code
 * with no GPU. Like the real one it is three libraries: the driver, NVRTC and the runtime. */
#pragma once

#include "drivers/hip_family/calls.h"
#include "tests/hip/stand_in/stand_in.h"

/* The HIP stand-in's entry points. */
#define DECLARE(member, hip_name, cuda_name, parameters) int hip_name parameters;
#define none G_PASTE(none_, __COUNTER__)
HIP_ALL_CALLS(DECLARE)
#undef none
const char *hipGetErrorName(int code);
const char *hiprtcGetErrorString(int code);

/* Exports one of them under CUDA's name. */
#define FORWARD(cuda_name, hip_name)                                                               \
    G_GNUC_UNUSED static __typeof__(hip_name) *resolve_##cuda_name(void)                           \
    {                                                                                              \
        return hip_name;                                                                           \
    }                                                                                              \
    __typeof__(hip_name)(cuda_name) __attribute__((ifunc("resolve_" #cuda_name)));
