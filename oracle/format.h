/* The number formats that kernels compute in. A value travels as its bits, zero-extended. */
#pragma once

#include <float.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>

#include <mpfr.h>

/* Holds every value of every format exactly, with 11 bits or more beyond a double's. */
typedef long double Real;
_Static_assert(LDBL_MANT_DIG >= 64 && LDBL_MAX_EXP >= 16384, "long double is too narrow");

typedef enum {
    FORMAT_F16,
    FORMAT_F32,
    FORMAT_F64,
    FORMAT_I8,
    FORMAT_U8,
    FORMAT_I16,
    FORMAT_U16,
    FORMAT_I32,
    FORMAT_U32,
    FORMAT_I64,
    FORMAT_U64,
    FORMAT_COUNT,
} Format;
enum { FLOAT_FORMAT_COUNT = FORMAT_F64 + 1 };

typedef struct {
    const char *name;         /* as in a case's name */
    const char *opencl, *hip; /* the scalar type */
    unsigned size;            /* in bytes */
    Real lowest, highest;     /* finite */
    /* The rest is for floating point. */
    int precision, max_exponent;
    double min_normal, epsilon;
    Real overflow; /* what would follow `highest` if the range went on */
} FormatInfo;
extern const FormatInfo formats[FORMAT_COUNT];

static inline bool format_is_float(Format format)
{
    return format <= FORMAT_F64;
}

static inline uint64_t format_sign_bit(Format format)
{
    return UINT64_C(1) << (8 * formats[format].size - 1);
}

static inline uint64_t format_mask(Format format)
{
    return 2 * format_sign_bit(format) - 1;
}

static inline uint64_t format_load(Format format, const void *array, size_t index)
{
    switch (formats[format].size) {
    case 1:
        return ((const uint8_t *)array)[index];
    case 2:
        return ((const uint16_t *)array)[index];
    case 4:
        return ((const uint32_t *)array)[index];
    default:
        return ((const uint64_t *)array)[index];
    }
}

static inline void format_store(Format format, void *array, size_t index, uint64_t bits)
{
    switch (formats[format].size) {
    case 1:
        ((uint8_t *)array)[index] = bits;
        break;
    case 2:
        ((uint16_t *)array)[index] = bits;
        break;
    case 4:
        ((uint32_t *)array)[index] = bits;
        break;
    default:
        ((uint64_t *)array)[index] = bits;
    }
}

static inline double double_from_bits(uint64_t bits)
{
    double value;
    memcpy(&value, &bits, sizeof value);
    return value;
}

static inline uint64_t double_to_bits(double value)
{
    uint64_t bits;
    memcpy(&bits, &value, sizeof bits);
    return bits;
}

Real format_decode(Format format, uint64_t bits);
/* Exact but for 64-bit integers. */
double format_decode_double(Format format, uint64_t bits);
/* Rounds to nearest; an integer format truncates and saturates. */
uint64_t format_encode(Format format, Real value);

typedef enum { VALUE_ORDINARY, VALUE_SUBNORMAL, VALUE_SPECIAL, VALUE_SIGNALLING } ValueKind;
/* Zeros, infinities and quiet NaNs are special. Every integer is ordinary. */
ValueKind format_classify(Format format, uint64_t bits);

/* The next two take the number `high + low`, where `low` is too small to change `high`. */

/* As the OpenCL specification defines it: at a power of two, the gap below. 1 for integers. */
Real format_ulp(Format format, Real high, Real low);
/* An integer format's range is not applied. */
Real format_round(Format format, Real high, Real low, mpfr_rnd_t rounding);

/* Hexadecimal floating point, or a decimal integer. */
char *format_text(Format format, uint64_t bits);
