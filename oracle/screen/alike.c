#include "oracle/screen/alike.h"

#include <math.h>

static bool are_all_nans(const ScreenChunk *chunk, size_t first, unsigned result)
{
    return chunk->operation->outputs[result] == SCALAR_F32 &&
           chunk->simd->count_words((const uint32_t *)chunk->block->results[result] + first,
                                    INT32_MAX, scalar_encode(SCALAR_F32, INFINITY) + 1,
                                    INT32_MAX) == CHUNK;
}

static bool has_one_answer(const ScreenChunk *chunk, size_t first, unsigned result)
{
    return are_all_nans(chunk, first, result) || repeats_one_result(chunk, first, result);
}

bool has_one_answer_to_nans(const ScreenChunk *chunk, size_t first)
{
    const MathOperation *operation = chunk->operation;
    if (!chunk->block->consecutive || operation->inputs[0] != SCALAR_F32 ||
        !isnan(scalar_decode_double(SCALAR_F32, chunk->block->first_bits + first)))
        return false;
    for (unsigned i = 0; i < operation->output_count; i++)
        if (!has_one_answer(chunk, first, i))
            return false;
    return true;
}

static bool shows_numbers_of_one_class(ScreenChunk *chunk, const SpanModel *model, size_t offset)
{
    double *truth = chunk->truth[0], least = INFINITY, most = 0;
    model_evaluate(model, chunk->simd, chunk->tables, offset, truth);
    for (size_t i = 0; i < CHUNK; i++) {
        least = MIN(least, fabs(truth[i]));
        most = MAX(most, fabs(truth[i]));
    }
    double slack = model->slack[0] + (model->slack[1] + model->slack[2] * most) * most;
    return least > slack &&
           class_of_result(SCALAR_F32, least - slack) == class_of_result(SCALAR_F32, most + slack);
}

static bool starts_unexpectedly(const ScreenChunk *chunk, const SpanModel *model, size_t first,
                                unsigned result)
{
    ScalarType type = chunk->operation->outputs[result];
    uint64_t bits = scalar_load(type, chunk->block->results[result], first);
    if (model->kind != MODEL_WORDS)
        return model->kind >= MODEL_POLYNOMIAL && isnan(scalar_decode_double(type, bits));
    return (type == SCALAR_F32 ? bits & model->mask : bits) - model->low > model->high - model->low;
}

bool has_one_unexpected_answer(ScreenChunk *chunk, const SpanModel *models, size_t first,
                               size_t offset)
{
    bool unexpected = false;
    for (unsigned i = 0; i < chunk->operation->output_count; i++)
        unexpected |= starts_unexpectedly(chunk, &models[i], first, i);
    for (unsigned i = 0; i < chunk->operation->output_count && unexpected; i++)
        if (models[i].kind == MODEL_WORDS
                ? !has_one_answer(chunk, first, i)
                : models[i].kind < MODEL_POLYNOMIAL || !are_all_nans(chunk, first, i) ||
                      !shows_numbers_of_one_class(chunk, &models[i], offset))
            return false;
    return unexpected;
}
