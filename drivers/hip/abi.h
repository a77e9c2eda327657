/* The part of HIP that the driver calls, which CUDA's driver API and NVRTC mirror. It is declared
 * here since one binary serves releases whose headers differ; tests/hip/abi.hip holds it against
 * the real headers. Handles and device addresses are pointers, and enumerations are int. */
#pragma once

#include <stddef.h>

/* X(member, HIP's name, CUDA's name, parameters); each returns an error code. */
#define HIP_RUNTIME_CALLS(X)                                                                       \
    X(driver_version, hipDriverGetVersion, cuDriverGetVersion, (int *))                            \
    X(device_count, hipGetDeviceCount, cuDeviceGetCount, (int *))                                  \
    X(device_get, hipDeviceGet, cuDeviceGet, (int *, int))                                         \
    X(device_name, hipDeviceGetName, cuDeviceGetName, (char *, int, int))                          \
    X(device_memory, hipDeviceTotalMem, cuDeviceTotalMem_v2, (size_t *, int))                      \
    X(free_memory, hipMemGetInfo, cuMemGetInfo_v2, (size_t *, size_t *))                           \
    X(stream_create, hipStreamCreateWithFlags, cuStreamCreate, (void **, unsigned))                \
    X(stream_wait, hipStreamSynchronize, cuStreamSynchronize, (void *))                            \
    X(allocate, hipMalloc, cuMemAlloc_v2, (void **, size_t))                                       \
    X(release, hipFree, cuMemFree_v2, (void *))                                                    \
    X(write, hipMemcpyHtoDAsync, cuMemcpyHtoDAsync_v2, (void *, const void *, size_t, void *))     \
    X(read, hipMemcpyDtoHAsync, cuMemcpyDtoHAsync_v2, (void *, void *, size_t, void *))            \
    X(module_load, hipModuleLoadData, cuModuleLoadData, (void **, const void *))                   \
    X(module_load_file, hipModuleLoad, cuModuleLoad, (void **, const char *))                      \
    X(module_unload, hipModuleUnload, cuModuleUnload, (void *))                                    \
    X(module_function, hipModuleGetFunction, cuModuleGetFunction, (void **, void *, const char *)) \
    X(function_attribute, hipFuncGetAttribute, cuFuncGetAttribute, (int *, int, void *))           \
    X(module_global, hipModuleGetGlobal, cuModuleGetGlobal_v2,                                     \
      (void **, size_t *, void *, const char *))                                                   \
    X(launch, hipModuleLaunchKernel, cuLaunchKernel,                                               \
      (void *, unsigned, unsigned, unsigned, unsigned, unsigned, unsigned, unsigned, void *,       \
       void **, void **))

#define HIP_COMPILER_CALLS(X)                                                                      \
    X(program_create, hiprtcCreateProgram, nvrtcCreateProgram,                                     \
      (void **, const char *, const char *, int, const char **, const char **))                    \
    X(program_destroy, hiprtcDestroyProgram, nvrtcDestroyProgram, (void **))                       \
    X(compile, hiprtcCompileProgram, nvrtcCompileProgram, (void *, int, const char **))            \
    X(log_size, hiprtcGetProgramLogSize, nvrtcGetProgramLogSize, (void *, size_t *))               \
    X(log, hiprtcGetProgramLog, nvrtcGetProgramLog, (void *, char *))                              \
    X(code_size, hiprtcGetCodeSize, nvrtcGetCUBINSize, (void *, size_t *))                         \
    X(code, hiprtcGetCode, nvrtcGetCUBIN, (void *, char *))

/* A runtime may lack the next two groups. */
#define HIP_LINK_INPUT_CALLS(X)                                                                    \
    X(linkable_size, hiprtcGetBitcodeSize, nvrtcGetPTXSize, (void *, size_t *))                    \
    X(linkable, hiprtcGetBitcode, nvrtcGetPTX, (void *, char *))

#define HIP_LINKER_CALLS(X)                                                                        \
    X(link_create, hiprtcLinkCreate, cuLinkCreate_v2, (unsigned, int *, void **, void **))         \
    X(link_add, hiprtcLinkAddData, cuLinkAddData_v2,                                               \
      (void *, int, void *, size_t, const char *, unsigned, int *, void **))                       \
    X(link_complete, hiprtcLinkComplete, cuLinkComplete, (void *, void **, size_t *))              \
    X(link_destroy, hiprtcLinkDestroy, cuLinkDestroy, (void *))

typedef struct {
    unsigned x, y, z;
} HipDim3;

/* These take the host symbols of code built ahead of time; CUDA's are in its runtime library. */
#define HIP_HOST_SYMBOL_CALLS(X)                                                                   \
    X(host_launch, hipLaunchKernel, cudaLaunchKernel,                                              \
      (const void *, HipDim3, HipDim3, void **, size_t, void *))                                   \
    X(host_attributes, hipFuncGetAttributes, cudaFuncGetAttributes, (void *, const void *))        \
    X(host_address, hipGetSymbolAddress, cudaGetSymbolAddress, (void **, const void *))            \
    X(host_size, hipGetSymbolSize, cudaGetSymbolSize, (size_t *, const void *))

#define HIP_ALL_CALLS(X)                                                                           \
    HIP_RUNTIME_CALLS(X)                                                                           \
    HIP_COMPILER_CALLS(X) HIP_LINK_INPUT_CALLS(X) HIP_LINKER_CALLS(X) HIP_HOST_SYMBOL_CALLS(X)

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
