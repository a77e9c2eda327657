#include "oracle/screen/limits.h"

#include <glib.h>
#include <math.h>

/* Whether the limits of consecutive floats are sifted, which then sees to the bound. */
static bool is_sifted(const MathOperation *operation)
{
    return operation->function->terms_by_range || operation->function->rounding != MPFR_RNDN;
}

/* Whether a small error is all that it takes to be right. */
static bool has_plain_bound(const MathOperation *operation)
{
    return !operation->function->terms && !is_sifted(operation) && operation->bound != ABSOLUTE &&
           operation->output_count <= MAX_RESULTS;
}

bool can_limit_samples(const MathOperation *operation)
{
    return operation->narrow && has_plain_bound(operation);
}

bool can_limit_runs(const MathOperation *operation)
{
    return operation->inputs[0] == SCALAR_F32 &&
           (has_plain_bound(operation) || is_sifted(operation));
}

double greatest_right_limit(const MathOperation *operation)
{
    return is_sifted(operation) ? INFINITY : bound_in_ulp(operation->bound);
}

static SimdMargins margins_for(const MathOperation *operation, unsigned result, const double *slack)
{
    return (SimdMargins){
        {slack[0], slack[1], slack[2]}, operation->outputs[result], operation->bound == ROUNDED};
}

static void estimate_samples(ScreenChunk *chunk, size_t first)
{
    const MathOperation *operation = chunk->operation;
    uint64_t bits[MAX_VALUES];
    double x[MAX_VALUES];
    for (size_t i = 0; i < CHUNK; i++) {
        block_arguments(chunk->block, operation, first + i, bits);
        for (unsigned j = 0; j < operation->input_count; j++)
            x[j] = scalar_decode_double(operation->inputs[j], bits[j]);
        block_results(chunk->block, operation, first + i, bits);
        for (unsigned j = 0; j < operation->output_count; j++) {
            chunk->truth[j][i] = operation->function->estimate->narrow(x, operation, j);
            chunk->got[j][i] = scalar_decode_double(operation->outputs[j], bits[j]);
        }
    }
}

static double input_at(const ScreenChunk *chunk, size_t index)
{
    return scalar_decode_double(SCALAR_F32, chunk->block->first_bits + index);
}

/* The same for one result of consecutive floats, with less to decode. */
static void estimate_run(ScreenChunk *chunk, size_t first, unsigned result)
{
    const MathOperation *operation = chunk->operation;
    double x = input_at(chunk, first), step = input_at(chunk, first + 1) - x;
    const MathEstimate *estimate = operation->function->estimate;
    double *truth = chunk->truth[result];
    chunk->simd->polynomial(truth, (double[POLYNOMIAL_TERMS]){0, 1}, x, step);
    for (size_t i = 0; i < CHUNK && estimate != &estimate_identity; i++)
        truth[i] = estimate->narrow(truth + i, operation, result);
}

static const void *results_at(const ScreenChunk *chunk, size_t first, unsigned result)
{
    return (const char *)chunk->block->results[result] +
           first * scalar_types[chunk->operation->outputs[result]].size;
}

static void decode_run(ScreenChunk *chunk, size_t first, unsigned result)
{
    chunk->simd->widen(chunk->got[result], results_at(chunk, first, result),
                       chunk->operation->outputs[result]);
}

static SimdMargins margins_of_estimate(const MathOperation *operation, unsigned result,
                                       double envelope)
{
    double margin = (double)estimate_margin(operation);
    return margins_for(operation, result, (double[]){margin * envelope, margin, 0});
}

static bool limit_by_estimate(ScreenChunk *chunk, unsigned result, const SimdMargins *margins,
                              double threshold)
{
    return chunk->simd->limit_any(chunk->limits[result], chunk->truth[result], chunk->got[result],
                                  margins, threshold);
}

void limit_samples(ScreenChunk *chunk, size_t first)
{
    estimate_samples(chunk, first);
    for (unsigned i = 0; i < chunk->operation->output_count; i++) {
        SimdMargins margins = margins_of_estimate(chunk->operation, i, 0);
        limit_by_estimate(chunk, i, &margins, 0);
    }
}

static bool limit_integers(ScreenChunk *chunk, size_t first, double threshold)
{
    const MathOperation *operation = chunk->operation;
    estimate_run(chunk, first, 0);
    decode_run(chunk, first, 0);
    return chunk->simd->sift_integers(chunk->limits[0], chunk->truth[0], chunk->got[0],
                                      operation->outputs[0], operation->function->rounding) &&
           threshold > 0;
}

static bool limit_floats(ScreenChunk *chunk, const SpanModel *model, size_t first, size_t offset,
                         unsigned result, double threshold)
{
    const MathOperation *operation = chunk->operation;
    const MathFunction *function = operation->function;
    const Simd *simd = chunk->simd;
    const float *floats = (const float *)chunk->block->results[result] + first;
    double *limits = chunk->limits[result], *truth = chunk->truth[result];
    double ends[] = {input_at(chunk, first), input_at(chunk, first + CHUNK - 1)};
    Tolerance tolerance = {INFINITY};
    if (function->terms_by_range)
        tolerance = tolerance_between(operation, ends[0], ends[1], result);
    SimdMargins margins;
    bool all_below;
    if (model->kind >= MODEL_POLYNOMIAL) {
        margins = margins_for(operation, result, model->slack);
        model_evaluate(model, simd, chunk->tables, offset, truth);
        if (function->rounding != MPFR_RNDN)
            decode_run(chunk, first, result);
        all_below =
            simd->limit_floats(limits, truth, floats, &margins, MIN(threshold, tolerance.ulp));
    } else {
        double (*envelope)(double, const MathOperation *) = function->estimate->envelope;
        margins = margins_of_estimate(
            operation, result,
            envelope ? MAX(envelope(ends[0], operation), envelope(ends[1], operation)) : 0);
        estimate_run(chunk, first, result);
        decode_run(chunk, first, result);
        chunk->estimated[result] = true;
        all_below = limit_by_estimate(chunk, result, &margins, MIN(threshold, tolerance.ulp));
    }
    if (function->rounding != MPFR_RNDN)
        return simd->sift_by_direction(limits, truth, chunk->got[result], &margins,
                                       function->rounding, threshold);
    if (function->terms_by_range && !all_below)
        return simd->sift_by_tolerance(limits, truth, floats, &margins, tolerance, threshold);
    return all_below;
}

bool repeats_one_result(const ScreenChunk *chunk, size_t first, unsigned result)
{
    size_t size = scalar_types[chunk->operation->outputs[result]].size;
    const char *bytes = results_at(chunk, first, result);
    return memcmp(bytes, bytes + size, (CHUNK - 1) * size) == 0;
}

static bool matches_words(const ScreenChunk *chunk, const SpanModel *model, size_t first,
                          unsigned result)
{
    ScalarType type = chunk->operation->outputs[result];
    const void *words = results_at(chunk, first, result);
    if (scalar_types[type].size == sizeof(uint32_t))
        return chunk->simd->count_words(words, model->mask, model->low, model->high) == CHUNK;
    return scalar_load(type, words, 0) == model->low && repeats_one_result(chunk, first, result);
}

bool limit_run(ScreenChunk *chunk, const SpanModel *model, size_t first, size_t offset,
               unsigned result, double threshold)
{
    const MathOperation *operation = chunk->operation;
    const MathEstimate *estimate = operation->function->estimate;
    chunk->estimated[result] = false;
    bool matches = model->kind == MODEL_WORDS && matches_words(chunk, model, first, result);
    /* An exact estimate serves a result of 64 bits too. */
    bool exact = estimate && estimate->exact;
    if (!matches && !scalar_is_float(operation->outputs[0]) && exact)
        return limit_integers(chunk, first, threshold);
    if (!matches && (model->kind >= MODEL_POLYNOMIAL || operation->narrow || exact))
        return limit_floats(chunk, model, first, offset, result, threshold);
    double limit = matches ? model->error_limit : INFINITY;
    for (size_t i = 0; i < CHUNK; i++)
        chunk->limits[result][i] = limit;
    return limit < threshold;
}
