/* A runtime's memory beside the bytes that it should hold. Each operation is mirrored on those, and
 * a check compares every byte, so whatever no operation covers is a guard.
 *
 * As in test.h, the test owns the model, and once it has stopped these calls do nothing. */
#pragma once

#include "suites/kit/memory_operation.h"
#include "suites/kit/test.h"

/* SYMBOL_SIZE is that of the variable in kernels/symbol.cl. */
enum { KIB = 1 << 10, MIB = 1 << 20, SYMBOL_SIZE = 8192 };

typedef struct ByteModel ByteModel;

ByteModel *byte_model_new(Test *t);
/* For a model that will hold MEMORY_PEER. It can run no kernel. */
ByteModel *byte_model_new_with_peer(Test *t);
const MemoryDriver *byte_model_driver(const ByteModel *model);

/* Memory of `size` bytes between two guards, holding seeded bytes. A symbol is always SYMBOL_SIZE
 * in all, and a sub-buffer comes with a parent round it. Never NULL. */
Memory *byte_model_add(ByteModel *model, MemoryKind kind, size_t size);
/* Exactly these bytes of the parent. */
Memory *byte_model_add_sub_buffer(ByteModel *model, Memory *parent, size_t offset, size_t size);
/* Gives the memory new seeded bytes. */
void byte_model_refill(ByteModel *model, Memory *memory);
/* Likewise all memory, and forgets the operations so far. */
void byte_model_reset(ByteModel *model);
/* What the memory should hold; a case that writes to the memory itself writes here too. */
uint8_t *byte_model_bytes(const Memory *memory);

/* A kernel that mixes `size` bytes of `from` and the salt into `to`. Each has a kernel object of
 * its own, so that only the cases that share one depend on when a runtime copies the arguments. */
MemoryOperation byte_model_kernel(ByteModel *model, MemoryPlace to, MemoryPlace from, size_t size,
                                  uint8_t salt);

/* Mirrors the operation. `node` is its number in a graph, or -1. */
void byte_model_apply(ByteModel *model, const MemoryOperation *op, int node);
/* Mirrors the operation and enqueues it. */
void byte_model_run(ByteModel *model, const MemoryOperation *op, bool blocking);
void byte_model_finish(ByteModel *model);

typedef struct {
    const char *text; /* describes the first wrong byte */
    size_t checked;
    Evidence evidence;
} ByteDifference;

/* How the `size` bytes that were seen at `offset` are wrong, or NULL. */
const ByteDifference *byte_model_difference(ByteModel *model, const Memory *memory,
                                            const uint8_t *seen, size_t offset, size_t size);
/* Waits for the device, and finds the first memory that is wrong; NULL if none is. */
const ByteDifference *byte_model_compare(ByteModel *model);
/* Makes the difference, if any, a finding that starts with `when` unless that is NULL. */
bool byte_model_report(ByteModel *model, const ByteDifference *difference, const char *when);
/* Both compare and report. The second does not wait, and looks only at pageable or pinned memory.
 */
bool byte_model_check(ByteModel *model, const char *when);
bool byte_model_check_host(ByteModel *model, const Memory *memory, const char *when);
/* Likewise without waiting, and quickly: only the last bytes that the operation wrote. */
bool byte_model_check_end(ByteModel *model, const MemoryOperation *op, const char *when);

/* Such as "copy of 7 bytes from a[256] to b[259]". */
char *byte_model_describe(const MemoryOperation *op);
