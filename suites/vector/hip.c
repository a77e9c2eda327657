/* HIP's vector types, and the functions that pack and unpack a pair of halves. */
#include "suites/vector/calls.h"

static void add_make(GPtrArray *calls, const VectorSubject *subject)
{
    VectorType type = subject->type;
    const char *stem = scalar_types[type.scalar].hip_vector;
    VectorCall call = {type, {type}, vector_picked};
    if (type.width == 1) {
        vector_add_call(calls, &call, "make_%s1(a).x", stem);
        return;
    }
    g_autoptr(GString) members = g_string_new(NULL);
    for (unsigned lane = 0; lane < type.width; lane++) {
        call.picks[lane].lane = type.width - 1 - lane;
        g_string_append_printf(members, "%sa.%c", lane ? ", " : "", "xyzw"[call.picks[lane].lane]);
    }
    vector_add_call(calls, &call, "make_%s%u(%s)", stem, type.width, members->str);
}

static void add_member_assignments(GPtrArray *calls, const VectorSubject *subject)
{
    VectorType type = subject->type;
    for (unsigned member = 0; member < type.width; member++) {
        VectorCall call = {type, {type, {type.scalar, 1}}, vector_picked};
        for (unsigned lane = 0; lane < type.width; lane++) {
            call.picks[lane].operand = lane == member;
            call.picks[lane].lane = lane == member ? 0 : lane;
        }
        vector_add_call(calls, &call, "a.%c = b; a", "xyzw"[member]);
    }
}

/* Small whole numbers, whose sums and products are exact in every type. */
static void make_small(const VectorCall *call, VectorOperands *x, unsigned item)
{
    for (unsigned n = 0; n < 2; n++)
        for (unsigned lane = 0; lane < call->operands[n].width; lane++)
            x->lanes[n][lane] =
                scalar_encode(call->result.scalar, 1 + ((n ? item / 11 : item) + 3 * lane) % 11);
}

static uint64_t computed(const VectorCall *call, const VectorOperands *x, unsigned lane)
{
    ScalarType type = call->result.scalar;
    int a = (int)scalar_decode(type, x->lanes[0][lane]);
    int b = (int)scalar_decode(type, x->lanes[1][lane % call->operands[1].width]);
    char symbol = *(const char *)call->data;
    int64_t result = symbol == '+' ? a + b : symbol == '-' ? a - b : a * b;
    return scalar_is_float(type) ? scalar_encode(type, result) : result & scalar_mask(type);
}

static void add_arithmetic(GPtrArray *calls, const VectorSubject *subject)
{
    static const char *const symbols[] = {"+", "-", "*"};
    VectorType type = subject->type;
    for (size_t i = 0; i < G_N_ELEMENTS(symbols); i++) {
        VectorCall call = {type, {type, type}, computed, symbols[i], make_small};
        vector_add_call(calls, &call, "a %s b", symbols[i]);
        vector_add_call(calls, &call, "a %s= b; a", symbols[i]);
        call.operands[1].width = 1;
        vector_add_call(calls, &call, "a %s b", symbols[i]);
    }
}

typedef struct {
    VectorType result;
    unsigned operand_count;
    const char *lanes; /* for each of the result's, its operand and its lane there */
} VectorPacking;

static uint64_t converted(const VectorCall *call, const VectorOperands *x, unsigned lane)
{
    return scalar_encode(call->result.scalar,
                         scalar_decode(call->operands[0].scalar, vector_picked(call, x, lane)));
}

/* Random floats are mostly beyond a half's range. These lie among its normal numbers, and every
 * other one halfway between two. */
static void bring_near_halves(G_GNUC_UNUSED const VectorCall *call, VectorOperands *x,
                              unsigned item)
{
    uint64_t *bits = &x->lanes[0][0];
    if (scalar_classify(SCALAR_F32, *bits) != SCALAR_ORDINARY)
        return;
    *bits = (*bits & 0x807fffff) | (uint64_t)(127 - 14 + item % 30) << 23;
    if (item / 30 % 2)
        *bits = (*bits & ~UINT64_C(0x1fff)) | 0x1000;
}

static void add_packing(GPtrArray *calls, const VectorSubject *subject)
{
    const VectorPacking *packing = subject->family->data;
    bool converts = packing->result.scalar != subject->type.scalar;
    VectorCall call = {packing->result, .model = converts ? converted : vector_picked,
                       .shape = subject->type.scalar == SCALAR_F32 ? bring_near_halves : NULL,
                       .may_flush = converts};
    for (unsigned n = 0; n < packing->operand_count; n++)
        call.operands[n] = subject->type;
    for (size_t lane = 0; lane < call.result.width; lane++) {
        call.picks[lane].operand = packing->lanes[2 * lane] - 'a';
        call.picks[lane].lane = packing->lanes[2 * lane + 1] - '0';
    }
    vector_add_call(calls, &call, "__%s(a%s)", subject->family->name,
                    packing->operand_count == 2 ? ", b" : "");
}

#define PACKING(from, from_width, operand_count, to, to_width, lanes)                              \
    add_packing, VECTOR_TYPE(from), VECTOR_WIDTH(from_width),                                      \
        &(const VectorPacking){{SCALAR_##to, to_width}, operand_count, lanes}, .needs = CAP_FP16

const VectorFamily vector_hip_families[] = {
    {"make", add_make, VECTOR_HIP_TYPES, VECTOR_HIP_WIDTHS | VECTOR_WIDTH(1)},
    {"member", add_member_assignments, VECTOR_HIP_TYPES, VECTOR_HIP_WIDTHS},
    {"arithmetic", add_arithmetic, VECTOR_HIP_TYPES, VECTOR_HIP_WIDTHS, .not_in_cuda = true},
    {"float2half2_rn", PACKING(F32, 1, 1, F16, 2, "a0a0")},
    {"low2float", PACKING(F16, 2, 1, F32, 1, "a0")},
    {"high2float", PACKING(F16, 2, 1, F32, 1, "a1")},
    {"low2half", PACKING(F16, 2, 1, F16, 1, "a0")},
    {"high2half", PACKING(F16, 2, 1, F16, 1, "a1")},
    {"low2half2", PACKING(F16, 2, 1, F16, 2, "a0a0")},
    {"high2half2", PACKING(F16, 2, 1, F16, 2, "a1a1")},
    {"lowhigh2highlow", PACKING(F16, 2, 1, F16, 2, "a1a0")},
    {"lows2half2", PACKING(F16, 2, 2, F16, 2, "a0b0")},
    {"highs2half2", PACKING(F16, 2, 2, F16, 2, "a1b1")},
    {"halves2half2", PACKING(F16, 1, 2, F16, 2, "a0b0")},
    {"half2half2", PACKING(F16, 1, 1, F16, 2, "a0a0")},
    {0},
};
