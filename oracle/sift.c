#include "oracle/sift.h"

#include <glib.h>
#include <math.h>

static double slack_at(const Gauge *gauge, double size)
{
    return gauge->slack[0] + (gauge->slack[1] + gauge->slack[2] * size) * size;
}

void sift_by_tolerance(double *limits, const double *truth, const float *got, const Gauge *gauge,
                       Tolerance tolerance)
{
    for (size_t i = 0; i < CHUNK; i++) {
        double distance = fabs(got[i] - truth[i]) + slack_at(gauge, fabs(truth[i]));
        if (!(limits[i] == 0 || limits[i] < tolerance.ulp || distance < tolerance.absolute))
            limits[i] = INFINITY;
    }
}

/* Between a finite magnitude and the next. */
static double gap_above(const FormatInfo *info, double size)
{
    uint64_t exponent = double_to_bits(MAX(size, info->min_normal)) >> 52;
    return double_from_bits(exponent << 52) * info->epsilon;
}

/* Whether every magnitude from `least` to `most` rounds to `got`. */
static bool rounds_inward(const FormatInfo *info, double highest, double least, double most,
                          double got)
{
    return got <= least && (got == highest || most < got + gap_above(info, got));
}

static bool rounds_outward(const FormatInfo *info, double highest, double least, double most,
                           double got)
{
    if (isinf(got))
        return least > highest;
    return most <= got && least > got - gap_above(info, got * (1 - DBL_EPSILON));
}

void sift_by_direction(double *limits, const double *truth, const double *got, const Gauge *gauge,
                       mpfr_rnd_t rounding)
{
    const FormatInfo *info = &formats[gauge->format];
    double highest = (double)info->highest, overflow = (double)info->overflow;
    for (size_t i = 0; i < CHUNK; i++) {
        if (isnan(truth[i]))
            continue;
        double size = fabs(truth[i]), slack = slack_at(gauge, size);
        bool negative = signbit(truth[i]), outward = rounding == (negative ? MPFR_RNDD : MPFR_RNDU);
        double least = size - slack, most = size + slack;
        bool right = outward ? rounds_outward(info, highest, least, most, fabs(got[i]))
                             : rounds_inward(info, highest, least, most, fabs(got[i]));
        if (!right || negative != (signbit(got[i]) != 0))
            limits[i] = INFINITY;
        else if (least > overflow) /* stopping at the greatest number counts as no error */
            limits[i] = 0;
    }
}

static double whole_number(double value, mpfr_rnd_t rounding)
{
    switch (rounding) {
    case MPFR_RNDZ:
        return trunc(value);
    case MPFR_RNDU:
        return ceil(value);
    case MPFR_RNDD:
        return floor(value);
    default:
        return rint(value);
    }
}

void sift_integers(double *limits, const double *truth, const void *got, const Operation *operation)
{
    Format format = operation->outputs[0];
    mpfr_rnd_t rounding = operation->function->rounding;
    /* The greatest 64-bit integer is no double, but the number after it is. */
    double lowest = (double)formats[format].lowest, beyond = (double)(formats[format].highest + 1);
    uint64_t mask = format_mask(format), greatest = (uint64_t)formats[format].highest;
    for (size_t i = 0; i < CHUNK; i++) {
        double whole = whole_number(truth[i], rounding);
        uint64_t wanted = whole >= beyond ? greatest
                          : whole >= 0    ? (uint64_t)whole
                                          : (uint64_t)(int64_t)MAX(whole, lowest) & mask;
        limits[i] = format_load(format, got, i) == wanted ? 0 : INFINITY;
    }
}
