/* estimates.c includes this once for each precision, with Number, F, PI, FAR and SPLITTER set. */

/* The C library's fmax and fmin treat a signalling NaN differently from a quiet one. */
static Number F(greater)(Number a, Number b)
{
    return a < b || isnan(a) ? b : a;
}

static Number F(lesser)(Number a, Number b)
{
    return b < a || isnan(a) ? b : a;
}

/* In [-1, 1], and exact. */
static Number F(modulo_two)(Number x)
{
    return x - 2 * F(rint)(x / 2);
}

static Number F(sine_pi)(Number x)
{
    Number reduced = F(modulo_two)(x), angle = F(fabs)(reduced);
    if (angle == 0 || angle == 1)
        return F(copysign)(0, x);
    return F(copysign)(F(sin)(PI * (angle > 0.5 ? 1 - angle : angle)), reduced);
}

static Number F(cosine_pi)(Number x)
{
    Number angle = F(fabs)(F(modulo_two)(x));
    return angle == 0 ? 1 : F(sin)(PI * (0.5 - angle));
}

/* Dekker's exact product: the C library's fmal is emulated, and slower than MPFR. */
static Number F(multiply_add)(Number a, Number b, Number c)
{
    Number product = a * b;
    if (!isfinite(product))
        return product + c;
    Number a_high = a * SPLITTER - (a * SPLITTER - a), a_low = a - a_high;
    Number b_high = b * SPLITTER - (b * SPLITTER - b), b_low = b - b_high;
    Number lost = a_high * b_high - product + a_high * b_low + a_low * b_high + a_low * b_low;
    return lost == 0 ? product + c : product + c + lost;
}

static Number F(fraction)(Number x, ScalarType type)
{
    if (x == 0 || isinf(x))
        return F(copysign)(0, x);
    Number fraction = x - F(floor)(x), limit = 1 - scalar_types[type].epsilon / 2;
    return fraction > limit ? limit : fraction;
}

static Number F(split_exponent)(Number x, unsigned result)
{
    int exponent = 0;
    Number mantissa = isfinite(x) ? F(frexp)(x, &exponent) : x;
    return result ? exponent : mantissa;
}

static Number F(log_gamma)(Number x, unsigned result)
{
    int sign;
    if (!result)
        return LGAMMA_R(x, &sign);
    if (x > 0)
        return 1;
    Number whole = F(floor)(x);
    return x == whole ? 0 : F(modulo_two)(whole) == 0 ? 1 : -1;
}

static Number F(next_toward)(Number x, Number y, ScalarType type)
{
    if (isnan(x) || isnan(y) || x == y)
        return isnan(x) ? x : y;
    uint64_t bits = scalar_encode(type, x == 0 ? F(copysign)(0, y) : x);
    return scalar_decode_double(type, x == 0 || (x < y) == (x > 0) ? bits + 1 : bits - 1);
}

static Number F(power_of_positive)(Number x, Number y)
{
    if (!(x >= 0) || isnan(y) || (y == 0 && (x == 0 || isinf(x))) || (x == 1 && isinf(y)))
        return NAN;
    return F(pow)(F(fabs)(x), y);
}

/* Some releases of the C library give a zero remainder the wrong sign. */
static Number F(nearest_remainder)(Number x, Number y)
{
    Number rest = F(remainder)(x, y);
    return rest == 0 ? F(copysign)(0, x) : rest;
}

/* The low seven bits of the quotient, with its sign. */
static Number F(quotient_bits)(Number x, Number y)
{
    if (!isfinite(x) || !isfinite(y) || y == 0)
        return 0;
    Number rest = F(fmod)(x, 128 * y);
    return F(rint)((rest - F(remainder)(rest, y)) / y);
}

static Number F(nth_root)(Number x, Number n)
{
    bool odd = (int64_t)n % 2 != 0;
    if (n == 0 || (x < 0 && !odd))
        return NAN;
    Number inverse = 1 / n, root = F(pow)(F(fabs)(x), inverse);
    /* Makes up for the rounding of 1 / n, which the logarithm would magnify. */
    if (x != 0 && isfinite(x))
        root += root * F(multiply_add)(-n, inverse, 1) / n * F(log)(F(fabs)(x));
    return odd ? F(copysign)(root, x) : root;
}

static Number F(hermite)(Number t)
{
    t = CLAMP(t, 0, 1);
    return t * t * (3 - 2 * t);
}

static Number F(dot_product)(const Number *a, const Number *b, unsigned count)
{
    Number sum = 0;
    for (unsigned i = 0; i < count; i++)
        sum += a[i] * b[i];
    return sum;
}

static Number F(cross_product)(const Number *a, const Number *b, unsigned component)
{
    unsigned j = (component + 1) % 3, k = (component + 2) % 3;
    return component == 3 ? 0 : a[j] * b[k] - a[k] * b[j];
}

static Number F(distance_between)(const Number *a, const Number *b, unsigned count)
{
    Number sum = 0;
    for (unsigned i = 0; i < count; i++)
        sum += (a[i] - b[i]) * (a[i] - b[i]);
    return F(sqrt)(sum);
}

static Number F(unit_component)(const Number *x, unsigned count, unsigned component)
{
    Number sum = F(dot_product)(x, x, count), value = x[component];
    if (isinf(sum)) {
        sum = 0;
        for (unsigned i = 0; i < count; i++)
            sum += isinf(x[i]) ? 1 : 0;
        value = F(copysign)(isinf(value) ? 1 : 0, value);
    }
    return sum == 0 ? value : value / F(sqrt)(sum);
}

#include "oracle/functions/special_estimates_body.h"

#define DEFINE_ESTIMATE(name, expression, flag)                                                    \
    static Number F(name##_estimate)(G_GNUC_UNUSED const Number *x,                                \
                                     G_GNUC_UNUSED const MathOperation *operation,                 \
                                     G_GNUC_UNUSED unsigned result)                                \
    {                                                                                              \
        return expression;                                                                         \
    }
DEFINE_ESTIMATE(identity, x[0], )
EACH_ESTIMATE(DEFINE_ESTIMATE)

#undef DEFINE_ESTIMATE
#undef Number
#undef F
#undef PI
#undef FAR
#undef SPLITTER
#undef LGAMMA_R
