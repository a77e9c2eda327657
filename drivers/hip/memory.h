/* What the HIP and CUDA memory drivers share. */
#pragma once

#include "drivers/hip/hip.h"
#include "drivers/hip/memory_abi.h"
#include "drivers/memory.h"

#define HIP_ENTRY_TYPE(member, hip_name, cuda_name, parameters)                                    \
    typedef int(*HipEntry_##member) parameters; /* NOLINT(bugprone-macro-parentheses) */
#define HIP_ENTRY_ID(member, hip_name, cuda_name, parameters) ENTRY_##member,
HIP_MEMORY_AND_GRAPH_CALLS(HIP_ENTRY_TYPE)
typedef enum { HIP_MEMORY_AND_GRAPH_CALLS(HIP_ENTRY_ID) } HipEntry;

bool hip_is_cuda(const HipDevice *device);
const char *hip_entry_name(const HipDevice *device, HipEntry entry);
/* NULL if it is missing. The CUDA runtime's calls are found through a module built ahead of time;
 * for all others the module is NULL. */
void *hip_find_entry(const HipDevice *device, const Module *module, HipEntry entry);

/* Both look a call up, make it and check the result. */
#define HIP_INVOKE_THROUGH(device, module, problem, member, ...)                                   \
    (hip_find_entry(device, module, ENTRY_##member)                                                \
         ? hip_check(                                                                              \
               (device)->runtime,                                                                  \
               ((HipEntry_##member)hip_find_entry(device, module, ENTRY_##member))(__VA_ARGS__),   \
               hip_entry_name(device, ENTRY_##member), KIND_API, problem)                          \
         : hip_missing(hip_entry_name(device, ENTRY_##member), problem))
#define HIP_INVOKE(device, problem, ...) HIP_INVOKE_THROUGH(device, NULL, problem, __VA_ARGS__)

int hip_direction(const MemoryOperation *op);
unsigned hip_fill_value(const MemoryOperation *op);
/* False, as unsupported, for a fill whose pattern neither API can take. */
bool hip_has_pattern(const MemoryOperation *op, Problem **problem);
HipCopy hip_copy_of(const MemoryOperation *op);

/* The arguments of the to-symbol and from-symbol calls. */
typedef struct {
    const Module *module;
    bool to_symbol;
    void *to;
    const void *from;
    size_t size, offset;
    int direction;
} HipSymbolCopy;
HipSymbolCopy hip_symbol_copy_of(const MemoryOperation *op);
#define HIP_SYMBOL_ARGUMENTS(copy)                                                                 \
    (copy).to, (copy).from, (copy).size, (copy).offset, (copy).direction

/* drivers/cuda/memory.c */
CudaCopy cuda_copy_of(const MemoryOperation *op);
bool cuda_select_device(const HipDevice *device, int ordinal, Problem **problem);
bool cuda_copy(const HipDevice *device, void *stream, const MemoryOperation *op, bool blocking,
               Problem **problem);
bool cuda_fill_box(const HipDevice *device, void *stream, const MemoryOperation *op,
                   Problem **problem);
