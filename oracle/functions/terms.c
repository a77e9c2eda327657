#include "oracle/functions/terms.h"

#include <glib.h>
#include <math.h>

#define HOOK(name)                                                                                 \
    void name(MathTerms *terms, G_GNUC_UNUSED const Real *x,                                       \
              G_GNUC_UNUSED const MathOperation *operation, G_GNUC_UNUSED unsigned result)

static void allow(MathTerms *terms, Real value)
{
    terms->others[terms->other_count++] = value;
}

/* What one operation can lose to underflow. */
static Real underflow_loss(const MathOperation *operation)
{
    ScalarType type = operation->type;
    return operation_flushes(operation, type) ? scalar_types[type].min_normal
                                              : scalar_ulp(type, 0, 0);
}

/* C99 lets fmax(-0, +0) and its kin be either zero. */
HOOK(terms_any_zero)
{
    terms->any_zero = x[0] == 0 && x[1] == 0;
}

/* Nothing promises that a NaN keeps its sign on the way into a function. */
HOOK(terms_copysign)
{
    if (isnan(x[1])) {
        allow(terms, x[0]);
        allow(terms, -x[0]);
    }
}

/* OpenCL adds the exponent of an infinity or NaN to C's rules. */
HOOK(terms_frexp)
{
    terms->undefined = operation->conditions.hip && result == 1 && !isfinite(x[0]);
}

/* FP_ILOGB0 and FP_ILOGBNAN each have two possible values. */
HOOK(terms_ilogb)
{
    if (x[0] == 0 || isnan(x[0]))
        allow(terms, x[0] == 0 ? -INT32_MAX : INT32_MIN);
}

HOOK(terms_lgamma)
{
    terms->undefined = result == 1 && (isnan(x[0]) || x[0] == -INFINITY);
    terms->prescribed = terms->prescribed || (x[0] <= 0 && x[0] == rintl(x[0]));
    /* CUDA's bound leaves out the stretch where the function keeps crossing zero. */
    if (x[0] > (operation->type == SCALAR_F64 ? -23.0001 : -10.001) && x[0] < -2.2637)
        terms->ulp = UNBOUNDED;
}

/* Fused, or with the product rounded first. */
HOOK(terms_mad)
{
    if (terms->ulp != ROUNDED)
        return;
    float product = (float)x[0] * (float)x[1], addend = (float)x[2];
    allow(terms, product + addend);
    if (fabsl(x[0] * x[1]) < FLT_MIN && operation_flushes(operation, SCALAR_F32)) {
        allow(terms, addend);
        terms->any_zero = true;
    }
}

HOOK(terms_nextafter)
{
    if (x[0] == 0 && x[1] != 0 && !isnan(x[1]) && operation_flushes(operation, operation->type))
        allow(terms, copysignl(scalar_types[operation->type].min_normal, x[1]));
}

HOOK(terms_pow)
{
    terms->prescribed = terms->prescribed || x[0] == 1;
}

/* C promises three bits of the quotient, and none beside a NaN. */
HOOK(terms_remquo)
{
    bool hip = operation->conditions.hip;
    terms->modulus = hip ? 8 : 128;
    terms->undefined = hip && result == 1 && (!isfinite(x[0]) || isnan(x[1]) || x[1] == 0);
}

/* No table gives rsqrt(-0), and editions of IEEE 754 differ. */
HOOK(terms_rsqrt)
{
    if (x[0] == 0)
        allow(terms, INFINITY);
}

HOOK(terms_clamp)
{
    terms->undefined = x[1] > x[2];
    terms->any_zero = (x[0] == 0) + (x[1] == 0) + (x[2] == 0) > 1;
}

HOOK(terms_min_max)
{
    terms_any_zero(terms, x, operation, result);
    terms->undefined = !isfinite(x[0]) || !isfinite(x[1]);
}

/* The specification's tolerance is absolute. No float could meet it for large ends, where it
 * gives way to the rounding of the three operations. */
HOOK(terms_mix)
{
    terms->scale = MAX(fabsl(x[0]), fabsl(x[1]));
    terms->absolute = MAX(1e-3L, 4 * FLT_EPSILON * terms->scale);
    terms->undefined = !(x[2] >= 0 && x[2] <= 1) ||
                       !(fabsl(x[0]) + fabsl(x[1]) < scalar_types[operation->type].highest / 2);
}

/* The defining formula itself fails where a difference overflows or is flushed. */
HOOK(terms_smoothstep)
{
    const ScalarInfo *info = &scalar_types[operation->type];
    Real least = operation_flushes(operation, operation->type) ? 0x1p20L * info->min_normal : 0;
    terms->scale = 1;
    terms->absolute = MAX(1e-5, 4 * info->epsilon);
    /* Beyond the edges the result is prescribed, even for a type that has no bound between them. */
    if (x[2] <= x[0] || x[2] >= x[1])
        terms->ulp = ABSOLUTE;
    terms->undefined = !(x[1] - x[0] > least && x[1] - x[0] <= info->highest) || isnan(x[2]);
}

HOOK(terms_sign)
{
    terms->any_zero = isnan(x[0]);
}

/* Of a sum of `count` products. The table names FLT_EPSILON for doubles too. */
static void allow_for_products(MathTerms *terms, const Real *x, const MathOperation *operation,
                               unsigned count)
{
    Real largest = 0;
    for (unsigned i = 0; i < operation->input_count; i++)
        largest = isnan(x[i]) ? largest : MAX(largest, fabsl(x[i]));
    Real epsilon = MAX(scalar_types[operation->type].epsilon, FLT_EPSILON);
    terms->scale = count * largest * largest;
    terms->absolute = (2 * count - 1) * (largest * largest * epsilon + underflow_loss(operation));
    terms->undefined = terms->scale > scalar_types[operation->type].highest;
}

HOOK(terms_dot)
{
    allow_for_products(terms, x, operation, operation->width);
}

HOOK(terms_cross)
{
    allow_for_products(terms, x, operation, 2);
    if (result == 3)
        *terms = (MathTerms){ROUNDED, .any_zero = true};
}

/* Of the vector, or of the difference between two. */
static Real component(const Real *x, const MathOperation *operation, unsigned index)
{
    return operation->operand_count == 1 ? x[index] : x[index] - x[operation->width + index];
}

static Real sum_of_squares(const Real *x, const MathOperation *operation)
{
    Real sum = 0;
    for (unsigned i = 0; i < operation->width; i++)
        sum += component(x, operation, i) * component(x, operation, i);
    return sum;
}

HOOK(terms_length)
{
    /* Beside a NaN, an infinity may win as it does in hypot. */
    for (unsigned i = 0; i < operation->width && !terms->other_count; i++)
        if (fabsl(component(x, operation, i)) > scalar_types[operation->type].highest)
            allow(terms, INFINITY);
    if (operation->operand_count == 2 && operation_flushes(operation, operation->type))
        terms->absolute = 2 * underflow_loss(operation);
}

HOOK(terms_normalize)
{
    terms->any_zero = sum_of_squares(x, operation) != 0;
}

/* Defined as half_sqrt of a float sum of squares, which may overflow or be flushed. */
HOOK(terms_fast_length)
{
    Real sum = sum_of_squares(x, operation);
    terms->undefined = !(sum < FLT_MAX * (1 - 0x1p-20L));
    if (sum < 0x1p24L * FLT_MIN)
        terms->absolute = sqrtl(operation->width * (Real)FLT_MIN) * (1 + 0x1p-9L);
}

HOOK(terms_fast_normalize)
{
    Real sum = sum_of_squares(x, operation);
    bool flushes = operation_flushes(operation, SCALAR_F32);
    terms->undefined = !(sum < FLT_MAX * (1 - 0x1p-20L)) ||
                       (sum != 0 && sum < (flushes ? 0x1p24L : 1 + 0x1p-20L) * FLT_MIN);
    if (flushes && x[result] * x[result] < FLT_MIN)
        allow(terms, 0);
}
