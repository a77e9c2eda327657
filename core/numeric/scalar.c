#include "core/numeric/scalar.h"

#include <glib.h>
#include <math.h>

const char *const scalar_names[] = {"f16", "f32", "f64", "i8",  "u8",  "i16",
                                    "u16", "i32", "u32", "i64", "u64", NULL};

const ScalarType scalar_integers_first[SCALAR_COUNT] = {
    SCALAR_I8,  SCALAR_U8,  SCALAR_I16, SCALAR_U16, SCALAR_I32, SCALAR_U32,
    SCALAR_I64, SCALAR_U64, SCALAR_F16, SCALAR_F32, SCALAR_F64};

const ScalarInfo scalar_types[SCALAR_COUNT] = {
    {"half", "__half", "half", CAP_FP16, 2, -65504, 65504, 11, 15, 0x1p-14, 0x1p-10, 0x1p16L},
    {"float", "float", "float", 0, 4, -FLT_MAX, FLT_MAX, 24, 127, FLT_MIN, FLT_EPSILON, 0x1p128L},
    {"double", "double", "double", CAP_FP64, 8, -DBL_MAX, DBL_MAX, 53, 1023, DBL_MIN, DBL_EPSILON,
     0x1p1024L},
    {"char", "i8", "char", 0, 1, INT8_MIN, INT8_MAX},
    {"uchar", "u8", "uchar", 0, 1, 0, UINT8_MAX},
    {"short", "i16", "short", 0, 2, INT16_MIN, INT16_MAX},
    {"ushort", "u16", "ushort", 0, 2, 0, UINT16_MAX},
    {"int", "i32", "int", 0, 4, INT32_MIN, INT32_MAX},
    {"uint", "u32", "uint", 0, 4, 0, UINT32_MAX},
    {"long", "i64", "longlong", CAP_INT64, 8, INT64_MIN, INT64_MAX},
    {"ulong", "u64", "ulonglong", CAP_INT64, 8, 0, UINT64_MAX},
};

ScalarType scalar_signed(size_t size)
{
    return SCALAR_I8 + 2 * g_bit_nth_lsf(size, -1);
}

ScalarType scalar_unsigned(size_t size)
{
    return scalar_signed(size) + 1;
}

static double decode_half(uint64_t bits)
{
    uint64_t exponent = bits >> 10 & 31, fraction = bits & 1023;
    double magnitude = exponent == 0 ? (double)fraction * 0x1p-24
                       : exponent == 31
                           ? (fraction ? NAN : INFINITY)
                           : double_from_bits((exponent + 1008) << 52 | fraction << 42);
    return bits >> 15 ? -magnitude : magnitude;
}

double scalar_decode_double(ScalarType type, uint64_t bits)
{
    switch (type) {
    case SCALAR_F16:
        return decode_half(bits);
    case SCALAR_F32: {
        float value;
        memcpy(&value, &(uint32_t){bits}, sizeof value);
        return value;
    }
    case SCALAR_F64:
        return double_from_bits(bits);
    case SCALAR_I8:
        return (int8_t)bits;
    case SCALAR_I16:
        return (int16_t)bits;
    case SCALAR_I32:
        return (int32_t)bits;
    case SCALAR_I64:
        return (double)(int64_t)bits;
    default:
        return (double)bits;
    }
}

Real scalar_decode(ScalarType type, uint64_t bits)
{
    if (type == SCALAR_I64)
        return (int64_t)bits;
    return type == SCALAR_U64 ? (Real)bits : scalar_decode_double(type, bits);
}

static uint64_t encode_half(Real value)
{
    uint64_t sign = signbit(value) ? 0x8000 : 0;
    double magnitude = fabs((double)scalar_round(SCALAR_F16, value, 0, MPFR_RNDN));
    if (!isfinite(magnitude))
        return sign | (isnan(magnitude) ? 0x7e00 : 0x7c00);
    if (magnitude < 0x1p-14)
        return sign | (uint64_t)(magnitude * 0x1p24);
    return sign | ((double_to_bits(magnitude) >> 42) - (1008 << 10));
}

uint64_t scalar_encode(ScalarType type, Real value)
{
    if (type == SCALAR_F16)
        return encode_half(value);
    if (type == SCALAR_F64)
        return double_to_bits((double)value);
    if (type == SCALAR_F32) {
        uint32_t bits;
        memcpy(&bits, &(float){(float)value}, sizeof bits);
        return bits;
    }
    value = isnan(value) ? 0 : CLAMP(value, scalar_types[type].lowest, scalar_types[type].highest);
    return (value < 0 ? (uint64_t)(int64_t)value : (uint64_t)value) & scalar_mask(type);
}

ScalarClass scalar_classify(ScalarType type, uint64_t bits)
{
    if (!scalar_is_float(type))
        return SCALAR_ORDINARY;
    uint64_t min_normal = UINT64_C(1) << (scalar_types[type].precision - 1);
    uint64_t infinity = scalar_sign_bit(type) - min_normal;
    uint64_t magnitude = bits & (scalar_sign_bit(type) - 1);
    if (magnitude - min_normal < infinity - min_normal)
        return SCALAR_ORDINARY;
    if (magnitude < min_normal)
        return magnitude ? SCALAR_SUBNORMAL : SCALAR_SPECIAL;
    return magnitude > infinity && !(magnitude & min_normal / 2) ? SCALAR_SIGNALLING
                                                                 : SCALAR_SPECIAL;
}

bool scalar_is_nan(ScalarType type, uint64_t bits)
{
    return scalar_is_float(type) && isnan(scalar_decode_double(type, bits));
}

uint64_t scalar_order(ScalarType type, uint64_t bits)
{
    if (scalar_is_float(type) && (bits & scalar_sign_bit(type)))
        return ~bits & scalar_mask(type);
    return scalar_types[type].lowest < 0 ? bits ^ scalar_sign_bit(type) : bits;
}

Real scalar_ulp(ScalarType type, Real high, Real low)
{
    const ScalarInfo *info = &scalar_types[type];
    if (!scalar_is_float(type))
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

Real scalar_round(ScalarType type, Real high, Real low, mpfr_rnd_t rounding)
{
    if (!isfinite(high) || high == 0)
        return high;
    bool negative = high < 0;
    bool away = rounding == (negative ? MPFR_RNDD : MPFR_RNDU);
    Real ulp = scalar_ulp(type, high, low), excess = negative ? -low : low;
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
    if (scalar_is_float(type) && magnitude > scalar_types[type].highest)
        magnitude = rounding == MPFR_RNDN || away ? INFINITY : scalar_types[type].highest;
    return negative ? -magnitude : magnitude;
}
