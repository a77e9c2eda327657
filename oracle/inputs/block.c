#include "oracle/inputs/block.h"

static void gather(const MathOperand *operands, unsigned count, void *const *arrays, size_t index,
                   uint64_t *bits)
{
    for (unsigned i = 0; i < count; i++)
        for (unsigned j = 0; j < operands[i].span; j++)
            *bits++ = scalar_load(operands[i].type, arrays[i], index * operands[i].span + j);
}

void block_arguments(const InputBlock *block, const MathOperation *operation, size_t index,
                     uint64_t *bits)
{
    if (block->consecutive)
        bits[0] = (uint32_t)(block->first_bits + index);
    else
        gather(operation->operands, operation->operand_count, block->operands, index, bits);
}

void block_set_arguments(InputBlock *block, const MathOperation *operation, size_t index,
                         const uint64_t *bits)
{
    for (unsigned i = 0; i < operation->operand_count; i++) {
        const MathOperand *operand = &operation->operands[i];
        for (unsigned j = 0; j < operand->span; j++)
            scalar_store(operand->type, block->operands[i], index * operand->span + j, *bits++);
    }
}

void block_results(const InputBlock *block, const MathOperation *operation, size_t index,
                   uint64_t *bits)
{
    gather(operation->results, operation->result_count, block->results, index, bits);
}

size_t operand_size(const MathOperand *operand, size_t count)
{
    return count * operand->span * scalar_types[operand->type].size;
}
