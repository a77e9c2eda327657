#include "suites/kit/memory_operation.h"

#include <string.h>

MemoryPlace at(Memory *memory, size_t offset)
{
    return (MemoryPlace){memory, {GUARD + offset}};
}

MemoryOperation copy_of(MemoryPlace to, MemoryPlace from, size_t size)
{
    return (MemoryOperation){OP_COPY, to, from, {size, 1, 1}};
}

MemoryOperation fill_of(MemoryPlace to, size_t size, size_t pattern_size, unsigned seed)
{
    MemoryOperation op = {OP_FILL, to, .extent = {size, 1, 1}, .pattern_size = pattern_size};
    for (size_t i = 0; i < MIN(pattern_size, MAX_PATTERN_SIZE); i++)
        op.pattern[i] = (seed * 11 + i * 37 + i / 64) << 2 | 3;
    return op;
}

MemoryPlace box_place(Memory *memory, const struct MemoryBoxSide *side)
{
    MemoryPlace place = {memory,
                         {side->origin[0], side->origin[1], side->origin[2]},
                         side->row_pitch,
                         side->row_pitch * side->slice_rows};
    size_t step = side->slice_rows ? place.slice_pitch : place.row_pitch;
    place.origin[side->slice_rows ? 2 : 1] += (GUARD + step - 1) / step;
    return place;
}

size_t box_memory_size(const MemoryBox *box)
{
    MemoryPlace to = box_place(NULL, &box->to), from = box_place(NULL, &box->from);
    return MAX(place_end(&to, box->extent) + to.row_pitch + to.slice_pitch,
               place_end(&from, box->extent) + from.row_pitch + from.slice_pitch) +
           GUARD;
}

MemoryOperation box_copy_of(Memory *to, Memory *from, const MemoryBox *box)
{
    return (MemoryOperation){OP_COPY,
                             box_place(to, &box->to),
                             box_place(from, &box->from),
                             {box->extent[0], box->extent[1], box->extent[2]}};
}

size_t place_end(const MemoryPlace *place, const size_t extent[3])
{
    return place_offset(place) + (extent[2] - 1) * place->slice_pitch +
           (extent[1] - 1) * place->row_pitch + extent[0];
}

bool place_covers(const MemoryPlace *place, const size_t extent[3], size_t offset)
{
    if (offset < place_offset(place) || offset >= place_end(place, extent))
        return false;
    size_t rest = offset - place_offset(place);
    if (place->slice_pitch)
        rest %= place->slice_pitch;
    return !place->row_pitch ||
           (rest / place->row_pitch < extent[1] && rest % place->row_pitch < extent[0]);
}

/* Takes a box as all the bytes from its first to its last. */
static bool overlap(const MemoryPlace *a, const size_t a_extent[3], const MemoryPlace *b,
                    const size_t b_extent[3])
{
    return a->memory && a->memory == b->memory && place_offset(a) < place_end(b, b_extent) &&
           place_offset(b) < place_end(a, a_extent);
}

bool operations_conflict(const MemoryOperation *a, const MemoryOperation *b)
{
    return overlap(&a->to, a->extent, &b->to, b->extent) ||
           overlap(&a->to, a->extent, &b->from, b->extent) ||
           overlap(&a->from, a->extent, &b->to, b->extent);
}

static void apply_to_row(const MemoryOperation *op, uint8_t *to, const uint8_t *from)
{
    size_t size = op->extent[0];
    if (op->kind == OP_COPY) {
        memcpy(to, from, size);
    } else if (op->kind == OP_FILL) {
        memcpy(to, op->pattern, op->pattern_size);
        for (size_t done = op->pattern_size; done < size; done *= 2)
            memcpy(to + done, to, MIN(done, size - done));
    } else {
        /* As kernels/mix.cl does; the salt is kept as the pattern's first byte. */
        for (size_t i = 0; i < size; i++)
            to[i] = 5 * to[i] + from[i] + op->pattern[0] + i;
    }
}

static size_t row_offset(const MemoryPlace *place, size_t y, size_t z)
{
    return place_offset(place) + y * place->row_pitch + z * place->slice_pitch;
}

void operation_apply(const MemoryOperation *op, uint8_t *to, const uint8_t *from)
{
    for (size_t z = 0; z < op->extent[2]; z++)
        for (size_t y = 0; y < op->extent[1]; y++)
            apply_to_row(op, to + row_offset(&op->to, y, z),
                         from ? from + row_offset(&op->from, y, z) : NULL);
}
