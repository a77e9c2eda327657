/* The part of HIP and CUDA that the memory and graph drivers call, in the manner of abi.h.
 * tests/hip/memory_abi.hip holds its layouts against the real headers. */
#pragma once

#include "drivers/hip/abi.h"

typedef struct {
    void *address;
    size_t pitch, width, rows;
} HipPitched;

typedef struct {
    size_t x, y, z;
} HipExtent;

typedef struct {
    void *array;
    HipExtent origin;
    HipPitched memory;
} HipCopySide;

typedef struct {
    HipCopySide from, to;
    HipExtent extent;
    int direction;
} HipCopy;

typedef struct {
    void *address;
    unsigned element_size;
    size_t height, pitch;
    unsigned value;
    size_t width;
} HipFillNode;

typedef struct {
    HipDim3 block;
    void **extra;
    void *function;
    HipDim3 grid;
    void **parameters;
    unsigned shared_bytes;
} HipKernelNode;

typedef struct {
    HipExtent origin;
    size_t level;
    int type;
    void *host, *device, *array, *reserved;
    size_t pitch, rows;
} CudaCopySide;

typedef struct {
    CudaCopySide from, to;
    HipExtent extent;
} CudaCopy;

typedef struct {
    void *address;
    size_t pitch;
    unsigned value, element_size;
    size_t width, height;
} CudaFillNode;

/* The first version, which the names without _v2 take. */
typedef struct {
    void *function;
    HipDim3 grid, block;
    unsigned shared_bytes;
    void **parameters, **extra;
} CudaKernelNode;

/* HIP's and the CUDA runtime's directions are the same: two bits, or else "tell from the address".
 */
enum { ABI_TO_DEVICE = 1, ABI_FROM_DEVICE = 2, ABI_ANY_DIRECTION = 4 };
enum { ABI_CUDA_HOST_MEMORY = 1, ABI_CUDA_DEVICE_MEMORY = 2, ABI_CUDA_UNIFIED_MEMORY = 4 };
enum { ABI_ATTACH_GLOBAL = 1, ABI_EVENT_UNTIMED = 2, ABI_CAPTURE_ACTIVE = 1 };

/* Node types in CUDA and ROCm 6; ROCm 5.2 counts from 1, and gives a linear copy its own. */
enum { ABI_NODE_KERNEL, ABI_NODE_COPY, ABI_NODE_FILL, ABI_NODE_CHILD = 4, ABI_NODE_EMPTY };
enum { ABI_HIP5_NODE_COPY_1D = 9 };

/* How each call that adds a node begins: the new node, its graph and its dependencies. */
#define ABI_NEW_NODE void **, void *, void **, size_t
#define ABI_SYMBOL_COPY void *, const void *, size_t, size_t, int

/* X(member, HIP's name, CUDA's name, parameters); the name is `none` where an API lacks the call.
 */
/* clang-format off */
#define HIP_MEMORY_CALLS(X) \
    X(wait_for_device, hipDeviceSynchronize, cuCtxSynchronize, (void)) \
    X(allocate_pinned, hipHostMalloc, cuMemHostAlloc, (void **, size_t, unsigned)) \
    X(release_pinned, hipHostFree, cuMemFreeHost, (void *)) \
    X(allocate_shared, hipMallocManaged, cuMemAllocManaged, (void **, size_t, unsigned)) \
    X(fill_8, hipMemsetD8Async, cuMemsetD8Async, (void *, unsigned char, size_t, void *)) \
    X(fill_16, hipMemsetD16Async, cuMemsetD16Async, (void *, unsigned short, size_t, void *)) \
    X(fill_32, hipMemsetD32Async, cuMemsetD32Async, (void *, unsigned, size_t, void *)) \
    X(copy_3d, hipMemcpy3D, cuMemcpy3D_v2, (const void *)) \
    X(copy_3d_async, hipMemcpy3DAsync, cuMemcpy3DAsync_v2, (const void *, void *)) \
    X(to_symbol, hipMemcpyToSymbol, cudaMemcpyToSymbol, (ABI_SYMBOL_COPY)) \
    X(to_symbol_async, hipMemcpyToSymbolAsync, cudaMemcpyToSymbolAsync, (ABI_SYMBOL_COPY, void *)) \
    X(from_symbol, hipMemcpyFromSymbol, cudaMemcpyFromSymbol, (ABI_SYMBOL_COPY)) \
    X(from_symbol_async, hipMemcpyFromSymbolAsync, cudaMemcpyFromSymbolAsync, \
      (ABI_SYMBOL_COPY, void *)) \
    X(set_device, hipSetDevice, none, (int)) \
    X(copy, hipMemcpy, none, (void *, const void *, size_t, int)) \
    X(copy_async, hipMemcpyAsync, none, (void *, const void *, size_t, int, void *)) \
    X(copy_2d, hipMemcpy2D, none, (void *, size_t, const void *, size_t, size_t, size_t, int)) \
    X(copy_2d_async, hipMemcpy2DAsync, none, \
      (void *, size_t, const void *, size_t, size_t, size_t, int, void *)) \
    X(copy_peer, hipMemcpyPeer, none, (void *, int, const void *, int, size_t)) \
    X(copy_peer_async, hipMemcpyPeerAsync, none, (void *, int, const void *, int, size_t, void *)) \
    X(fill_2d, hipMemset2DAsync, none, (void *, size_t, int, size_t, size_t, void *)) \
    X(fill_3d, hipMemset3DAsync, none, (HipPitched, int, HipExtent, void *)) \
    X(retain_context, none, cuDevicePrimaryCtxRetain, (void **, int)) \
    X(set_context, none, cuCtxSetCurrent, (void *)) \
    X(unified_copy, none, cuMemcpy, (void *, void *, size_t)) \
    X(unified_copy_async, none, cuMemcpyAsync, (void *, void *, size_t, void *)) \
    X(fill_2d_8, none, cuMemsetD2D8Async, (void *, size_t, unsigned char, size_t, size_t, void *)) \
    X(fill_2d_16, none, cuMemsetD2D16Async, \
      (void *, size_t, unsigned short, size_t, size_t, void *)) \
    X(fill_2d_32, none, cuMemsetD2D32Async, (void *, size_t, unsigned, size_t, size_t, void *))

#define HIP_GRAPH_CALLS(X) \
    X(graph_create, hipGraphCreate, cuGraphCreate, (void **, unsigned)) \
    X(graph_destroy, hipGraphDestroy, cuGraphDestroy, (void *)) \
    X(graph_clone, hipGraphClone, cuGraphClone, (void **, void *)) \
    X(find_in_clone, hipGraphNodeFindInClone, cuGraphNodeFindInClone, (void **, void *, void *)) \
    X(instantiate, hipGraphInstantiate, none, (void **, void *, void **, char *, size_t)) \
    X(instantiate_with_flags, none, cuGraphInstantiateWithFlags, \
      (void **, void *, unsigned long long)) \
    X(executable_destroy, hipGraphExecDestroy, cuGraphExecDestroy, (void *)) \
    X(graph_launch, hipGraphLaunch, cuGraphLaunch, (void *, void *)) \
    X(update_from, hipGraphExecUpdate, cuGraphExecUpdate, (void *, void *, void **, int *)) \
    X(set_enabled, hipGraphNodeSetEnabled, cuGraphNodeSetEnabled, (void *, void *, unsigned)) \
    X(get_enabled, hipGraphNodeGetEnabled, cuGraphNodeGetEnabled, (void *, void *, unsigned *)) \
    X(add_edges, hipGraphAddDependencies, cuGraphAddDependencies, \
      (void *, void **, void **, size_t)) \
    X(remove_edges, hipGraphRemoveDependencies, cuGraphRemoveDependencies, \
      (void *, void **, void **, size_t)) \
    X(remove_node, hipGraphDestroyNode, cuGraphDestroyNode, (void *)) \
    X(get_nodes, hipGraphGetNodes, cuGraphGetNodes, (void *, void **, size_t *)) \
    X(get_roots, hipGraphGetRootNodes, cuGraphGetRootNodes, (void *, void **, size_t *)) \
    X(get_edges, hipGraphGetEdges, cuGraphGetEdges, (void *, void **, void **, size_t *)) \
    X(get_dependencies, hipGraphNodeGetDependencies, cuGraphNodeGetDependencies, \
      (void *, void **, size_t *)) \
    X(get_dependents, hipGraphNodeGetDependentNodes, cuGraphNodeGetDependentNodes, \
      (void *, void **, size_t *)) \
    X(get_type, hipGraphNodeGetType, cuGraphNodeGetType, (void *, int *)) \
    X(get_child, hipGraphChildGraphNodeGetGraph, cuGraphChildGraphNodeGetGraph, (void *, void **)) \
    X(begin_capture, hipStreamBeginCapture, cuStreamBeginCapture_v2, (void *, int)) \
    X(end_capture, hipStreamEndCapture, cuStreamEndCapture, (void *, void **)) \
    X(is_capturing, hipStreamIsCapturing, cuStreamIsCapturing, (void *, int *)) \
    X(stream_destroy, hipStreamDestroy, cuStreamDestroy_v2, (void *)) \
    X(stream_follow, hipStreamWaitEvent, cuStreamWaitEvent, (void *, void *, unsigned)) \
    X(event_create, hipEventCreateWithFlags, cuEventCreate, (void **, unsigned)) \
    X(event_record, hipEventRecord, cuEventRecord, (void *, void *)) \
    X(event_wait, hipEventSynchronize, cuEventSynchronize, (void *)) \
    X(event_query, hipEventQuery, cuEventQuery, (void *)) \
    X(event_destroy, hipEventDestroy, cuEventDestroy_v2, (void *))

#define HIP_NODE_CALLS(X) \
    X(add_empty, hipGraphAddEmptyNode, cuGraphAddEmptyNode, (ABI_NEW_NODE)) \
    X(add_child, hipGraphAddChildGraphNode, cuGraphAddChildGraphNode, (ABI_NEW_NODE, void *)) \
    X(add_kernel, hipGraphAddKernelNode, cuGraphAddKernelNode, (ABI_NEW_NODE, void *)) \
    X(set_kernel, hipGraphKernelNodeSetParams, cuGraphKernelNodeSetParams, (void *, void *)) \
    X(update_kernel, hipGraphExecKernelNodeSetParams, cuGraphExecKernelNodeSetParams, \
      (void *, void *, void *)) \
    X(get_kernel, hipGraphKernelNodeGetParams, cuGraphKernelNodeGetParams, (void *, void *)) \
    X(set_copy, hipGraphMemcpyNodeSetParams, cuGraphMemcpyNodeSetParams, (void *, void *)) \
    X(get_copy, hipGraphMemcpyNodeGetParams, cuGraphMemcpyNodeGetParams, (void *, void *)) \
    X(set_fill, hipGraphMemsetNodeSetParams, cuGraphMemsetNodeSetParams, (void *, void *)) \
    X(get_fill, hipGraphMemsetNodeGetParams, cuGraphMemsetNodeGetParams, (void *, void *)) \
    X(add_to_symbol, hipGraphAddMemcpyNodeToSymbol, cudaGraphAddMemcpyNodeToSymbol, \
      (ABI_NEW_NODE, ABI_SYMBOL_COPY)) \
    X(set_to_symbol, hipGraphMemcpyNodeSetParamsToSymbol, cudaGraphMemcpyNodeSetParamsToSymbol, \
      (void *, ABI_SYMBOL_COPY)) \
    X(update_to_symbol, hipGraphExecMemcpyNodeSetParamsToSymbol, \
      cudaGraphExecMemcpyNodeSetParamsToSymbol, (void *, void *, ABI_SYMBOL_COPY)) \
    X(add_from_symbol, hipGraphAddMemcpyNodeFromSymbol, cudaGraphAddMemcpyNodeFromSymbol, \
      (ABI_NEW_NODE, ABI_SYMBOL_COPY)) \
    X(set_from_symbol, hipGraphMemcpyNodeSetParamsFromSymbol, \
      cudaGraphMemcpyNodeSetParamsFromSymbol, (void *, ABI_SYMBOL_COPY)) \
    X(update_from_symbol, hipGraphExecMemcpyNodeSetParamsFromSymbol, \
      cudaGraphExecMemcpyNodeSetParamsFromSymbol, (void *, void *, ABI_SYMBOL_COPY)) \
    X(add_copy, hipGraphAddMemcpyNode, none, (ABI_NEW_NODE, void *)) \
    X(update_copy, hipGraphExecMemcpyNodeSetParams, none, (void *, void *, void *)) \
    X(add_fill, hipGraphAddMemsetNode, none, (ABI_NEW_NODE, void *)) \
    X(update_fill, hipGraphExecMemsetNodeSetParams, none, (void *, void *, void *)) \
    X(add_copy_1d, hipGraphAddMemcpyNode1D, none, \
      (ABI_NEW_NODE, void *, const void *, size_t, int)) \
    X(set_copy_1d, hipGraphMemcpyNodeSetParams1D, none, \
      (void *, void *, const void *, size_t, int)) \
    X(update_copy_1d, hipGraphExecMemcpyNodeSetParams1D, none, \
      (void *, void *, void *, const void *, size_t, int)) \
    X(add_copy_in_context, none, cuGraphAddMemcpyNode, (ABI_NEW_NODE, void *, void *)) \
    X(update_copy_in_context, none, cuGraphExecMemcpyNodeSetParams, \
      (void *, void *, void *, void *)) \
    X(add_fill_in_context, none, cuGraphAddMemsetNode, (ABI_NEW_NODE, void *, void *)) \
    X(update_fill_in_context, none, cuGraphExecMemsetNodeSetParams, \
      (void *, void *, void *, void *)) \
    X(function_of_symbol, none, cudaGetFuncBySymbol, (void **, const void *))
/* clang-format on */

#define HIP_MEMORY_AND_GRAPH_CALLS(X) HIP_MEMORY_CALLS(X) HIP_GRAPH_CALLS(X) HIP_NODE_CALLS(X)
