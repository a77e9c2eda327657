#include "oracle/block.h"

static void gather(const Operand *operands, unsigned count, void *const *arrays, size_t index,
                   uint64_t *bits)
{
    for (unsigned i = 0; i < count; i++)
        for (unsigned j = 0; j < operands[i].span; j++)
            *bits++ = format_load(operands[i].format, arrays[i], index * operands[i].span + j);
}

void block_arguments(const Block *block, const Operation *operation, size_t index, uint64_t *bits)
{
    if (block->consecutive)
        bits[0] = (uint32_t)(block->first_bits + index);
    else
        gather(operation->operands, operation->operand_count, block->operands, index, bits);
}

void block_set_arguments(Block *block, const Operation *operation, size_t index,
                         const uint64_t *bits)
{
    for (unsigned i = 0; i < operation->operand_count; i++) {
        const Operand *operand = &operation->operands[i];
        for (unsigned j = 0; j < operand->span; j++)
            format_store(operand->format, block->operands[i], index * operand->span + j, *bits++);
    }
}

void block_results(const Block *block, const Operation *operation, size_t index, uint64_t *bits)
{
    gather(operation->results, operation->result_count, block->results, index, bits);
}

size_t operand_size(const Operand *operand, size_t count)
{
    return count * operand->span * formats[operand->format].size;
}
