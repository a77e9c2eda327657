/* Where CUDA's driver API differs from HIP in its copies and fills. */
#include "drivers/cuda/cuda.h"

bool cuda_select_device(const HipDevice *device, int ordinal, Problem **problem)
{
    void *context = device->context;
    int handle = 0;
    return (ordinal == device->ordinal ||
            (HIP_CALL(device, KIND_API, problem, device_get, &handle, ordinal) &&
             HIP_CALL(device, KIND_API, problem, retain_context, &context, handle))) &&
           HIP_CALL(device, KIND_API, problem, set_context, context);
}

static CudaCopySide side_of(const MemoryPlace *place, const size_t extent[3])
{
    CudaCopySide side = {.pitch = extent[0], .rows = 1};
    char *address = place_address(place);
    if (place->row_pitch) {
        address = place->memory->address;
        side.origin = (HipExtent){place->origin[0], place->origin[1], place->origin[2]};
        side.pitch = place->row_pitch;
        side.rows = place->slice_pitch ? place->slice_pitch / place->row_pitch
                                       : place->origin[1] + extent[1];
    }
    side.type = memory_is_host(place->memory)          ? ABI_CUDA_HOST_MEMORY
                : place->memory->kind == MEMORY_SHARED ? ABI_CUDA_UNIFIED_MEMORY
                                                       : ABI_CUDA_DEVICE_MEMORY;
    *(memory_is_host(place->memory) ? &side.host : &side.device) = address;
    return side;
}

CudaCopy cuda_copy_of(const MemoryOperation *op)
{
    return (CudaCopy){side_of(&op->from, op->extent),
                      side_of(&op->to, op->extent),
                      {op->extent[0], op->extent[1], op->extent[2]}};
}

/* Rows go through the 3D call too: the 2D one may refuse any pitch that CUDA did not choose. */
bool cuda_copy(const HipDevice *device, void *stream, const MemoryOperation *op, bool blocking,
               Problem **problem)
{
    void *to = place_address(&op->to), *from = place_address(&op->from);
    if (operation_dimensions(op) == 1)
        return HIP_COPY(device, stream, blocking, problem, unified_copy, to, from, op->extent[0]);
    CudaCopy box = cuda_copy_of(op);
    return HIP_COPY(device, stream, blocking, problem, copy_3d, &box);
}

#define FILL_ROWS(member)                                                                          \
    HIP_CALL(device, KIND_API, problem, member, place_address(&op->to), op->to.row_pitch,          \
             hip_fill_value(op), op->extent[0] / op->pattern_size, op->extent[1], stream)

bool cuda_fill_box(const HipDevice *device, void *stream, const MemoryOperation *op,
                   Problem **problem)
{
    if (operation_dimensions(op) == 3)
        return problem_unsupported(problem, "CUDA's driver API has no fill in three dimensions");
    if (op->pattern_size == 1)
        return FILL_ROWS(fill_2d_8);
    return op->pattern_size == 2 ? FILL_ROWS(fill_2d_16) : FILL_ROWS(fill_2d_32);
}
