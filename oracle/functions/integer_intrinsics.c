/* HIP's integer intrinsics, from their definitions. The operands arrive extended to 64 bits as
 * their type demands, and the result is cut to its own type. */
#include "oracle/functions/device_functions.h"

#include <glib.h>

typedef struct {
    uint64_t a, b, c;
    unsigned bits;
    bool is_signed;
} Words;

typedef struct {
    uint64_t (*compute)(Words x);
} Definition;

static bool bit(uint64_t word, unsigned index)
{
    return word >> index & 1;
}

static uint64_t count_ones(Words x)
{
    unsigned count = 0;
    for (unsigned i = 0; i < x.bits; i++)
        count += bit(x.a, i);
    return count;
}

static uint64_t count_leading_zeros(Words x)
{
    unsigned count = 0;
    while (count < x.bits && !bit(x.a, x.bits - 1 - count))
        count++;
    return count;
}

static uint64_t find_first_set(Words x)
{
    return __builtin_ffsll((long long)x.a);
}

static uint64_t reverse(Words x)
{
    uint64_t reversed = 0;
    for (unsigned i = 0; i < x.bits; i++)
        reversed = reversed << 1 | bit(x.a, i);
    return reversed;
}

static uint64_t halve_sum(Words x)
{
    return (x.a + x.b) >> 1;
}

static uint64_t halve_sum_upward(Words x)
{
    return (x.a + x.b + 1) >> 1;
}

static uint64_t low_24(uint64_t word, bool is_signed)
{
    return (word & 0xffffff) - (is_signed && bit(word, 23) ? 1 << 24 : 0);
}

static uint64_t multiply_24(Words x)
{
    return low_24(x.a, x.is_signed) * low_24(x.b, x.is_signed);
}

static uint64_t multiply_high(Words x)
{
    return x.is_signed ? (uint64_t)((__int128)(int64_t)x.a * (int64_t)x.b >> x.bits)
                       : (uint64_t)((unsigned __int128)x.a * x.b >> x.bits);
}

static uint64_t add_difference(Words x)
{
    return ((int64_t)x.a < (int64_t)x.b ? x.b - x.a : x.a - x.b) + x.c;
}

static uint64_t permute_bytes(Words x)
{
    uint64_t both = x.b << 32 | x.a, picked = 0;
    for (unsigned i = 0; i < 4; i++)
        picked |= (both >> 8 * (x.c >> 4 * i & 7) & 0xff) << 8 * i;
    return picked;
}

static uint64_t funnel_left(Words x)
{
    return (x.b << 32 | x.a) << (x.c & 31) >> 32;
}

static uint64_t funnel_left_clamped(Words x)
{
    return (x.b << 32 | x.a) << MIN(x.c, 32) >> 32;
}

static uint64_t funnel_right(Words x)
{
    return (x.b << 32 | x.a) >> (x.c & 31);
}

static uint64_t funnel_right_clamped(Words x)
{
    return (x.b << 32 | x.a) >> MIN(x.c, 32);
}

static Real evaluate(const Real *x, const MathOperation *operation, unsigned result)
{
    uint64_t words[3] = {0};
    for (unsigned i = 0; i < operation->input_count; i++)
        words[i] = x[i] < 0 ? (uint64_t)(int64_t)x[i] : (uint64_t)x[i];
    const ScalarInfo *info = &scalar_types[operation->type];
    const Definition *definition = operation->function->data;
    uint64_t bits = definition->compute(
        (Words){words[0], words[1], words[2], 8 * info->size, info->lowest < 0});
    ScalarType type = operation->outputs[result];
    return scalar_decode(type, bits & scalar_mask(type));
}

static int reference(mpfr_ptr y, const MathCall *call)
{
    Real x[3];
    for (unsigned i = 0; i < call->operation->input_count; i++)
        x[i] = mpfr_get_ld(call->x[i], MPFR_RNDN);
    return mpfr_set_ld(y, evaluate(x, call->operation, 0), MPFR_RNDN);
}

static const MathEstimate exact = {.wide = evaluate, .exact = true, .exact_zeros = true};

#define ROW(name, type, letters, result, arguments, function)                                      \
    {                                                                                              \
        name, letters, result, SCALAR_U32,                                                         \
            .reference = reference, .estimate = &exact, .cuda = {0, ROUNDED},                      \
            .cuda_source = CUDA_MATH_API, .hip = "__" name arguments,                              \
            .domain = {{-70, 70}, {-70, 70}, {0, 70}}, .types = TYPE(SCALAR_##type),               \
            .data = &(const Definition){function},                                                 \
    }
#define UNARY(name, type, result, function) ROW(name, type, "t", result, "(a)", function)
#define BINARY(name, type, function) ROW(name, type, "tt", "t", "(a, b)", function)
#define TERNARY(name, type, function) ROW(name, type, "tto", "o", "(a, b, c)", function)

const MathFunction integer_intrinsics[] = {
    UNARY("popc", U32, "i", count_ones),
    UNARY("popcll", U64, "i", count_ones),
    UNARY("clz", I32, "i", count_leading_zeros),
    UNARY("clzll", I64, "i", count_leading_zeros),
    UNARY("ffs", I32, "i", find_first_set),
    UNARY("ffsll", I64, "i", find_first_set),
    UNARY("brev", U32, "t", reverse),
    UNARY("brevll", U64, "t", reverse),
    BINARY("hadd", I32, halve_sum),
    BINARY("uhadd", U32, halve_sum),
    BINARY("rhadd", I32, halve_sum_upward),
    BINARY("urhadd", U32, halve_sum_upward),
    BINARY("mul24", I32, multiply_24),
    BINARY("umul24", U32, multiply_24),
    BINARY("mulhi", I32, multiply_high),
    BINARY("umulhi", U32, multiply_high),
    BINARY("mul64hi", I64, multiply_high),
    BINARY("umul64hi", U64, multiply_high),
    TERNARY("sad", I32, add_difference),
    TERNARY("usad", U32, add_difference),
    /* Only three bits of each selector are documented. */
    ROW("byte_perm", U32, "ttt", "t", "(a, b, c & 0x7777)", permute_bytes),
    TERNARY("funnelshift_l", U32, funnel_left),
    TERNARY("funnelshift_lc", U32, funnel_left_clamped),
    TERNARY("funnelshift_r", U32, funnel_right),
    TERNARY("funnelshift_rc", U32, funnel_right_clamped),
    {0},
};
