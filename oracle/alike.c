#include "oracle/alike.h"

#include <math.h>

static bool are_all_nans(const Chunk *chunk, size_t first, unsigned result)
{
    return chunk->operation->outputs[result] == FORMAT_F32 &&
           chunk->simd->count_words((const uint32_t *)chunk->block->results[result] + first,
                                    INT32_MAX, format_encode(FORMAT_F32, INFINITY) + 1,
                                    INT32_MAX) == CHUNK;
}

bool has_one_answer_to_nans(const Chunk *chunk, size_t first)
{
    const Operation *operation = chunk->operation;
    if (!chunk->block->consecutive || operation->inputs[0] != FORMAT_F32 ||
        !isnan(format_decode_double(FORMAT_F32, chunk->block->first_bits + first)))
        return false;
    for (unsigned i = 0; i < operation->output_count; i++)
        if (!are_all_nans(chunk, first, i) && !repeats_one_result(chunk, first, i))
            return false;
    return true;
}

static bool shows_numbers_of_one_class(Chunk *chunk, const Model *model, size_t offset)
{
    if (model->kind < MODEL_POLYNOMIAL)
        return model->kind == MODEL_WORDS && model->low == model->high;
    double *truth = chunk->truth[0], least = INFINITY, most = 0;
    model_evaluate(model, chunk->simd, chunk->tables, offset, truth);
    for (size_t i = 0; i < CHUNK; i++) {
        least = MIN(least, fabs(truth[i]));
        most = MAX(most, fabs(truth[i]));
    }
    double slack = model->slack[0] + (model->slack[1] + model->slack[2] * most) * most;
    return least > slack &&
           class_of_result(FORMAT_F32, least - slack) == class_of_result(FORMAT_F32, most + slack);
}

bool has_nans_for_numbers(Chunk *chunk, const Model *models, size_t first, size_t offset)
{
    for (unsigned i = 0; i < chunk->operation->output_count; i++)
        if (chunk->operation->outputs[i] != FORMAT_F32 ||
            !isnan(((const float *)chunk->block->results[i])[first]) ||
            !shows_numbers_of_one_class(chunk, &models[i], offset) ||
            !are_all_nans(chunk, first, i))
            return false;
    return true;
}
