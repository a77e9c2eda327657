/* The operators on integers, in OpenCL C and in HIP. */
#include "suites/integer/operations.h"

static IntegerValue truth(const IntegerContext *context, bool holds)
{
    return context->is_vector ? -holds : holds;
}

static bool has_quotient(const IntegerTuple *x, IntegerRange range)
{
    return x->b != 0 && !(x->b == -1 && x->a == integer_lowest(range));
}

INTEGER_MODEL(first, x->a)
INTEGER_MODEL(second, x->b)
INTEGER_MODEL(negate, integer_narrow(context->range, -x->a))
INTEGER_MODEL(increment, integer_narrow(context->range, x->a + 1))
INTEGER_MODEL(decrement, integer_narrow(context->range, x->a - 1))
INTEGER_MODEL(add, integer_narrow(context->range, x->a + x->b))
INTEGER_MODEL(subtract, integer_narrow(context->range, x->a - x->b))
INTEGER_MODEL(multiply, integer_narrow(context->range, integer_product(x->a, x->b)))
INTEGER_MODEL(divide, has_quotient(x, context->range) ? x->a / x->b : INTEGER_UNDEFINED)
INTEGER_MODEL(modulo, has_quotient(x, context->range) ? x->a % x->b : INTEGER_UNDEFINED)
INTEGER_MODEL(bit_and, (x->a & x->b))
INTEGER_MODEL(bit_or, x->a | x->b)
INTEGER_MODEL(bit_xor, x->a ^ x->b)
INTEGER_MODEL(bit_not, ~x->a)
INTEGER_MODEL(equal, truth(context, x->a == x->b))
INTEGER_MODEL(not_equal, truth(context, x->a != x->b))
INTEGER_MODEL(less, truth(context, x->a < x->b))
INTEGER_MODEL(less_equal, truth(context, x->a <= x->b))
INTEGER_MODEL(greater, truth(context, x->a > x->b))
INTEGER_MODEL(greater_equal, truth(context, x->a >= x->b))
INTEGER_MODEL(logical_and, truth(context, x->a && x->b))
INTEGER_MODEL(logical_or, truth(context, x->a || x->b))
INTEGER_MODEL(logical_not, truth(context, !x->a))
INTEGER_MODEL(post_increment, increment(x, context) == INTEGER_UNDEFINED ? INTEGER_UNDEFINED : x->a)
INTEGER_MODEL(post_decrement, decrement(x, context) == INTEGER_UNDEFINED ? INTEGER_UNDEFINED : x->a)

/* A vector's lane is chosen by its top bit alone. */
static IntegerValue conditional(const IntegerTuple *x, const IntegerContext *context)
{
    bool holds = context->is_vector ? x->a >> (context->range.bits - 1) & 1 : x->a != 0;
    return holds ? x->b : x->c;
}

/* OpenCL C takes the count's low bits. C++ leaves a count outside the type undefined. */
static bool has_count(const IntegerTuple *x, const IntegerContext *context)
{
    return context->language == LANGUAGE_OPENCL || (x->b >= 0 && x->b < context->range.bits);
}

static IntegerValue shift_left(const IntegerTuple *x, const IntegerContext *context)
{
    IntegerRange range = context->range;
    IntegerValue shifted = x->a * ((IntegerValue)1 << (x->b & (range.bits - 1)));
    if (context->language == LANGUAGE_OPENCL)
        return integer_wrap(range, shifted);
    return has_count(x, context) && x->a >= 0 ? integer_narrow(range, shifted) : INTEGER_UNDEFINED;
}

static IntegerValue shift_right(const IntegerTuple *x, const IntegerContext *context)
{
    return has_count(x, context) ? x->a >> (x->b & (context->range.bits - 1)) : INTEGER_UNDEFINED;
}

/* clang-format off */
#define V OPERAND_VALUE
#define COUNT OPERAND_COUNT

const IntegerOperation integer_operators[] = {
    {"multiply", "$a * $b", multiply, {V, V}, RESULT_PROMOTED, .takes_scalars = true, .is_rewritten = true},
    {"divide", "$a / $b", divide, {V, V}, RESULT_PROMOTED, .takes_scalars = true, .is_rewritten = true},
    {"remainder", "$a % $b", modulo, {V, V}, RESULT_PROMOTED, .takes_scalars = true, .is_rewritten = true},
    {"shift-left", "$a << $b", shift_left, {V, COUNT}, RESULT_PROMOTED, .takes_scalars = true, .is_rewritten = true},
    {"shift-right", "$a >> $b", shift_right, {V, COUNT}, RESULT_PROMOTED, .takes_scalars = true, .is_rewritten = true},
    {"add", "$a + $b", add, {V, V}, RESULT_PROMOTED, .takes_scalars = true},
    {"subtract", "$a - $b", subtract, {V, V}, RESULT_PROMOTED, .takes_scalars = true},
    {"and", "$a & $b", bit_and, {V, V}, RESULT_PROMOTED, .takes_scalars = true},
    {"or", "$a | $b", bit_or, {V, V}, RESULT_PROMOTED, .takes_scalars = true},
    {"xor", "$a ^ $b", bit_xor, {V, V}, RESULT_PROMOTED, .takes_scalars = true},
    {"plus", "+($a)", first, {V}, RESULT_PROMOTED},
    {"negate", "-($a)", negate, {V}, RESULT_PROMOTED},
    {"not", "~$a", bit_not, {V}, RESULT_PROMOTED},
    {"conditional", "$a ? $b : $c", conditional, {V, V, V}, RESULT_PROMOTED},
    {"comma", "((void)$a, $b)", second, {V, V}, RESULT_PROMOTED},
    {"equal", "$a == $b", equal, {V, V}, RESULT_TRUTH, .takes_scalars = true},
    {"not-equal", "$a != $b", not_equal, {V, V}, RESULT_TRUTH, .takes_scalars = true},
    {"less", "$a < $b", less, {V, V}, RESULT_TRUTH, .takes_scalars = true},
    {"less-equal", "$a <= $b", less_equal, {V, V}, RESULT_TRUTH, .takes_scalars = true},
    {"greater", "$a > $b", greater, {V, V}, RESULT_TRUTH, .takes_scalars = true},
    {"greater-equal", "$a >= $b", greater_equal, {V, V}, RESULT_TRUTH, .takes_scalars = true},
    {"logical-and", "$a && $b", logical_and, {V, V}, RESULT_TRUTH, .takes_scalars = true},
    {"logical-or", "$a || $b", logical_or, {V, V}, RESULT_TRUTH, .takes_scalars = true},
    {"logical-not", "!$a", logical_not, {V}, RESULT_TRUTH},
    {"pre-increment", "++x", increment, {V}, RESULT_ASSIGNED},
    {"pre-decrement", "--x", decrement, {V}, RESULT_ASSIGNED},
    {"post-increment", "x++", post_increment, {V}, RESULT_ASSIGNED},
    {"post-decrement", "x--", post_decrement, {V}, RESULT_ASSIGNED},
    {"post-increment-effect", "(x++, x)", increment, {V}, RESULT_ASSIGNED},
    {"post-decrement-effect", "(x--, x)", decrement, {V}, RESULT_ASSIGNED},
    {"add-assign", "x += $b", add, {V, V}, RESULT_ASSIGNED},
    {"subtract-assign", "x -= $b", subtract, {V, V}, RESULT_ASSIGNED},
    {"multiply-assign", "x *= $b", multiply, {V, V}, RESULT_ASSIGNED},
    {"divide-assign", "x /= $b", divide, {V, V}, RESULT_ASSIGNED},
    {"remainder-assign", "x %= $b", modulo, {V, V}, RESULT_ASSIGNED},
    {"and-assign", "x &= $b", bit_and, {V, V}, RESULT_ASSIGNED},
    {"or-assign", "x |= $b", bit_or, {V, V}, RESULT_ASSIGNED},
    {"xor-assign", "x ^= $b", bit_xor, {V, V}, RESULT_ASSIGNED},
    {"shift-left-assign", "x <<= $b", shift_left, {V, COUNT}, RESULT_ASSIGNED},
    {"shift-right-assign", "x >>= $b", shift_right, {V, COUNT}, RESULT_ASSIGNED},
    {NULL},
};
/* clang-format on */
