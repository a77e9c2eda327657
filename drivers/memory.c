#include "drivers/memory.h"

const char *const memory_kind_names[] = {"device", "pageable", "pinned",     "shared",
                                         "symbol", "peer",     "sub-buffer", NULL};
const char *const operation_kind_names[] = {"copy", "fill", "kernel", "empty", "child graph", NULL};

bool memory_is_host(const Memory *memory)
{
    return memory->kind == MEMORY_PAGEABLE || memory->kind == MEMORY_PINNED;
}

size_t place_offset(const MemoryPlace *place)
{
    return place->origin[0] + place->origin[1] * place->row_pitch +
           place->origin[2] * place->slice_pitch;
}

char *place_address(const MemoryPlace *place)
{
    return place->memory->address + place_offset(place);
}

unsigned operation_dimensions(const MemoryOperation *op)
{
    return op->to.slice_pitch ? 3 : op->to.row_pitch ? 2 : 1;
}

bool operation_uses(const MemoryOperation *op, MemoryKind kind)
{
    return (op->to.memory && op->to.memory->kind == kind) ||
           (op->from.memory && op->from.memory->kind == kind);
}
