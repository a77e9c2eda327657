/* Making operations, and what each means on host bytes. */
#pragma once

#include "drivers/memory.h"

/* How many bytes lie untouched before and after what a case writes. A multiple of every pattern. */
enum { GUARD = 256 };

/* `offset` bytes past the leading guard. */
MemoryPlace at(Memory *memory, size_t offset);

MemoryOperation copy_of(MemoryPlace to, MemoryPlace from, size_t size);
/* The pattern's bytes come from the seed, and differ from any that the model starts with. */
MemoryOperation fill_of(MemoryPlace to, size_t size, size_t pattern_size, unsigned seed);

/* Rows and slices with pitches. */
typedef struct {
    size_t extent[3];
    struct MemoryBoxSide {
        size_t origin[3];
        size_t row_pitch, slice_rows; /* slice_rows is 0 in two dimensions */
    } to, from;
} MemoryBox;

/* The side's place, behind whole rows or slices of guard bytes. */
MemoryPlace box_place(Memory *memory, const struct MemoryBoxSide *side);
/* How much memory holds either side, with its guards. */
size_t box_memory_size(const MemoryBox *box);
MemoryOperation box_copy_of(Memory *to, Memory *from, const MemoryBox *box);

/* Just past the last byte that the operation touches at the place. */
size_t place_end(const MemoryPlace *place, const size_t extent[3]);
bool place_covers(const MemoryPlace *place, const size_t extent[3], size_t offset);
/* Whether the order of the two can matter. */
bool operations_conflict(const MemoryOperation *a, const MemoryOperation *b);

/* `to` and `from` are the starts of the two memories' bytes. */
void operation_apply(const MemoryOperation *op, uint8_t *to, const uint8_t *from);
