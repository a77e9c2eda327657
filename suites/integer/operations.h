/* The integer functions and operators, each with its spelling and its model on the host. */
#pragma once

#include "core/numeric/scalar.h"
#include "drivers/driver.h"

/* Holds any value of any integer type as the number that it stands for. */
typedef __int128 IntegerValue;
/* What a model gives where the language promises no result. */
#define INTEGER_UNDEFINED ((IntegerValue)1 << 126)

enum { INTEGER_MAX_OPERANDS = 4 };

/* One lane's operands. */
typedef union {
    IntegerValue at[INTEGER_MAX_OPERANDS];
    struct {
        IntegerValue a, b, c, d;
    };
} IntegerTuple;

typedef struct {
    unsigned bits;
    bool is_signed;
} IntegerRange;

typedef struct {
    IntegerRange range; /* that it computes in: for an operator on scalars, the promoted type */
    bool is_vector;
    Language language;
} IntegerContext;

typedef enum {
    OPERAND_NONE,
    OPERAND_VALUE,      /* of the case's type */
    OPERAND_COUNT,      /* likewise, but a number of bits to shift by */
    OPERAND_24_BITS,    /* likewise, but within 24 bits */
    OPERAND_PACKED,     /* likewise, but four bytes that stand for themselves */
    OPERAND_UNSIGNED,   /* of the unsigned type of that size */
    OPERAND_FIELD,      /* a scalar uint, from 0 to the type's bits */
    OPERAND_ACCUMULATOR /* of the result's type */
} IntegerOperand;

typedef enum {
    RESULT_SAME,
    RESULT_SIGNED,
    RESULT_UNSIGNED,
    RESULT_DOUBLED,
    /* The rest are those of operators, which promote narrow scalars. */
    RESULT_PROMOTED,
    RESULT_TRUTH,
    RESULT_ASSIGNED, /* the expression changes x, which starts as the first operand */
} IntegerResult;

typedef struct {
    const char *name;
    const char *expression; /* with $a to $d for the operands */
    IntegerValue (*model)(const IntegerTuple *x, const IntegerContext *context);
    IntegerOperand operands[INTEGER_MAX_OPERANDS];
    IntegerResult result;
    bool takes_scalars; /* a vector may also be followed by scalars */
    const char *requires;
    unsigned types; /* a bit for each ScalarType, or 0 for all integers */
    bool only_scalar;
    bool is_rewritten; /* an operator that compilers replace when an operand is a constant */
    bool is_bulky;     /* its code is long, so each type gets a kernel of its own */
    const char *label; /* takes the type's place in a case's name */
} IntegerOperation;

/* Ends with a NULL name. */
extern const IntegerOperation integer_functions[], integer_operators[];

static inline IntegerValue integer_highest(IntegerRange range)
{
    return ((IntegerValue)1 << (range.bits - range.is_signed)) - 1;
}

static inline IntegerValue integer_lowest(IntegerRange range)
{
    return range.is_signed ? -integer_highest(range) - 1 : 0;
}

/* The value in the range that has the same low bits. */
static inline IntegerValue integer_wrap(IntegerRange range, IntegerValue value)
{
    uint64_t high = (uint64_t)value << (64 - range.bits);
    if (range.is_signed)
        return (int64_t)high >> (64 - range.bits);
    return high >> (64 - range.bits);
}

/* As in C: an unsigned type wraps, and a signed one must not overflow. */
static inline IntegerValue integer_narrow(IntegerRange range, IntegerValue value)
{
    IntegerValue wrapped = integer_wrap(range, value);
    return range.is_signed && wrapped != value ? INTEGER_UNDEFINED : wrapped;
}

/* Modulo 2^128, which only two unsigned 64-bit values come near. */
static inline IntegerValue integer_product(IntegerValue a, IntegerValue b)
{
    return (IntegerValue)((unsigned __int128)a * (unsigned __int128)b);
}

/* Defines a model that is one expression of `x` and `context`. */
#define INTEGER_MODEL(name, value)                                                                 \
    static IntegerValue name(const IntegerTuple *x, G_GNUC_UNUSED const IntegerContext *context)   \
    {                                                                                              \
        return (value);                                                                            \
    }
