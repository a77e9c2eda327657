/* OpenCL C's relational functions, and the operators that do the same for floating types. */
#include "suites/vector/calls.h"

#include <math.h>

static VectorType signed_like(VectorType type)
{
    return (VectorType){scalar_signed(scalar_size(type.scalar)), type.width};
}

static bool top_bit(const VectorCall *call, const VectorOperands *x, unsigned operand,
                    unsigned lane)
{
    return x->lanes[operand][lane] & scalar_sign_bit(call->operands[operand].scalar);
}

/* `data` has a letter for each outcome that makes the predicate true. */
static uint64_t truth(const VectorCall *call, char outcome)
{
    if (!strchr(call->data, outcome))
        return 0;
    return call->result.width == 1 ? 1 : scalar_mask(call->result.scalar);
}

static uint64_t compared(const VectorCall *call, const VectorOperands *x, unsigned lane)
{
    double a = scalar_decode_double(call->operands[0].scalar, x->lanes[0][lane]);
    double b = scalar_decode_double(call->operands[1].scalar, x->lanes[1][lane]);
    return truth(call, *(a < b ? "<" : a > b ? ">" : a == b ? "=" : "?"));
}

/* The outcomes are NaN (?), infinite, normal, and zero or subnormal. */
static uint64_t classified(const VectorCall *call, const VectorOperands *x, unsigned lane)
{
    ScalarType type = call->operands[0].scalar;
    double size = fabs(scalar_decode_double(type, x->lanes[0][lane]));
    bool normal = size >= scalar_types[type].min_normal;
    return truth(call, *(isnan(size) ? "?" : isinf(size) ? "i" : normal ? "n" : "z"));
}

static uint64_t sign_tested(const VectorCall *call, const VectorOperands *x, unsigned lane)
{
    return truth(call, top_bit(call, x, 0, lane) ? '-' : '+');
}

static VectorCall predicate(VectorType type, const char *outcomes)
{
    VectorType result = type.width == 1 ? (VectorType){SCALAR_I32, 1} : signed_like(type);
    return (VectorCall){result, {type}, .data = outcomes, .may_flush = true, .signalling = true};
}

static VectorCall comparison(VectorType type, const char *outcomes)
{
    VectorCall call = predicate(type, outcomes);
    call.operands[1] = type;
    call.model = compared;
    return call;
}

static void add_comparison(GPtrArray *calls, const VectorSubject *subject)
{
    VectorCall call = comparison(subject->type, subject->family->data);
    vector_add_call(calls, &call, "%s(a, b)", subject->family->name);
}

static void add_operators(GPtrArray *calls, const VectorSubject *subject)
{
    static const char *const operators[][2] = {{"==", "="},  {"!=", "<>?"}, {"<", "<"},
                                               {"<=", "<="}, {">", ">"},    {">=", ">="}};
    for (size_t i = 0; i < G_N_ELEMENTS(operators); i++) {
        VectorCall call = comparison(subject->type, operators[i][1]);
        vector_add_call(calls, &call, "a %s b", operators[i][0]);
    }
}

static void add_class_test(GPtrArray *calls, const VectorSubject *subject)
{
    VectorCall call = predicate(subject->type, subject->family->data);
    call.model = strchr(call.data, '-') ? sign_tested : classified;
    vector_add_call(calls, &call, "%s(a)", subject->family->name);
}

static uint64_t reduced(const VectorCall *call, const VectorOperands *x,
                        G_GNUC_UNUSED unsigned result_lane)
{
    unsigned set = 0, width = call->operands[0].width;
    for (unsigned lane = 0; lane < width; lane++)
        set += top_bit(call, x, 0, lane);
    return g_str_equal(call->data, "all") ? set == width : set > 0;
}

/* Random lanes would hardly ever leave the answer to one of them. */
static void let_one_lane_decide(const VectorCall *call, VectorOperands *x, unsigned item)
{
    if (item % 3 == 2)
        return;
    uint64_t sign = scalar_sign_bit(call->operands[0].scalar);
    unsigned width = call->operands[0].width, odd_one = item / 3 % (width + 1);
    for (unsigned lane = 0; lane < width; lane++) {
        bool set = (item % 3 == 1) != (lane == odd_one);
        x->lanes[0][lane] = (x->lanes[0][lane] & ~sign) | (set ? sign : 0);
    }
}

static void add_reduction(GPtrArray *calls, const VectorSubject *subject)
{
    const char *name = subject->family->name;
    VectorCall call = {{SCALAR_I32, 1}, {subject->type}, reduced, name, let_one_lane_decide};
    vector_add_call(calls, &call, "%s(a)", name);
}

static uint64_t bits_selected(G_GNUC_UNUSED const VectorCall *call, const VectorOperands *x,
                              unsigned lane)
{
    return (x->lanes[0][lane] & ~x->lanes[2][lane]) | (x->lanes[1][lane] & x->lanes[2][lane]);
}

static void add_bitselect(GPtrArray *calls, const VectorSubject *subject)
{
    VectorType type = subject->type;
    vector_add_call(calls, &(VectorCall){type, {type, type, type}, bits_selected},
                    "bitselect(a, b, c)");
}

/* A scalar condition is true if it is not 0, and a lane if its top bit is set. */
static uint64_t selected(const VectorCall *call, const VectorOperands *x, unsigned lane)
{
    bool second = call->result.width == 1 ? x->lanes[2][0] != 0 : top_bit(call, x, 2, lane);
    return x->lanes[second][lane];
}

static void add_selection(GPtrArray *calls, const VectorSubject *subject)
{
    VectorType type = subject->type;
    VectorCall call = {type, {type, type, signed_like(type)}, selected};
    vector_add_call(calls, &call, "%s", (const char *)subject->family->data);
    call.operands[2].scalar = scalar_unsigned(scalar_size(type.scalar));
    vector_add_call(calls, &call, "%s", (const char *)subject->family->data);
}

#define OF_FLOATS(outcomes) VECTOR_FLOATS, VECTOR_OR_SCALAR, outcomes, .quick_scalar = true
#define SIGNED_TYPES (VECTOR_TYPE(I8) | VECTOR_TYPE(I16) | VECTOR_TYPE(I32) | VECTOR_TYPE(I64))

const VectorFamily vector_relational_families[] = {
    {"isequal", add_comparison, OF_FLOATS("=")},
    {"isnotequal", add_comparison, OF_FLOATS("<>?")},
    {"isgreater", add_comparison, OF_FLOATS(">")},
    {"isgreaterequal", add_comparison, OF_FLOATS(">=")},
    {"isless", add_comparison, OF_FLOATS("<")},
    {"islessequal", add_comparison, OF_FLOATS("<=")},
    {"islessgreater", add_comparison, OF_FLOATS("<>")},
    {"isordered", add_comparison, OF_FLOATS("<=>")},
    {"isunordered", add_comparison, OF_FLOATS("?")},
    {"isfinite", add_class_test, OF_FLOATS("nz")},
    {"isinf", add_class_test, OF_FLOATS("i")},
    {"isnan", add_class_test, OF_FLOATS("?")},
    {"isnormal", add_class_test, OF_FLOATS("n")},
    {"signbit", add_class_test, OF_FLOATS("-")},
    {"compare", add_operators, VECTOR_FLOATS, VECTOR_OR_SCALAR},
    {"any", add_reduction, SIGNED_TYPES, VECTOR_OR_SCALAR},
    {"all", add_reduction, SIGNED_TYPES, VECTOR_OR_SCALAR},
    {"bitselect", add_bitselect, VECTOR_ALL_TYPES, VECTOR_OR_SCALAR},
    {"select", add_selection, VECTOR_ALL_TYPES, VECTOR_OR_SCALAR, "select(a, b, c)"},
    {"conditional", add_selection, VECTOR_ALL_TYPES, VECTOR_WIDTHS, "c ? b : a",
     VECTOR_TYPE(U8) | VECTOR_TYPE(F32)},
    {0},
};
