/* What the HIP and CUDA memory drivers share. */
#pragma once

#include "drivers/hip_family/family.h"
#include "drivers/memory.h"

/* The device that holds MEMORY_PEER. */
int hip_peer_ordinal(const HipDevice *device);
int hip_direction(const MemoryOperation *op);
unsigned hip_fill_value(const MemoryOperation *op);
/* False, as unsupported, for a fill whose pattern neither API can take. */
bool hip_has_pattern(const MemoryOperation *op, Problem **problem);

/* Makes the call, or its Async twin, which also takes the stream. */
#define HIP_COPY(device, stream, blocking, problem, member, ...)                                   \
    ((blocking) ? HIP_CALL(device, KIND_API, problem, member, __VA_ARGS__)                         \
                : HIP_CALL(device, KIND_API, problem, member##_async, __VA_ARGS__, stream))

/* The arguments of the to-symbol and from-symbol calls. */
typedef struct {
    bool to_symbol;
    void *to;
    const void *from;
    size_t size, offset;
    int direction;
} HipSymbolCopy;
HipSymbolCopy hip_symbol_copy_of(const MemoryOperation *op);
#define HIP_SYMBOL_ARGUMENTS(copy)                                                                 \
    (copy).to, (copy).from, (copy).size, (copy).offset, (copy).direction
