/* A runtime's memory beside the bytes that it should hold. Each operation is mirrored on those, and
 * a check compares every byte, so whatever no operation covers is a guard.
 *
 * As in test.h, the test owns the model, and once it has stopped these calls do nothing. */
#pragma once

#include "suites/api/test.h"
#include "suites/memory/operation.h"

/* SYMBOL_SIZE is that of the variable in kernels/symbol.cl. */
enum { KIB = 1 << 10, MIB = 1 << 20, SYMBOL_SIZE = 8192 };

typedef struct Model Model;

Model *model_new(Test *t);
/* For a model that will hold MEMORY_PEER. It can run no kernel. */
Model *model_new_with_peer(Test *t);
const MemoryDriver *model_driver(const Model *model);

/* Memory of `size` bytes between two guards, holding seeded bytes. A symbol is always SYMBOL_SIZE
 * in all, and a sub-buffer comes with a parent round it. Never NULL. */
Memory *model_add(Model *model, MemoryKind kind, size_t size);
/* Exactly these bytes of the parent. */
Memory *model_add_sub_buffer(Model *model, Memory *parent, size_t offset, size_t size);
/* Gives the memory new seeded bytes. */
void model_refill(Model *model, Memory *memory);
/* Likewise all memory, and forgets the operations so far. */
void model_reset(Model *model);
/* What the memory should hold; a case that writes to the memory itself writes here too. */
uint8_t *model_bytes(const Memory *memory);

/* A kernel that mixes `size` bytes of `from` and the salt into `to`. Each has a kernel object of
 * its own, so that only the cases that share one depend on when a runtime copies the arguments. */
MemoryOperation model_kernel(Model *model, MemoryPlace to, MemoryPlace from, size_t size,
                             uint8_t salt);

/* Mirrors the operation. `node` is its number in a graph, or -1. */
void model_apply(Model *model, const MemoryOperation *op, int node);
/* Mirrors the operation and enqueues it. */
void model_run(Model *model, const MemoryOperation *op, bool blocking);
void model_finish(Model *model);

typedef struct {
    const char *text; /* describes the first wrong byte */
    size_t checked;
    Evidence evidence;
} Difference;

/* How the `size` bytes that were seen at `offset` are wrong, or NULL. */
const Difference *model_difference(Model *model, const Memory *memory, const uint8_t *seen,
                                   size_t offset, size_t size);
/* Waits for the device, and finds the first memory that is wrong; NULL if none is. */
const Difference *model_compare(Model *model);
/* Makes the difference, if any, a finding that starts with `when` unless that is NULL. */
bool model_report(Model *model, const Difference *difference, const char *when);
/* Both compare and report. The second does not wait, and looks only at pageable or pinned memory.
 */
bool model_check(Model *model, const char *when);
bool model_check_host(Model *model, const Memory *memory, const char *when);
/* Likewise without waiting, and quickly: only the last bytes that the operation wrote. */
bool model_check_end(Model *model, const MemoryOperation *op, const char *when);

/* Such as "copy of 7 bytes from a[256] to b[259]". */
char *model_describe(const MemoryOperation *op);
