/* HIP's and CUDA's constants, declared here for the same reason as the calls in calls.h.
 * tests/hip/abi.hip holds them against the real headers. */
#pragma once

#include <stddef.h>

typedef struct {
    unsigned x, y, z;
} HipDim3;

/* The same numbers in both APIs. */
enum {
    ABI_OUT_OF_MEMORY = 2,
    ABI_INSUFFICIENT_DRIVER = 35,
    ABI_NO_DEVICE = 100,
    ABI_INVALID_DEVICE = 101,
    ABI_NOT_READY = 600,
    ABI_RTC_INVALID_OPTION = 5,
    ABI_FUNCTION_MAX_THREADS = 0,
    ABI_FUNCTION_SHARED_MEMORY = 1,
    ABI_JIT_ERROR_LOG = 5,
    ABI_JIT_ERROR_LOG_SIZE = 6,
    /* Room for a struct that a call fills, whose size differs between releases. */
    ABI_STRUCT_ROOM = 4096,
};

enum { ABI_HIP_INPUT_BITCODE = 100, ABI_HIP_INPUT_ARCHIVE = 102 };

/* Where hipDeviceProp_t keeps what the driver reads, in ROCm 5's layout and in 6's. */
enum { ABI_HIP5_MAX_THREADS = 280, ABI_HIP5_ARCH_NAME = 396, ABI_HIP5_MANAGED_MEMORY = 772 };
enum { ABI_HIP6_MAX_THREADS = 320, ABI_HIP6_ARCH_NAME = 1160, ABI_HIP6_MANAGED_MEMORY = 652 };
/* Its size_t of shared memory, and its three ints each for the largest block and grid. */
enum { ABI_HIP5_SHARED_MEMORY = 264, ABI_HIP5_MAX_BLOCK = 284, ABI_HIP5_MAX_GRID = 296 };
enum { ABI_HIP6_SHARED_MEMORY = 296, ABI_HIP6_MAX_BLOCK = 324, ABI_HIP6_MAX_GRID = 336 };
/* Its bit fields of features, and the bit of hasDoubles. */
enum { ABI_HIP5_FEATURES = 356, ABI_HIP6_FEATURES = 1428, ABI_HIP_HAS_DOUBLES = 1 << 7 };

/* Where hipFuncAttributes and cudaFuncAttributes keep the kernel's largest block (an int), and its
 * own shared memory (a size_t). */
enum { ABI_HIP_KERNEL_MAX_THREADS = 28, ABI_CUDA_KERNEL_MAX_THREADS = 24 };
enum { ABI_HIP_KERNEL_SHARED_MEMORY = 48, ABI_CUDA_KERNEL_SHARED_MEMORY = 0 };

enum {
    ABI_CUDA_STUB_LIBRARY = 34,
    ABI_CUDA_DEVICE_UNAVAILABLE = 46,
    ABI_CUDA_NOT_LICENSED = 102,
    ABI_CUDA_SYSTEM_NOT_READY = 802,
    ABI_CUDA_DRIVER_MISMATCH = 803,
    ABI_CUDA_COMPAT_NOT_SUPPORTED = 804,
    ABI_CUDA_UNSUPPORTED_PTX = 222,
    ABI_CUDA_INPUT_PTX = 1,
    ABI_CUDA_INPUT_LIBRARY = 4,
    ABI_CUDA_MAX_THREADS = 1,
    ABI_CUDA_MAX_BLOCK = 2, /* x, then y and z */
    ABI_CUDA_MAX_GRID = 5,  /* likewise */
    ABI_CUDA_SHARED_MEMORY = 8,
    ABI_CUDA_CAPABILITY_MAJOR = 75,
    ABI_CUDA_CAPABILITY_MINOR = 76,
    ABI_CUDA_MANAGED_MEMORY = 83,
};
