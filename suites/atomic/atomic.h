/* What the files of the atomic suite share. */
#pragma once

#include "suites/kit/values.h"

/* What an operation does to its cell. */
typedef enum {
    ATOMIC_ADD,
    ATOMIC_SUB,
    ATOMIC_INC,
    ATOMIC_DEC,
    ATOMIC_WRAPPING_INC, /* HIP's: to 0 from the operand or above */
    ATOMIC_WRAPPING_DEC, /* HIP's: to the operand from 0 or from above it */
    ATOMIC_MIN,
    ATOMIC_MAX,
    ATOMIC_AND,
    ATOMIC_OR,
    ATOMIC_XOR,
    ATOMIC_EXCHANGE,
    ATOMIC_SWAP_LOOP, /* an addition, by a loop around a compare-and-exchange */
    ATOMIC_FLAG,
    ATOMIC_STORE, /* a store, then a load of the cell */
    ATOMIC_LOAD,  /* a load, before which one work-item in two stores */
    ATOMIC_INIT,  /* each work-item has a cell of its own */
} AtomicEffect;

typedef enum {
    ATOMIC_OPENCL_1, /* atomic_add and atom_add */
    ATOMIC_OPENCL_2, /* atomic_fetch_add, with orders and scopes */
    ATOMIC_HIP,      /* atomicAdd */
} AtomicDialect;

/* Where the cells are, and so who contends for one. */
typedef enum {
    ATOMIC_GLOBAL,       /* all groups, at the device's scope */
    ATOMIC_SYSTEM,       /* the same, at the widest scope */
    ATOMIC_GENERIC,      /* the same as the first, through a generic pointer */
    ATOMIC_GLOBAL_GROUP, /* one group, in global memory */
    ATOMIC_LOCAL,
} AtomicPlace;

typedef struct {
    const char *function; /* in the source, less the dialect's prefix and suffixes */
    AtomicEffect effect;
    AtomicDialect dialect;
    ScalarType type;
    AtomicPlace place;
} AtomicCase;

enum { ATOMIC_GROUP_SIZE = 32, ATOMIC_CELLS_OF_A_GROUP = 2 };

static inline bool atomic_is_by_group(const AtomicCase *self)
{
    return self->place >= ATOMIC_GLOBAL_GROUP;
}

/* kernel.c */
/* Why nobody may expect the function of this device, or NULL. */
const char *atomic_unpromised(const AtomicCase *self, const Device *device);
char *atomic_header(const Device *device);
/* Its kernel takes what each work-item got back, the cells, each one's operand, and its cell. */
char *atomic_source(const Case *self, const Device *device);
char *atomic_kernel_name(const Case *self);

/* contention.c */
void atomic_check_contention(Test *t);

/* history.c */
typedef struct {
    uint32_t cell;
    uint64_t before, after;
} AtomicStep;
/* Sets, for each cell, whether some order of its steps leads from its first value to its last. */
void atomic_find_histories(const AtomicStep *steps, size_t count, const uint64_t *first,
                           const uint64_t *last, size_t cell_count, bool *possible);

/* order.c */
void atomic_add_order_cases(Catalog *catalog);
