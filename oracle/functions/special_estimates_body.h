/* The estimates of HIP's functions that the C library lacks. estimates_body.h includes this. */

/* Newton's method on erf(z) = value for |value| <= 1/2, or on the logarithm of erfc(z) = value for
 * 0 < value <= 1/2, which is nearly a parabola. A step of 2^-36 leaves an error of its square. */
static Number F(solve_error_function)(Number value, bool complement)
{
    Number z = complement ? F(sqrt)(-F(log)(value)) : value, step;
    do {
        Number slope = (Number)M_2_SQRTPIl * F(exp)(-z * z);
        Number reached = complement ? F(erfc)(z) : F(erf)(z);
        step = (complement ? F(log)(reached / value) * reached : value - reached) / slope;
        z += step;
    } while (F(fabs)(step) > 0x1p-36 * F(fabs)(z));
    return z;
}

static Number F(inverse_erf)(Number x)
{
    Number size = F(fabs)(x);
    if (!(size < 1))
        return size == 1 ? x * INFINITY : NAN;
    return F(copysign)(F(solve_error_function)(size > 0.5 ? 1 - size : size, size > 0.5), x);
}

static Number F(inverse_erfc)(Number x)
{
    if (x <= 0)
        return x == 0 ? INFINITY : NAN;
    return x < 0.5 ? F(solve_error_function)(x, true) : F(inverse_erf)(1 - x);
}

static Number F(scaled_erfc)(Number x)
{
    if (x < -64)
        return INFINITY;
    Number square = x * x, sum = 1;
    if (!(x >= 12))
        return F(exp)(square) * (1 + F(multiply_add)(x, x, -square)) * F(erfc)(x);
    for (int odd = 29; odd > 0; odd -= 2)
        sum = 1 - sum * odd / (2 * square);
    return sum * (Number)M_2_SQRTPIl / (2 * x);
}

static Number F(normal_distribution)(Number x)
{
    if (F(fabs)(x) > 64)
        return x > 0;
    /* The tail magnifies the rounding of z; the logarithm of erfc falls with about this slope. */
    Number root = (Number)M_SQRT1_2l, z = -x * root, slope = z + F(sqrt)(z * z + 2);
    Number lost = F(multiply_add)(-x, root, -z) - x * F(multiply_add)(-root, root, 0.5) * root;
    return F(erfc)(z) * (1 - lost * slope) / 2;
}

/* Of order 0 or 1: the power series, and the asymptotic one where its terms get small enough. */
static Number F(modified_bessel)(Number x, int order)
{
    Number size = F(fabs)(x), sum = 1, term = 1;
    if (size > 800) {
        sum = INFINITY;
    } else if (size > 25) {
        for (int k = 1; F(fabs)(term) > 0x1p-66; k++) {
            term *= ((2 * k - 1) * (2 * k - 1) - 4 * order) / (8 * k * size);
            sum += term;
        }
        sum *= F(exp)(size) / F(sqrt)(2 * PI * size);
    } else {
        for (int k = 1; term > 0x1p-66 * sum; k++) {
            term *= size * size / (4 * k * (k + order));
            sum += term;
        }
        sum *= order ? size / 2 : 1;
    }
    return order ? F(copysign)(sum, x) : sum;
}

static Number F(euclidean_norm)(const Number *x, unsigned count)
{
    for (unsigned i = 0; i < count; i++)
        if (isinf(x[i]))
            return INFINITY;
    return F(sqrt)(F(dot_product)(x, x, count));
}

static Number F(saturated)(Number x)
{
    return x > 0 ? F(lesser)(x, 1) : 0;
}

/* Whether each pair of lanes has one of the outcomes that the row's `data` lists. */
static Number F(relation_holds)(const Number *x, const MathOperation *operation)
{
    unsigned span = operation->operands[0].span;
    for (unsigned i = 0; i < span; i++) {
        Number a = x[i], b = x[span + i];
        if (!strchr(operation->function->data, a < b ? '<' : a == b ? '=' : a > b ? '>' : '?'))
            return 0;
    }
    return 1;
}
