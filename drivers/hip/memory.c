/* Memory on HIP and, where the two are alike, on CUDA. */
#include "drivers/hip/memory.h"

#include <dlfcn.h>
#include <string.h>

bool hip_is_cuda(const HipDevice *device)
{
    return device->base.driver->backend == BACKEND_CUDA;
}

const char *hip_entry_name(const HipDevice *device, HipEntry entry)
{
#define NAMES(member, hip_name, cuda_name, parameters) {#hip_name, #cuda_name},
    static const char *const names[][2] = {HIP_MEMORY_AND_GRAPH_CALLS(NAMES)};
    return names[entry][hip_is_cuda(device)];
}

void *hip_find_entry(const HipDevice *device, const Module *module, HipEntry entry)
{
    const char *name = hip_entry_name(device, entry);
    return module && hip_is_cuda(device) ? dlsym(((const HipModule *)module)->library, name)
                                         : hip_entry(device->runtime, name);
}

static int peer_ordinal(const HipDevice *device)
{
    return (device->ordinal + 1) % (int)device->base.runtime->device_uuids->len;
}

static Device *join_peer(Device *device, Problem **problem)
{
    if (device->runtime->device_uuids->len > 1)
        return device;
    problem_unsupported(problem, "the runtime has no second device");
    return NULL;
}

static bool select_device(const HipDevice *device, int ordinal, Problem **problem)
{
    return hip_is_cuda(device) ? cuda_select_device(device, ordinal, problem)
                               : HIP_INVOKE(device, problem, set_device, ordinal);
}

static bool allocate_address(const HipDevice *device, const Memory *memory, void **address,
                             Problem **problem)
{
    if (memory->kind == MEMORY_PINNED)
        return HIP_INVOKE(device, problem, allocate_pinned, address, memory->size, 0);
    if (memory->kind == MEMORY_SHARED)
        return HIP_INVOKE(device, problem, allocate_shared, address, memory->size,
                          ABI_ATTACH_GLOBAL);
    bool peer = memory->kind == MEMORY_PEER;
    bool ok = (!peer || select_device(device, peer_ordinal(device), problem)) &&
              HIP_CALL(device, KIND_API, problem, allocate, address, memory->size);
    return (!peer || select_device(device, device->ordinal, problem)) && ok;
}

static bool allocate(Memory *memory, Problem **problem)
{
    if (memory->kind == MEMORY_SYMBOL) {
        memory->address = ((HipBuffer *)memory->buffer)->address;
        memory->native = (void *)hip_host_symbol((HipModule *)memory->module, SYMBOL_NAME, problem);
        return memory->native;
    }
    void *address = NULL;
    if (!allocate_address((HipDevice *)memory->device, memory, &address, problem))
        return false;
    if (!address)
        return problem_finding(problem, KIND_API, "an allocation succeeded with a null pointer");
    memory->address = address;
    memory->buffer =
        hip_buffer_new(memory->device, address, memory->size, memory->kind == MEMORY_PINNED);
    return true;
}

static void release(Memory *memory)
{
    const HipDevice *device = (HipDevice *)memory->device;
    g_autoptr(Problem) ignored = NULL;
    if (memory->kind == MEMORY_PINNED && memory->address)
        (void)HIP_INVOKE(device, &ignored, release_pinned, memory->address);
    g_clear_pointer(&memory->buffer, hip_release_buffer);
}

int hip_direction(const MemoryOperation *op)
{
    if (operation_uses(op, MEMORY_SHARED))
        return ABI_ANY_DIRECTION;
    return (memory_is_host(op->to.memory) ? 0 : ABI_TO_DEVICE) |
           (memory_is_host(op->from.memory) ? 0 : ABI_FROM_DEVICE);
}

unsigned hip_fill_value(const MemoryOperation *op)
{
    unsigned value = 0;
    memcpy(&value, op->pattern, op->pattern_size);
    return value;
}

bool hip_has_pattern(const MemoryOperation *op, Problem **problem)
{
    return op->kind != OP_FILL || op->pattern_size <= sizeof(uint32_t) ||
           problem_unsupported(problem, "HIP and CUDA fill with patterns of at most 4 bytes");
}

static HipCopySide side_of(const MemoryPlace *place, const size_t extent[3])
{
    size_t rows =
        place->slice_pitch ? place->slice_pitch / place->row_pitch : place->origin[1] + extent[1];
    return (HipCopySide){NULL,
                         {place->origin[0], place->origin[1], place->origin[2]},
                         {place->memory->address, place->row_pitch, place->row_pitch, rows}};
}

HipCopy hip_copy_of(const MemoryOperation *op)
{
    return (HipCopy){side_of(&op->from, op->extent),
                     side_of(&op->to, op->extent),
                     {op->extent[0], op->extent[1], op->extent[2]},
                     hip_direction(op)};
}

HipSymbolCopy hip_symbol_copy_of(const MemoryOperation *op)
{
    bool to_symbol = op->to.memory->kind == MEMORY_SYMBOL;
    const MemoryPlace *symbol = to_symbol ? &op->to : &op->from;
    return (HipSymbolCopy){symbol->memory->module,
                           to_symbol,
                           to_symbol ? symbol->memory->native : place_address(&op->to),
                           to_symbol ? place_address(&op->from) : symbol->memory->native,
                           op->extent[0],
                           symbol->origin[0],
                           hip_direction(op)};
}

/* Makes the call, or its Async twin, which also takes the stream. */
#define COPY(module, member, ...)                                                                  \
    (blocking ? HIP_INVOKE_THROUGH(device, module, problem, member, __VA_ARGS__)                   \
              : HIP_INVOKE_THROUGH(device, module, problem, member##_async, __VA_ARGS__, stream))

static bool copy(const HipDevice *device, void *stream, const MemoryOperation *op, bool blocking,
                 Problem **problem)
{
    if (operation_uses(op, MEMORY_SYMBOL)) {
        HipSymbolCopy symbol = hip_symbol_copy_of(op);
        return symbol.to_symbol ? COPY(symbol.module, to_symbol, HIP_SYMBOL_ARGUMENTS(symbol))
                                : COPY(symbol.module, from_symbol, HIP_SYMBOL_ARGUMENTS(symbol));
    }
    if (hip_is_cuda(device))
        return cuda_copy(device, stream, op, blocking, problem);
    void *to = place_address(&op->to), *from = place_address(&op->from);
    int here = device->ordinal, there = peer_ordinal(device);
    if (op->to.memory->kind == MEMORY_PEER)
        return COPY(NULL, copy_peer, to, there, from, here, op->extent[0]);
    if (op->from.memory->kind == MEMORY_PEER)
        return COPY(NULL, copy_peer, to, here, from, there, op->extent[0]);
    if (operation_dimensions(op) == 1)
        return COPY(NULL, copy, to, from, op->extent[0], hip_direction(op));
    if (operation_dimensions(op) == 2)
        return COPY(NULL, copy_2d, to, op->to.row_pitch, from, op->from.row_pitch, op->extent[0],
                    op->extent[1], hip_direction(op));
    HipCopy box = hip_copy_of(op);
    return COPY(NULL, copy_3d, &box);
}

static bool fill_box(const HipDevice *device, void *stream, const MemoryOperation *op,
                     Problem **problem)
{
    const MemoryPlace *to = &op->to;
    if (op->pattern_size > 1)
        return problem_unsupported(problem, "on a stream, HIP fills rows only with single bytes");
    if (operation_dimensions(op) == 2)
        return HIP_INVOKE(device, problem, fill_2d, place_address(to), to->row_pitch,
                          op->pattern[0], op->extent[0], op->extent[1], stream);
    HipPitched memory = side_of(to, op->extent).memory;
    HipExtent extent = {op->extent[0], op->extent[1], op->extent[2]};
    memory.address = place_address(to);
    return HIP_INVOKE(device, problem, fill_3d, memory, op->pattern[0], extent, stream);
}

static bool fill(const HipDevice *device, void *stream, const MemoryOperation *op,
                 Problem **problem)
{
    if (!hip_has_pattern(op, problem))
        return false;
    if (operation_dimensions(op) > 1)
        return (hip_is_cuda(device) ? cuda_fill_box : fill_box)(device, stream, op, problem);
    void *to = place_address(&op->to);
    size_t count = op->extent[0] / op->pattern_size;
    unsigned value = hip_fill_value(op);
    if (op->pattern_size == 1)
        return HIP_INVOKE(device, problem, fill_8, to, value, count, stream);
    if (op->pattern_size == 2)
        return HIP_INVOKE(device, problem, fill_16, to, value, count, stream);
    return HIP_INVOKE(device, problem, fill_32, to, value, count, stream);
}

static bool enqueue(Queue *queue, const MemoryOperation *op, bool blocking, Problem **problem)
{
    const HipDevice *device = (HipDevice *)queue->device;
    if (op->kind == OP_KERNEL)
        return hip_launch(queue, op->kernel, op->launch, problem);
    if (op->kind == OP_FILL)
        return fill(device, hip_stream(queue), op, problem);
    /* A blocking copy is on the null stream, and may return before the device has the bytes. Our
     * stream waits for that one, but the host, which reads shared memory itself, does not. */
    bool from_host = memory_is_host(op->from.memory) && op->to.memory->kind != MEMORY_SHARED;
    return copy(device, hip_stream(queue), op, blocking, problem) &&
           (!blocking || from_host || memory_is_host(op->to.memory) ||
            HIP_INVOKE(device, problem, wait_for_device, ));
}

const MemoryDriver hip_memory = {
    .join_peer = join_peer,
    .allocate = allocate,
    .release = release,
    .enqueue = enqueue,
};
