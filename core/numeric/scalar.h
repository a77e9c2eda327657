/* The scalar types that kernels compute in. A value travels as its bits, zero-extended. */
#pragma once

#include "core/base/capability.h"
#include "core/base/error.h"

#include <float.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>

#include <mpfr.h>

/* Holds every value of every type exactly, with 11 bits or more beyond a double's. */
typedef long double Real;
_Static_assert(LDBL_MANT_DIG >= 64 && LDBL_MAX_EXP >= 16384, "long double is too narrow");

typedef enum {
    SCALAR_F16,
    SCALAR_F32,
    SCALAR_F64,
    SCALAR_I8,
    SCALAR_U8,
    SCALAR_I16,
    SCALAR_U16,
    SCALAR_I32,
    SCALAR_U32,
    SCALAR_I64,
    SCALAR_U64,
    SCALAR_COUNT,
} ScalarType;
enum { SCALAR_FLOAT_COUNT = SCALAR_F64 + 1 };

/* As in case names and case files, such as "f32". It ends with NULL. */
extern const char *const scalar_names[];
/* i8, u8, i16 and so on, then the floating types: the order of most families of cases. */
extern const ScalarType scalar_integers_first[SCALAR_COUNT];

typedef struct {
    const char *opencl, *hip; /* its spelling, after the language's prelude */
    const char *hip_vector;   /* the stem of HIP's vectors; OpenCL C's is `opencl` */
    Capability capability;    /* that arithmetic in it needs, or 0 */
    unsigned size;            /* in bytes */
    Real lowest, highest;     /* finite */
    /* The rest is for floating point. */
    int precision, max_exponent;
    double min_normal, epsilon;
    Real overflow; /* what would follow `highest` if the range went on */
} ScalarInfo;
extern const ScalarInfo scalar_types[SCALAR_COUNT];

static inline bool scalar_is_float(ScalarType type)
{
    return type <= SCALAR_F64;
}

static inline bool scalar_is_signed(ScalarType type)
{
    return !scalar_is_float(type) && scalar_types[type].lowest < 0;
}

static inline size_t scalar_size(ScalarType type)
{
    return scalar_types[type].size;
}

/* The integer type of 1, 2, 4 or 8 bytes. */
ScalarType scalar_signed(size_t size);
ScalarType scalar_unsigned(size_t size);

static inline uint64_t scalar_sign_bit(ScalarType type)
{
    return UINT64_C(1) << (8 * scalar_types[type].size - 1);
}

static inline uint64_t scalar_mask(ScalarType type)
{
    return 2 * scalar_sign_bit(type) - 1;
}

/* The array need not be aligned. Constant sizes keep each copy to one instruction. */
static inline uint64_t scalar_load(ScalarType type, const void *array, size_t index)
{
    const uint8_t *bytes = array;
    uint64_t bits = 0;
    switch (scalar_types[type].size) {
    case 1:
        return bytes[index];
    case 2:
        memcpy(&bits, bytes + 2 * index, 2);
        break;
    case 4:
        memcpy(&bits, bytes + 4 * index, 4);
        break;
    default:
        memcpy(&bits, bytes + 8 * index, 8);
    }
    return bits;
}

static inline void scalar_store(ScalarType type, void *array, size_t index, uint64_t bits)
{
    uint8_t *bytes = array;
    switch (scalar_types[type].size) {
    case 1:
        bytes[index] = bits;
        break;
    case 2:
        memcpy(bytes + 2 * index, &bits, 2);
        break;
    case 4:
        memcpy(bytes + 4 * index, &bits, 4);
        break;
    default:
        memcpy(bytes + 8 * index, &bits, 8);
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

Real scalar_decode(ScalarType type, uint64_t bits);
/* Exact but for 64-bit integers. */
double scalar_decode_double(ScalarType type, uint64_t bits);
/* Rounds to nearest; an integer type truncates and saturates. */
uint64_t scalar_encode(ScalarType type, Real value);

typedef enum { SCALAR_ORDINARY, SCALAR_SUBNORMAL, SCALAR_SPECIAL, SCALAR_SIGNALLING } ScalarClass;
/* Zeros, infinities and quiet NaNs are special. Every integer is ordinary. */
ScalarClass scalar_classify(ScalarType type, uint64_t bits);

bool scalar_is_nan(ScalarType type, uint64_t bits);
/* A key that sorts as the values do, with -0 below +0. */
uint64_t scalar_order(ScalarType type, uint64_t bits);

/* The next two take the number `high + low`, where `low` is too small to change `high`. */

/* As the OpenCL specification defines it: at a power of two, the gap below. 1 for integers. */
Real scalar_ulp(ScalarType type, Real high, Real low);
/* An integer type's range is not applied. */
Real scalar_round(ScalarType type, Real high, Real low, mpfr_rnd_t rounding);

/* Reads a number as C or YAML writes it. */
bool scalar_parse(ScalarType type, const char *text, uint64_t *bits, GError **error);
/* "1.5 (0x1.8p+0)", "-3", or for an unsigned type "0x00ff". */
char *scalar_text(ScalarType type, uint64_t bits);
/* Hexadecimal floating point, or a decimal integer. */
char *scalar_exact_text(ScalarType type, uint64_t bits);
