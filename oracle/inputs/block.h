/* A stretch of evaluations, laid out as the kernel reads and writes it. */
#pragma once

#include "oracle/functions/function.h"

typedef struct {
    uint64_t position; /* of the first evaluation in its sweep */
    size_t count;
    /* The one operand is these bits and those after them, and `operands` is not filled. */
    bool consecutive;
    uint32_t first_bits;
    void *operands[MAX_OPERANDS], *results[MAX_RESULTS];
} InputBlock;

void block_arguments(const InputBlock *block, const MathOperation *operation, size_t index,
                     uint64_t *bits);
void block_set_arguments(InputBlock *block, const MathOperation *operation, size_t index,
                         const uint64_t *bits);
void block_results(const InputBlock *block, const MathOperation *operation, size_t index,
                   uint64_t *bits);

/* The bytes that so many evaluations take. */
size_t operand_size(const MathOperand *operand, size_t count);
