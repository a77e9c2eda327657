/* Where HIP differs from CUDA's driver API in its copies and fills. */
#include "drivers/hip/hip.h"

bool hip_select_device(const HipDevice *device, int ordinal, Problem **problem)
{
    return HIP_CALL(device, KIND_API, problem, set_device, ordinal);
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

#define COPY(...) HIP_COPY(device, stream, blocking, problem, __VA_ARGS__)

bool hip_copy(const HipDevice *device, void *stream, const MemoryOperation *op, bool blocking,
              Problem **problem)
{
    void *to = place_address(&op->to), *from = place_address(&op->from);
    int here = device->ordinal, there = hip_peer_ordinal(device);
    if (op->to.memory->kind == MEMORY_PEER)
        return COPY(copy_peer, to, there, from, here, op->extent[0]);
    if (op->from.memory->kind == MEMORY_PEER)
        return COPY(copy_peer, to, here, from, there, op->extent[0]);
    if (operation_dimensions(op) == 1)
        return COPY(copy, to, from, op->extent[0], hip_direction(op));
    if (operation_dimensions(op) == 2)
        return COPY(copy_2d, to, op->to.row_pitch, from, op->from.row_pitch, op->extent[0],
                    op->extent[1], hip_direction(op));
    HipCopy box = hip_copy_of(op);
    return COPY(copy_3d, &box);
}

bool hip_fill_box(const HipDevice *device, void *stream, const MemoryOperation *op,
                  Problem **problem)
{
    const MemoryPlace *to = &op->to;
    if (op->pattern_size > 1)
        return problem_unsupported(problem, "on a stream, HIP fills rows only with single bytes");
    if (operation_dimensions(op) == 2)
        return HIP_CALL(device, KIND_API, problem, fill_2d, place_address(to), to->row_pitch,
                        op->pattern[0], op->extent[0], op->extent[1], stream);
    HipPitched memory = side_of(to, op->extent).memory;
    HipExtent extent = {op->extent[0], op->extent[1], op->extent[2]};
    memory.address = place_address(to);
    return HIP_CALL(device, KIND_API, problem, fill_3d, memory, op->pattern[0], extent, stream);
}
