#include "oracle/screen/model.h"

#include "oracle/assess/assess.h"

#include <glib.h>
#include <math.h>

enum { DEGREE = POLYNOMIAL_TERMS - 1 };

/* Relative to the greatest value in the span. A float's ULP is 2^-24 of it or more. */
#define LEAST_SLACK 0x1p-39
#define FLAT_SLACK 0x1p-46
#define GREATEST_TAIL 0x1p-44
#define HOPELESS_TAIL 0x1p-12
#define NEGLIGIBLE_ERROR 0x1p-20 /* in ULP */
/* Absolute: a wave is a product of at most 19 rounded rotations, each within 2^-51. */
#define WAVE_SLACK 0x1p-46

static void sine_and_cosine(double angle, double *sine, double *cosine)
{
    MPFR_DECL_INIT(x, DBL_MANT_DIG);
    MPFR_DECL_INIT(s, DBL_MANT_DIG);
    MPFR_DECL_INIT(c, DBL_MANT_DIG);
    mpfr_set_d(x, angle, MPFR_RNDN);
    mpfr_sin_cos(s, c, x, MPFR_RNDN);
    *sine = mpfr_get_d(s, MPFR_RNDN);
    *cosine = mpfr_get_d(c, MPFR_RNDN);
}

static void fill_angles(SimdAngles *angles, double step)
{
    angles->sin[0] = 0;
    angles->cos[0] = 1;
    for (size_t done = 1; done < CHUNK; done *= 2) {
        double sine, cosine;
        sine_and_cosine(step * (double)done, &sine, &cosine);
        for (size_t i = 0; i < done; i++) {
            angles->sin[done + i] = angles->sin[i] * cosine + angles->cos[i] * sine;
            angles->cos[done + i] = angles->cos[i] * cosine - angles->sin[i] * sine;
        }
    }
}

static void fit_wave(SpanModel *model, double first, double step, WaveTables *tables)
{
    if (tables->step != step) {
        tables->step = step;
        fill_angles(&tables->fine, step);
        fill_angles(&tables->coarse, step * CHUNK);
    }
    model->kind = MODEL_WAVE;
    sine_and_cosine(first, &model->sin, &model->cos);
    /* An error e in sine and cosine moves a tangent t by up to e (1 + |t|)^2. */
    double growth = model->wave == WAVE_TAN ? WAVE_SLACK : 0;
    memcpy(model->slack, (double[]){WAVE_SLACK, 2 * growth, growth}, sizeof model->slack);
}

/* Whether the value's whole neighbourhood is rounded to the same as the value. */
static bool is_saturated(ScalarType type, Real value)
{
    const ScalarInfo *info = &scalar_types[type];
    if (isnan(value))
        return type == SCALAR_F32;
    return fabsl(value) > info->overflow ||
           fabsl(value) < (Real)info->min_normal * info->epsilon * NEGLIGIBLE_ERROR;
}

static bool fit_words(SpanModel *model, const MathOperation *operation, ScalarType type,
                      const Real *values)
{
    bool integer = !scalar_is_float(type);
    Real rounded = 0;
    for (size_t i = 0; i <= DEGREE; i++) {
        rounded = integer ? integer_wanted(operation, type, values[i], 0)
                          : scalar_round(type, values[i], 0, operation->function->rounding);
        model->high = scalar_encode(type, isnan(rounded) ? NAN : rounded);
        if ((integer ? isnan(rounded) : !is_saturated(type, values[i])) ||
            (i && model->high != model->low))
            return false;
        model->low = model->high;
    }
    model->kind = MODEL_WORDS;
    /* An underflow that is rounded away from zero is all but a whole ULP off. */
    model->error_limit = !integer && rounded != 0 && fabsl(rounded) < 1 ? 1 : NEGLIGIBLE_ERROR;
    model->mask = UINT32_MAX;
    if (isnan(rounded)) {
        model->low = scalar_encode(SCALAR_F32, INFINITY) + 1;
        model->mask = model->high = INT32_MAX;
    }
    return true;
}

static double node(unsigned index)
{
    static const double cosines[] = {1, 0.92387953251128676, M_SQRT1_2, 0.38268343236508977, 0};
    _Static_assert(DEGREE == 8, "the table is of cos(pi i / DEGREE)");
    index %= 2 * DEGREE;
    index = index > DEGREE ? 2 * DEGREE - index : index;
    return index > DEGREE / 2 ? -cosines[DEGREE - index] : cosines[index];
}

/* Returns the last two of Chebyshev's coefficients. Those of a smooth function fall off
 * geometrically, so these exceed all that were left out; a step or a pole keeps them large. */
static double interpolate(double *coefficients, const double *values)
{
    double series[POLYNOMIAL_TERMS] = {0};
    for (unsigned i = 0; i <= DEGREE; i++)
        for (unsigned k = 0; k <= DEGREE; k++)
            series[k] +=
                values[i] * node(i * k) * (i % DEGREE ? 2 : 1) / (k % DEGREE ? 1 : 2) / DEGREE;
    /* From Chebyshev's polynomials to powers, by T[k + 1] = 2 t T[k] - T[k - 1]. */
    double before[POLYNOMIAL_TERMS + 1] = {0, 1}, now[POLYNOMIAL_TERMS + 1] = {1};
    for (unsigned k = 0; k <= DEGREE; k++) {
        for (unsigned power = POLYNOMIAL_TERMS; power-- > 0;) {
            double next = (power ? 2 * now[power - 1] : 0) - before[power];
            coefficients[power] += series[k] * now[power];
            before[power] = now[power];
            now[power] = next;
        }
    }
    return fabs(series[DEGREE - 1]) + fabs(series[DEGREE]);
}

static double greatest_of(const double *values)
{
    double greatest = 0;
    for (unsigned i = 0; i <= DEGREE; i++)
        greatest = fmax(greatest, fabs(values[i]));
    return greatest;
}

static SpanModelKind kind_if_converged(SpanModelKind kind, double tail, double greatest)
{
    if (isfinite(tail) && tail <= GREATEST_TAIL * greatest && greatest != 0)
        return kind;
    return tail < HOPELESS_TAIL * greatest ? MODEL_NEARLY : MODEL_NONE;
}

static void fit_polynomial(SpanModel *model, const double *values)
{
    double tail = interpolate(model->coefficients[0], values), greatest = greatest_of(values);
    model->kind = kind_if_converged(MODEL_POLYNOMIAL, tail, greatest);
    /* Where a function is flat, billions of inputs share one error, which the slack must not blur.
     */
    bool flat = fabs(values[0] - values[DEGREE]) < 0x1p-36 * greatest;
    model->slack[0] = 4 * tail + (flat ? FLAT_SLACK : LEAST_SLACK) * greatest;
}

static void fit_amplitudes(SpanModel *model, const MathOperation *operation, const Real *nodes,
                           const double *values)
{
    MathOperation companion = *operation;
    companion.function = &(MathFunction){.reference = operation->function->quadrature,
                                         .data = operation->function->data};
    double of_cosine[POLYNOMIAL_TERMS], of_sine[POLYNOMIAL_TERMS];
    for (unsigned i = 0; i <= DEGREE; i++) {
        double other = (double)truth_of(&companion, BY_MPFR, &nodes[i], 0).high, sine, cosine;
        sine_and_cosine((double)nodes[i], &sine, &cosine);
        of_cosine[i] = values[i] * cosine + other * sine;
        of_sine[i] = values[i] * sine - other * cosine;
    }
    double tail = interpolate(model->coefficients[0], of_cosine) +
                  interpolate(model->coefficients[1], of_sine);
    double greatest = greatest_of(of_cosine) + greatest_of(of_sine);
    model->kind = kind_if_converged(MODEL_MODULATED, tail, greatest);
    model->slack[0] = 4 * tail + (LEAST_SLACK + WAVE_SLACK) * greatest;
}

SpanModel model_fit(const MathOperation *operation, unsigned result, uint32_t first_bits,
                    size_t size, WaveTables *tables)
{
    const MathFunction *function = operation->function;
    SpanModel model = {MODEL_NONE, size, .wave = function->wave};
    double first = scalar_decode_double(SCALAR_F32, first_bits);
    double last = scalar_decode_double(SCALAR_F32, first_bits + size - 1);
    double step = (last - first) / (double)(size - 1);
    if (model.wave == WAVE_SINCOS)
        model.wave = result ? WAVE_COS : WAVE_SIN;
    if (model.wave != WAVE_NONE && fabs(first) >= 1) {
        fit_wave(&model, first, step, tables);
        return model;
    }
    /* The ends are inputs, and the nodes between them are not: so neither a function that is
     * special at whole numbers nor one that repeats from float to float can pass for smooth. */
    Real nodes[POLYNOMIAL_TERMS], truths[POLYNOMIAL_TERMS];
    double values[POLYNOMIAL_TERMS];
    for (unsigned i = 0; i <= DEGREE; i++) {
        nodes[i] = (first + last) / 2 + node(i) * (last - first) / 2;
        truths[i] = truth_of(operation, BY_MPFR, &nodes[i], result).high;
        values[i] = (double)truths[i];
    }
    ScalarType type = operation->outputs[result];
    /* Under directed rounding, any slack would leave every exact result open. */
    bool needs_exactness = function->rounding != MPFR_RNDN && function->estimate->exact;
    if (fit_words(&model, operation, type, truths) || type != SCALAR_F32 || needs_exactness)
        return model;
    if (function->quadrature && function->estimate->envelope(first, operation) > 0) {
        fit_wave(&model, first, step, tables);
        fit_amplitudes(&model, operation, nodes, values);
    } else {
        fit_polynomial(&model, values);
    }
    return model;
}

static void evaluate_polynomial(const SpanModel *model, unsigned which, const Simd *simd,
                                size_t offset, double *values)
{
    double step = 2 / (double)(model->size - 1);
    simd->polynomial(values, model->coefficients[which], (double)offset * step - 1, step);
}

static void evaluate_wave(const SpanModel *model, MathWave wave, const Simd *simd,
                          const WaveTables *tables, size_t offset, double *values)
{
    double turn_sin = tables->coarse.sin[offset / CHUNK],
           turn_cos = tables->coarse.cos[offset / CHUNK];
    double sine = model->sin * turn_cos + model->cos * turn_sin;
    double cosine = model->cos * turn_cos - model->sin * turn_sin;
    simd->rotate(values, &tables->fine,
                 wave == WAVE_SIN   ? (double[]){sine, cosine, 0, 0}
                 : wave == WAVE_COS ? (double[]){cosine, -sine, 0, 0}
                                    : (double[]){sine, cosine, cosine, -sine});
}

void model_evaluate(const SpanModel *model, const Simd *simd, const WaveTables *tables,
                    size_t offset, double *truth)
{
    if (model->kind == MODEL_POLYNOMIAL) {
        evaluate_polynomial(model, 0, simd, offset, truth);
    } else if (model->kind == MODEL_WAVE) {
        evaluate_wave(model, model->wave, simd, tables, offset, truth);
    } else {
        double amplitudes[2][CHUNK], waves[2][CHUNK];
        for (unsigned i = 0; i < 2; i++) {
            evaluate_polynomial(model, i, simd, offset, amplitudes[i]);
            evaluate_wave(model, i ? WAVE_SIN : WAVE_COS, simd, tables, offset, waves[i]);
        }
        for (size_t i = 0; i < CHUNK; i++)
            truth[i] = amplitudes[0][i] * waves[0][i] + amplitudes[1][i] * waves[1][i];
    }
}
