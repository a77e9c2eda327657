#include "oracle/format.h"

#include <glib.h>
#include <math.h>

const FormatInfo formats[FORMAT_COUNT] = {
    {"f16", "half", "__half", 2, -65504, 65504, 11, 15, 0x1p-14, 0x1p-10, 0x1p16L},
    {"f32", "float", "float", 4, -FLT_MAX, FLT_MAX, 24, 127, FLT_MIN, FLT_EPSILON, 0x1p128L},
    {"f64", "double", "double", 8, -DBL_MAX, DBL_MAX, 53, 1023, DBL_MIN, DBL_EPSILON, 0x1p1024L},
    {"i8", "char", "i8", 1, INT8_MIN, INT8_MAX},
    {"u8", "uchar", "u8", 1, 0, UINT8_MAX},
    {"i16", "short", "short", 2, INT16_MIN, INT16_MAX},
    {"u16", "ushort", "u16", 2, 0, UINT16_MAX},
    {"i32", "int", "int", 4, INT32_MIN, INT32_MAX},
    {"u32", "uint", "u32", 4, 0, UINT32_MAX},
    {"i64", "long", "i64", 8, INT64_MIN, INT64_MAX},
    {"u64", "ulong", "u64", 8, 0, UINT64_MAX},
};

static double decode_half(uint64_t bits)
{
    uint64_t exponent = bits >> 10 & 31, fraction = bits & 1023;
    double magnitude = exponent == 0 ? (double)fraction * 0x1p-24
                       : exponent == 31
                           ? (fraction ? NAN : INFINITY)
                           : double_from_bits((exponent + 1008) << 52 | fraction << 42);
    return bits >> 15 ? -magnitude : magnitude;
}

double format_decode_double(Format format, uint64_t bits)
{
    switch (format) {
    case FORMAT_F16:
        return decode_half(bits);
    case FORMAT_F32: {
        float value;
        memcpy(&value, &(uint32_t){bits}, sizeof value);
        return value;
    }
    case FORMAT_F64:
        return double_from_bits(bits);
    case FORMAT_I8:
        return (int8_t)bits;
    case FORMAT_I16:
        return (int16_t)bits;
    case FORMAT_I32:
        return (int32_t)bits;
    case FORMAT_I64:
        return (double)(int64_t)bits;
    default:
        return (double)bits;
    }
}

Real format_decode(Format format, uint64_t bits)
{
    if (format == FORMAT_I64)
        return (int64_t)bits;
    return format == FORMAT_U64 ? (Real)bits : format_decode_double(format, bits);
}

static uint64_t encode_half(Real value)
{
    uint64_t sign = signbit(value) ? 0x8000 : 0;
    double magnitude = fabs((double)format_round(FORMAT_F16, value, 0, MPFR_RNDN));
    if (!isfinite(magnitude))
        return sign | (isnan(magnitude) ? 0x7e00 : 0x7c00);
    if (magnitude < 0x1p-14)
        return sign | (uint64_t)(magnitude * 0x1p24);
    return sign | ((double_to_bits(magnitude) >> 42) - (1008 << 10));
}

uint64_t format_encode(Format format, Real value)
{
    if (format == FORMAT_F16)
        return encode_half(value);
    if (format == FORMAT_F64)
        return double_to_bits((double)value);
    if (format == FORMAT_F32) {
        uint32_t bits;
        memcpy(&bits, &(float){(float)value}, sizeof bits);
        return bits;
    }
    value = isnan(value) ? 0 : CLAMP(value, formats[format].lowest, formats[format].highest);
    return (value < 0 ? (uint64_t)(int64_t)value : (uint64_t)value) & format_mask(format);
}

ValueKind format_classify(Format format, uint64_t bits)
{
    if (!format_is_float(format))
        return VALUE_ORDINARY;
    uint64_t min_normal = UINT64_C(1) << (formats[format].precision - 1);
    uint64_t infinity = format_sign_bit(format) - min_normal;
    uint64_t magnitude = bits & (format_sign_bit(format) - 1);
    if (magnitude - min_normal < infinity - min_normal)
        return VALUE_ORDINARY;
    if (magnitude < min_normal)
        return magnitude ? VALUE_SUBNORMAL : VALUE_SPECIAL;
    return magnitude > infinity && !(magnitude & min_normal / 2) ? VALUE_SIGNALLING : VALUE_SPECIAL;
}

Real format_ulp(Format format, Real high, Real low)
{
    const FormatInfo *info = &formats[format];
    if (!format_is_float(format))
        return 1;
    Real magnitude = fabsl(high);
    if (magnitude <= info->min_normal)
        return (Real)info->min_normal * info->epsilon;
    if (!(magnitude < info->highest))
        return info->overflow / 2 * info->epsilon;
    Real power = double_from_bits(double_to_bits((double)magnitude) & UINT64_C(0x7ff) << 52);
    bool beyond_power = magnitude > power || (magnitude == power && low * copysignl(1, high) > 0);
    return (beyond_power ? power : power / 2) * info->epsilon;
}

/* floorl switches the x87 rounding mode, which costs more than all the rest of a check. */
static Real floor_of_positive(Real value)
{
    const Real shift = 1 / LDBL_EPSILON;
    Real nearest = value < shift ? (value + shift) - shift : value;
    return nearest > value ? nearest - 1 : nearest;
}

Real format_round(Format format, Real high, Real low, mpfr_rnd_t rounding)
{
    if (!isfinite(high) || high == 0)
        return high;
    bool negative = high < 0;
    bool away = rounding == (negative ? MPFR_RNDD : MPFR_RNDU);
    Real ulp = format_ulp(format, high, low), excess = negative ? -low : low;
    Real steps = fabsl(high) / ulp, whole = floor_of_positive(steps), fraction = steps - whole;
    if (rounding == MPFR_RNDN) {
        bool odd = floor_of_positive(whole / 2) * 2 != whole;
        whole += fraction > 0.5L || (fraction == 0.5L && (excess > 0 || (excess == 0 && odd)));
    } else if (away) {
        whole += fraction > 0 || excess > 0;
    } else {
        whole -= fraction == 0 && excess < 0;
    }
    Real magnitude = whole * ulp;
    if (format_is_float(format) && magnitude > formats[format].highest)
        magnitude = rounding == MPFR_RNDN || away ? INFINITY : formats[format].highest;
    return negative ? -magnitude : magnitude;
}

char *format_text(Format format, uint64_t bits)
{
    Real value = format_decode(format, bits);
    if (!format_is_float(format))
        return g_strdup_printf("%.0Lf", value);
    if (isnan(value))
        return g_strdup(format_classify(format, bits) == VALUE_SIGNALLING ? "snan" : "nan");
    return g_strdup_printf(value == 0 ? "%g" : "%a", (double)value);
}
