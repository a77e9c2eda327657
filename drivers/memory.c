#include "drivers/memory.h"

const char *const memory_kind_names[] = {"device", "pageable", "pinned",     "shared",
                                         "symbol", "peer",     "sub-buffer", NULL};
const char *const operation_kind_names[] = {"copy", "fill", "kernel", "empty", "child graph", NULL};

extern const MemoryDriver opencl_memory, hip_memory, level_zero_memory;

const MemoryDriver *memory_driver_for(Backend backend)
{
    static const MemoryDriver *const drivers[BACKEND_COUNT] = {
        [BACKEND_OPENCL] = &opencl_memory,
        [BACKEND_HIP] = &hip_memory,
        [BACKEND_CUDA] = &hip_memory,
        [BACKEND_LEVEL_ZERO] = &level_zero_memory,
    };
    return drivers[backend];
}

bool memory_is_host(const Memory *memory)
{
    return memory->kind == MEMORY_PAGEABLE || memory->kind == MEMORY_PINNED;
}

size_t place_offset(const Place *place)
{
    return place->origin[0] + place->origin[1] * place->row_pitch +
           place->origin[2] * place->slice_pitch;
}

char *place_address(const Place *place)
{
    return place->memory->address + place_offset(place);
}

unsigned operation_dimensions(const Operation *op)
{
    return op->to.slice_pitch ? 3 : op->to.row_pitch ? 2 : 1;
}

bool operation_uses(const Operation *op, MemoryKind kind)
{
    return (op->to.memory && op->to.memory->kind == kind) ||
           (op->from.memory && op->from.memory->kind == kind);
}
