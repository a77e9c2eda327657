/* What moves lanes about in OpenCL C: shuffles, swizzles, literals and as_type. */
#include "suites/vector/calls.h"

static const unsigned widths[] = {1, 2, 3, 4, 8, 16};

static const char *spelling(ScalarType scalar, unsigned width)
{
    return vector_spelling((VectorType){scalar, width}, LANGUAGE_OPENCL);
}

/* A fixed order of `count` lanes, in which none comes twice before all have come. */
static unsigned scrambled(unsigned index, unsigned count)
{
    return (count - 1 + index * 11) % count;
}

static unsigned shuffle_source_count(const VectorCall *call)
{
    return g_str_equal(call->data, "shuffle2") ? 2 : 1;
}

static uint64_t shuffled(const VectorCall *call, const VectorOperands *x, unsigned lane)
{
    uint64_t sources = shuffle_source_count(call), width = call->operands[0].width;
    uint64_t index = x->lanes[sources][lane] % (sources * width);
    return x->lanes[index / width][index % width];
}

/* Each lane takes every index, with and without higher bits, which must be ignored. */
static void try_every_index(const VectorCall *call, VectorOperands *x, unsigned item)
{
    uint64_t sources = shuffle_source_count(call), count = sources * call->operands[0].width;
    unsigned round = item / count;
    for (unsigned lane = 0; lane < call->result.width; lane++) {
        uint64_t *mask = &x->lanes[sources][lane];
        *mask = (round % 2 ? *mask & ~(count - 1) : 0) | (item + lane * (round / 2)) % count;
    }
}

static void add_shuffles(GPtrArray *calls, const VectorSubject *subject)
{
    const char *name = subject->family->name;
    VectorType type = subject->type, mask = {scalar_unsigned(scalar_size(type.scalar)), type.width};
    VectorCall call = {type, .model = shuffled, .data = name, .shape = try_every_index};
    unsigned sources = shuffle_source_count(&call);
    for (unsigned width = 2; width <= VECTOR_MAX_WIDTH; width *= 2) {
        call.operands[0] = call.operands[1] = (VectorType){type.scalar, width};
        call.operands[sources] = mask;
        vector_add_call(calls, &call, "%s(a, b%s)", name, sources == 2 ? ", c" : "");
    }

    /* A compiler turns a constant mask into other instructions. */
    VectorCall fixed = {type, {type, {type.scalar, sources == 2 ? type.width : 0}}, vector_picked};
    g_autoptr(GString) indices = g_string_new(NULL);
    for (unsigned lane = 0; lane < type.width; lane++) {
        unsigned index = scrambled(lane, sources * type.width);
        fixed.picks[lane].operand = index / type.width;
        fixed.picks[lane].lane = index % type.width;
        g_string_append_printf(indices, "%s%u", lane ? ", " : "", index);
    }
    vector_add_call(calls, &fixed, "%s(a, %s(%s)(%s))", name, sources == 2 ? "b, " : "",
                    spelling(mask.scalar, mask.width), indices->str);
}

/* Reads the lanes that `suffix` names, and assigns to them if none comes twice. */
static void add_swizzle(GPtrArray *calls, VectorType type, const char *suffix,
                        const unsigned *lanes, unsigned count)
{
    VectorType part = {type.scalar, count};
    VectorCall read = {part, {type}, vector_picked}, write = {type, {type, part}, vector_picked};
    for (unsigned lane = 0; lane < type.width; lane++)
        write.picks[lane].lane = lane;
    for (unsigned i = 0; i < count; i++) {
        read.picks[i].lane = lanes[i];
        write.picks[lanes[i]].operand = 1;
        write.picks[lanes[i]].lane = i;
    }
    vector_add_call(calls, &read, "a.%s", suffix);
    if (count <= type.width)
        vector_add_call(calls, &write, "a.%s = b; a", suffix);
}

static void add_named_lanes(GPtrArray *calls, VectorType type, const char *prefix,
                            const char *letters, unsigned count)
{
    g_autoptr(GString) suffix = g_string_new(prefix);
    unsigned lanes[VECTOR_MAX_WIDTH];
    for (unsigned i = 0; i < count; i++) {
        lanes[i] = scrambled(i, type.width);
        g_string_append_c(suffix, letters[lanes[i]]);
    }
    add_swizzle(calls, type, suffix->str, lanes, count);
}

static void add_swizzles(GPtrArray *calls, const VectorSubject *subject)
{
    VectorType type = subject->type;
    unsigned half = (type.width + 1) / 2, lanes[VECTOR_MAX_WIDTH];
    const struct {
        const char *suffix;
        unsigned first, step;
    } halves[] = {{"lo", 0, 1}, {"even", 0, 2}, {"hi", half, 1}, {"odd", 1, 2}};
    /* Of three lanes, .hi and .odd end with an undefined one. */
    for (size_t h = 0; h < (type.width == 3 ? 2 : G_N_ELEMENTS(halves)); h++) {
        for (unsigned i = 0; i < half; i++)
            lanes[i] = halves[h].first + i * halves[h].step;
        add_swizzle(calls, type, halves[h].suffix, lanes, half);
    }
    for (size_t i = 0; i < G_N_ELEMENTS(widths); i++) {
        if (type.width <= 4 && widths[i] <= 4 && i % 2)
            add_named_lanes(calls, type, "", "xyzw", widths[i]);
        else
            add_named_lanes(calls, type, "s", i % 2 ? "0123456789abcdef" : "0123456789ABCDEF",
                            widths[i]);
    }
}

static void add_literals(GPtrArray *calls, const VectorSubject *subject)
{
    static const unsigned parts[][VECTOR_MAX_OPERANDS] = {
        {1, 1},    {2, 1}, {1, 2},    {2, 2},    {3, 1}, {1, 3},
        {1, 2, 1}, {4, 4}, {3, 2, 3}, {1, 4, 3}, {8, 8}, {4, 8, 4}};
    VectorType type = subject->type;
    const char *name = spelling(type.scalar, type.width);
    for (size_t i = 0; i < G_N_ELEMENTS(parts); i++) {
        VectorCall call = {type, .model = vector_picked};
        unsigned filled = 0;
        for (unsigned n = 0; n < VECTOR_MAX_OPERANDS; n++) {
            call.operands[n] = (VectorType){type.scalar, parts[i][n]};
            for (unsigned lane = 0; lane < parts[i][n]; lane++, filled++) {
                call.picks[filled].operand = n;
                call.picks[filled].lane = lane;
            }
        }
        if (filled == type.width)
            vector_add_call(calls, &call, "(%s)(a, b%s)", name, parts[i][2] ? ", c" : "");
    }

    VectorCall scalars = {type, {type}, vector_picked};
    g_autoptr(GString) list = g_string_new(NULL);
    for (unsigned lane = 0; lane < type.width; lane++) {
        scalars.picks[lane].lane = scrambled(lane, type.width);
        g_string_append_printf(list, "%sa.s%x", lane ? ", " : "", scrambled(lane, type.width));
    }
    vector_add_call(calls, &scalars, "(%s)(%s)", name, list->str);
    vector_add_call(calls, &(VectorCall){type, {{type.scalar, 1}}, vector_picked}, "(%s)(a)", name);
}

/* Between different numbers of lanes the result is the implementation's, except from four to three.
 */
static void add_reinterpretations(GPtrArray *calls, const VectorSubject *subject)
{
    VectorType type = subject->type;
    VectorCall call = {type, .model = vector_picked};
    for (unsigned lane = 0; lane < type.width; lane++)
        call.picks[lane].lane = lane;
    for (ScalarType from = 0; from < SCALAR_COUNT; from++) {
        if (scalar_size(from) != scalar_size(type.scalar))
            continue;
        for (unsigned width = type.width; width <= (type.width == 3 ? 4 : type.width); width++) {
            call.operands[0] = (VectorType){from, width};
            vector_add_call(calls, &call, "as_%s(a)", spelling(type.scalar, type.width));
        }
    }
}

/* The compiler itself does these, and its instructions do not tell signed from unsigned. */
#define SOME_TYPES (VECTOR_FLOATS | VECTOR_TYPE(I8) | VECTOR_TYPE(U16) | VECTOR_TYPE(I32))

const VectorFamily vector_lane_families[] = {
    {"shuffle", add_shuffles, VECTOR_ALL_TYPES, VECTOR_EVEN_WIDTHS},
    {"shuffle2", add_shuffles, VECTOR_ALL_TYPES, VECTOR_EVEN_WIDTHS},
    {"swizzle", add_swizzles, VECTOR_ALL_TYPES, VECTOR_WIDTHS, .quick_types = SOME_TYPES},
    {"literal", add_literals, VECTOR_ALL_TYPES, VECTOR_WIDTHS, .quick_types = SOME_TYPES},
    {"as_type", add_reinterpretations, VECTOR_ALL_TYPES, VECTOR_OR_SCALAR},
    {0},
};
