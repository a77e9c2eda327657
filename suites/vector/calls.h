/* Cases that evaluate expressions over vectors. A case is a list of calls, which one kernel makes
 * in turn; each has operands of its own, and a model on the host. */
#pragma once

#include "suites/kit/test.h"
#include "suites/vector/family.h"

enum { VECTOR_MAX_OPERANDS = 3, VECTOR_ITEMS = 512 };

typedef struct {
    uint64_t lanes[VECTOR_MAX_OPERANDS][VECTOR_MAX_WIDTH];
} VectorOperands;

typedef struct VectorCall VectorCall;
struct VectorCall {
    VectorType result;                        /* all of a case's calls have the same scalar here */
    VectorType operands[VECTOR_MAX_OPERANDS]; /* a width of 0 ends them */
    /* The bits of one lane of the result. */
    uint64_t (*model)(const VectorCall *call, const VectorOperands *x, unsigned lane);
    const void *data;
    /* Changes a work-item's operands, where edges and random values are not enough. Or NULL. */
    void (*shape)(const VectorCall *call, VectorOperands *x, unsigned item);
    bool may_flush;  /* it gets no subnormals on a device that lacks them */
    bool signalling; /* it gets signalling NaNs too */
    struct {
        uint8_t operand, lane;
    } picks[VECTOR_MAX_WIDTH]; /* for vector_picked: where each lane of the result comes from */
    char *code;
};

/* Adds a copy. The code is an expression over a, b and c, which may follow statements. */
void vector_add_call(GPtrArray *calls, const VectorCall *call, const char *code_format, ...)
    G_GNUC_PRINTF(3, 4);
/* The model of whatever only moves lanes. */
uint64_t vector_picked(const VectorCall *call, const VectorOperands *x, unsigned lane);

char *vector_calls_source(const Case *self, const Device *device);
void vector_calls_run(Test *t);
