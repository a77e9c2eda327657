/* Operands for one call. Random values would hide a lane that a vote or a minimum leaves out, so in
 * three trials of four a single lane decides the result, and that lane walks through the team. */
#include "suites/group/model.h"

#include "core/numeric/random.h"

#include <math.h>

typedef struct {
    const GroupCall *call;
    GroupLane **callers;
    unsigned count;
    GroupLane *decider; /* or NULL */
    uint64_t *random;
} OperandDraw;

static bool one_in(const OperandDraw *draw, unsigned n)
{
    return random_below(draw->random, n) == 0;
}

static uint64_t edge_value(const OperandDraw *draw)
{
    ScalarType type = draw->call->type;
    const ScalarInfo *info = &scalar_types[type];
    if (scalar_is_float(type)) {
        /* No -0, since min and max may take either zero. */
        const Real edges[] = {0,        info->lowest, info->highest, info->min_normal,
                              INFINITY, -INFINITY};
        return scalar_encode(type, edges[random_below(draw->random, G_N_ELEMENTS(edges))]);
    }
    const uint64_t edges[] = {0, 1, scalar_sign_bit(type) - 1, scalar_sign_bit(type),
                              scalar_mask(type)};
    return edges[random_below(draw->random, G_N_ELEMENTS(edges))];
}

static uint64_t any_value(const OperandDraw *draw)
{
    return one_in(draw, 8) ? edge_value(draw) : group_random_value(draw->call->type, draw->random);
}

static uint64_t random_bit(const OperandDraw *draw)
{
    ScalarType type = draw->call->type;
    /* Flipping a bit of its fraction leaves a normal number normal. */
    unsigned bits = scalar_is_float(type) ? (unsigned)scalar_types[type].precision - 1
                                          : 8 * (unsigned)scalar_size(type);
    return UINT64_C(1) << random_below(draw->random, bits);
}

/* Whole numbers up to this are exact, and do not overflow. */
static uint64_t exact_limit(ScalarType type)
{
    return scalar_is_float(type) ? UINT64_C(1) << scalar_types[type].precision
                                 : scalar_sign_bit(type) - 1;
}

static uint64_t with_any_sign(const OperandDraw *draw, Real magnitude)
{
    return scalar_encode(draw->call->type,
                         magnitude > 0 && one_in(draw, 2) ? -magnitude : magnitude);
}

static bool wraps(ScalarType type)
{
    return !scalar_is_float(type) && !scalar_is_signed(type);
}

/* The magnitudes add up to no more than the limit, so every order of adding gives the same. */
static void choose_terms(const OperandDraw *draw)
{
    ScalarType type = draw->call->type;
    uint64_t left = exact_limit(type), most = left / draw->count + 1;
    Real scale = scalar_is_float(type) ? ldexpl(1, -(int)random_below(draw->random, 8)) : 1;
    for (unsigned i = 0; i < draw->count; i++) {
        uint64_t magnitude = random_next(draw->random) % (MIN(most, left) + 1);
        left -= magnitude;
        draw->callers[i]->x[0] =
            wraps(type) ? any_value(draw) : with_any_sign(draw, (Real)magnitude * scale);
    }
}

static void choose_factors(const OperandDraw *draw)
{
    ScalarType type = draw->call->type;
    uint64_t left = exact_limit(type);
    unsigned start = random_below(draw->random, draw->count);
    for (unsigned i = 0; i < draw->count; i++) {
        uint64_t magnitude = 1 + random_below(draw->random, MIN(left, 7));
        left /= magnitude;
        /* Even factors would soon leave only zeros. */
        draw->callers[(start + i) % draw->count]->x[0] =
            wraps(type) ? any_value(draw) | 1 : with_any_sign(draw, (Real)magnitude);
    }
}

static void choose_contenders(const OperandDraw *draw)
{
    ScalarType type = draw->call->type;
    bool least = draw->call->function->op == GROUP_MIN;
    bool all_alike = !draw->decider && one_in(draw, 3);
    uint64_t edge = edge_value(draw);
    /* Values that differ only in their low half show a comparison of the wrong width. */
    uint64_t fixed = one_in(draw, 3) ? ~(scalar_mask(type) >> 4 * scalar_size(type)) : 0;
    uint64_t base = group_random_value(type, draw->random);
    GroupLane *best = draw->callers[0];
    for (unsigned i = 0; i < draw->count; i++) {
        GroupLane *lane = draw->callers[i];
        uint64_t ordinary = (base & fixed) | (group_random_value(type, draw->random) & ~fixed);
        lane->x[0] = draw->decider ? ordinary : all_alike ? edge : any_value(draw);
        if ((scalar_order(type, lane->x[0]) < scalar_order(type, best->x[0])) == least)
            best = lane;
    }
    if (draw->decider) {
        uint64_t winner = best->x[0];
        best->x[0] = draw->decider->x[0];
        draw->decider->x[0] = winner;
    }
}

/* Few bits differ from the identity, or else `and` would always give 0. */
static void choose_bits(const OperandDraw *draw)
{
    uint64_t identity = draw->call->function->op == GROUP_AND ? scalar_mask(draw->call->type) : 0;
    for (unsigned i = 0; i < draw->count; i++) {
        GroupLane *lane = draw->callers[i];
        lane->x[0] = identity ^ (lane == draw->decider               ? any_value(draw)
                                 : one_in(draw, draw->count / 4 + 1) ? random_bit(draw)
                                                                     : 0);
    }
}

/* Anything but 0 is true, such as a number whose low byte is 0. */
static void choose_predicates(const OperandDraw *draw)
{
    const GroupFunction *function = draw->call->function;
    bool usual = draw->decider && group_function_folds(function) ? function->op == GROUP_LOGICAL_AND
                                                                 : one_in(draw, 2);
    /* Every lane decides a parity or a count anyway. */
    bool all_decide = function->op == GROUP_LOGICAL_XOR || !group_function_folds(function);
    bool mixed = (all_decide || !draw->decider) && one_in(draw, 2), only_ones = one_in(draw, 2);
    for (unsigned i = 0; i < draw->count; i++) {
        GroupLane *lane = draw->callers[i];
        bool truth = mixed ? one_in(draw, 2) : usual != (lane == draw->decider);
        lane->x[0] = !truth || only_ones ? truth
                     : one_in(draw, 4)   ? scalar_mask(draw->call->type)
                                         : random_bit(draw);
    }
}

static void choose_near_equals(const OperandDraw *draw)
{
    uint64_t base = group_random_value(draw->call->type, draw->random);
    const uint64_t others[] = {base ^ random_bit(draw), base ^ random_bit(draw), base,
                               group_random_value(draw->call->type, draw->random)};
    bool mixed = !draw->decider && one_in(draw, 2);
    for (unsigned i = 0; i < draw->count; i++)
        draw->callers[i]->x[0] = draw->callers[i] == draw->decider ? others[0]
                                 : mixed ? others[random_below(draw->random, G_N_ELEMENTS(others))]
                                         : base;
}

/* Bits past the largest sub-group must be ignored. OpenCL C and SPIR-V differ on those of the lanes
 * that a partial sub-group lacks, so they are 0. One bit is always set, for the searches. */
static void choose_masks(const OperandDraw *draw)
{
    const GroupCall *call = draw->call;
    for (unsigned i = 0; i < draw->count; i++) {
        uint64_t *words = draw->callers[i]->x;
        if (i && (call->function->action == GROUP_OWN_BIT || call->trial % 2)) {
            memcpy(words, draw->callers[0]->x, sizeof draw->callers[0]->x);
            continue;
        }
        bool sparse = one_in(draw, 2);
        for (unsigned word = 0; word < GROUP_MASK_BITS / 32; word++)
            words[word] = (uint32_t)random_next(draw->random);
        for (unsigned bit = sparse ? 0 : call->size; bit < call->max_size; bit++)
            words[bit / 32] &= ~(UINT64_C(1) << bit % 32);
        unsigned bit = random_below(draw->random, call->size);
        words[bit / 32] |= UINT64_C(1) << bit % 32;
    }
}

static void choose_cargo(const OperandDraw *draw)
{
    for (unsigned i = 0; i < draw->count; i++)
        for (unsigned part = 0; part < draw->call->width; part++)
            draw->callers[i]->x[part] =
                one_in(draw, 32) ? scalar_sign_bit(draw->call->type) : any_value(draw);
}

static void choose_values(const OperandDraw *draw)
{
    static void (*const by_operator[])(const OperandDraw *) = {
        [GROUP_ADD] = choose_terms,
        [GROUP_MIN] = choose_contenders,
        [GROUP_MAX] = choose_contenders,
        [GROUP_MUL] = choose_factors,
        [GROUP_AND] = choose_bits,
        [GROUP_OR] = choose_bits,
        [GROUP_XOR] = choose_cargo,
        [GROUP_LOGICAL_AND] = choose_predicates,
        [GROUP_LOGICAL_OR] = choose_predicates,
        [GROUP_LOGICAL_XOR] = choose_predicates,
    };
    const GroupFunction *function = draw->call->function;
    GroupAction action = function->action;
    if (group_function_folds(function))
        by_operator[function->op](draw);
    else if (group_function_takes_mask(function))
        choose_masks(draw);
    else if (action == GROUP_COUNT || action == GROUP_BALLOT)
        choose_predicates(draw);
    else if (action == GROUP_ALL_EQUAL || action == GROUP_MATCH_ANY || action == GROUP_MATCH_ALL)
        choose_near_equals(draw);
    else
        choose_cargo(draw);
}

static unsigned lane_of_caller(const OperandDraw *draw, unsigned index)
{
    return (unsigned)(draw->callers[index % draw->count] - draw->call->lanes);
}

static void choose_broadcaster(const OperandDraw *draw)
{
    const GroupCall *call = draw->call;
    size_t source = lane_of_caller(draw, call->trial);
    size_t row = call->function->traits & GROUP_WHOLE ? call->extent[0] : call->size;
    for (GroupLane *lane = call->lanes; lane < call->lanes + call->size; lane++) {
        lane->a = source % row;
        lane->b = source / row % call->extent[1];
        lane->c = source / row / call->extent[1];
    }
}

static void choose_lanes(const OperandDraw *draw)
{
    const GroupCall *call = draw->call;
    GroupAction action = call->function->action;
    unsigned traits = call->function->traits, span = call->max_size, log_span = 0;
    if (traits & (GROUP_CLUSTERED | GROUP_SEGMENTED)) {
        unsigned most =
            g_bit_storage(traits & GROUP_CLUSTERED ? MIN(span, GROUP_LARGEST_CLUSTER) : span) - 1;
        log_span = one_in(draw, 4) ? most : random_below(draw->random, most + 1);
        span = 1U << log_span;
    }
    bool uniform = action == GROUP_ROTATE || one_in(draw, 2);
    bool names_caller =
        (action == GROUP_SHUFFLE && !(traits & GROUP_SEGMENTED)) || action == GROUP_BIT;
    uint32_t a = 0;
    for (unsigned i = 0; i < call->size; i++) {
        if (!i || !uniform)
            a = names_caller ? lane_of_caller(draw, random_below(draw->random, draw->count))
                             : random_below(draw->random, one_in(draw, 2) ? MIN(span, 4) : span);
        call->lanes[i].a = a;
        call->lanes[i].b = log_span;
    }
}

void group_choose_operands(GroupCall *call, uint64_t *random)
{
    g_autofree GroupLane **callers = g_new(GroupLane *, call->size);
    OperandDraw draw = {call, callers};
    draw.random = random;
    for (unsigned i = 0; i < call->size; i++)
        if (call->lanes[i].calls)
            callers[draw.count++] = &call->lanes[i];
    if (!draw.count)
        return;
    if (call->trial % 4)
        draw.decider = callers[draw.count - 1 - (call->trial - call->trial / 4 - 1) % draw.count];
    choose_values(&draw);
    (call->function->action == GROUP_BROADCAST ? choose_broadcaster : choose_lanes)(&draw);
}
