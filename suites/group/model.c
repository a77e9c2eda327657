#include "suites/group/model.h"

#include <math.h>

static uint64_t identity(GroupOperator op, ScalarType type)
{
    switch (op) {
    case GROUP_MIN:
        return scalar_encode(type, scalar_is_float(type) ? INFINITY : scalar_types[type].highest);
    case GROUP_MAX:
        return scalar_encode(type, scalar_is_float(type) ? -INFINITY : scalar_types[type].lowest);
    case GROUP_MUL:
    case GROUP_LOGICAL_AND:
        return scalar_encode(type, 1);
    case GROUP_AND:
        return scalar_mask(type);
    default:
        return 0;
    }
}

static uint64_t combine(GroupOperator op, ScalarType type, uint64_t p, uint64_t q)
{
    switch (op) {
    case GROUP_ADD:
        return scalar_is_float(type)
                   ? scalar_encode(type, scalar_decode(type, p) + scalar_decode(type, q))
                   : (p + q) & scalar_mask(type);
    case GROUP_MUL:
        return scalar_is_float(type)
                   ? scalar_encode(type, scalar_decode(type, p) * scalar_decode(type, q))
                   : p * q & scalar_mask(type);
    case GROUP_MIN:
        return scalar_order(type, p) < scalar_order(type, q) ? p : q;
    case GROUP_MAX:
        return scalar_order(type, p) > scalar_order(type, q) ? p : q;
    case GROUP_AND:
        return p & q;
    case GROUP_OR:
        return p | q;
    case GROUP_XOR:
        return p ^ q;
    case GROUP_LOGICAL_AND:
        return p && q;
    case GROUP_LOGICAL_OR:
        return p || q;
    default:
        return !p != !q;
    }
}

/* How many lanes work together: a cluster, one of HIP's segments, or all. */
static unsigned span_of(const GroupCall *call)
{
    return call->function->traits & (GROUP_CLUSTERED | GROUP_SEGMENTED) ? 1U << call->lanes[0].b
                                                                        : call->max_size;
}

static void fold(const GroupCall *call, GroupLane *lanes, unsigned count)
{
    const GroupFunction *function = call->function;
    uint64_t total = identity(function->op, call->type);
    for (GroupLane *lane = lanes; lane < lanes + count; lane++) {
        uint64_t before = total;
        if (lane->calls)
            total = function->action == GROUP_COUNT
                        ? total + (lane->x[0] != 0)
                        : combine(function->op, call->type, total, lane->x[0]);
        lane->result[0] = function->action == GROUP_SCAN_EXCLUSIVE ? before : total;
    }
    if (function->action == GROUP_REDUCE || function->action == GROUP_COUNT)
        for (unsigned i = 0; i < count; i++)
            lanes[i].result[0] = total;
}

static unsigned first_caller(const GroupCall *call)
{
    unsigned first = 0;
    while (!call->lanes[first].calls)
        first++;
    return first;
}

/* The lane whose x this one gets. It may not exist. */
static size_t source_of(const GroupCall *call, unsigned self)
{
    const GroupLane *lane = &call->lanes[self];
    unsigned span = span_of(call), within = self % span, start = self - within;
    /* Past the end of its segment, a thread of HIP keeps its own value. */
    size_t outside = call->function->traits & GROUP_SEGMENTED ? self : SIZE_MAX;
    switch (call->function->action) {
    case GROUP_BROADCAST:
        return lane->a + call->extent[0] * (lane->b + call->extent[1] * lane->c);
    case GROUP_BROADCAST_FIRST:
        return first_caller(call);
    case GROUP_SHUFFLE:
        return start + lane->a;
    case GROUP_SHUFFLE_XOR:
        return self ^ lane->a;
    case GROUP_SHUFFLE_UP:
        return lane->a <= within ? self - lane->a : outside;
    case GROUP_SHUFFLE_DOWN:
        return within + lane->a < span ? self + lane->a : outside;
    default:
        return start + (within + lane->a) % span;
    }
}

static void move(const GroupCall *call, unsigned self)
{
    GroupLane *lane = &call->lanes[self];
    size_t source = source_of(call, self);
    lane->undefined = source >= call->size || !call->lanes[source].calls;
    if (!lane->undefined)
        memcpy(lane->result, call->lanes[source].x, sizeof lane->result);
}

static bool all_equal(const GroupCall *call, uint64_t value)
{
    for (unsigned i = 0; i < call->size; i++)
        if (call->lanes[i].calls && call->lanes[i].x[0] != value)
            return false;
    return true;
}

static bool bit_of(const GroupLane *lane, unsigned bit)
{
    return lane->x[bit / 32] >> bit % 32 & 1;
}

static unsigned bits_below(const GroupLane *lane, unsigned end)
{
    unsigned count = 0;
    for (unsigned bit = 0; bit < end; bit++)
        count += bit_of(lane, bit);
    return count;
}

static unsigned find_bit(const GroupLane *lane, unsigned bit, int step)
{
    while (!bit_of(lane, bit))
        bit += step;
    return bit;
}

static uint64_t number_for(const GroupCall *call, unsigned self)
{
    const GroupLane *lane = &call->lanes[self];
    switch (call->function->action) {
    case GROUP_ELECT:
        return self == first_caller(call);
    case GROUP_ALL_EQUAL:
        return all_equal(call, lane->x[0]);
    case GROUP_OWN_BIT:
        return bit_of(lane, self);
    case GROUP_BIT:
        return bit_of(lane, lane->a);
    case GROUP_BIT_COUNT:
        return bits_below(lane, call->max_size);
    case GROUP_BITS_UP_TO:
        return bits_below(lane, self + 1);
    case GROUP_BITS_BELOW:
        return bits_below(lane, self);
    case GROUP_LOWEST_BIT:
        return find_bit(lane, 0, 1);
    default:
        return find_bit(lane, call->max_size - 1, -1);
    }
}

static bool is_in_mask(const GroupCall *call, unsigned self, unsigned other)
{
    bool calls = other < call->size && call->lanes[other].calls;
    switch (call->function->action) {
    case GROUP_BALLOT:
        return calls && call->lanes[other].x[0];
    case GROUP_MATCH_ANY:
        return calls && call->lanes[other].x[0] == call->lanes[self].x[0];
    case GROUP_MATCH_ALL:
        return calls;
    case GROUP_MASK_EQ:
        return other == self;
    case GROUP_MASK_GE:
        return other >= self;
    case GROUP_MASK_GT:
        return other > self;
    case GROUP_MASK_LE:
        return other <= self;
    default:
        return other < self;
    }
}

static void make_mask(const GroupCall *call, unsigned self)
{
    GroupLane *lane = &call->lanes[self];
    if (call->function->action == GROUP_MATCH_ALL && !all_equal(call, lane->x[0]))
        return;
    for (unsigned other = 0; other < call->max_size; other++)
        lane->result[other / 32] |= (uint64_t)is_in_mask(call, self, other) << other % 32;
}

void group_model(GroupCall *call)
{
    const GroupFunction *function = call->function;
    if (group_function_folds(function) || function->action == GROUP_COUNT) {
        for (unsigned start = 0, span = span_of(call); start < call->size; start += span)
            fold(call, call->lanes + start, MIN(span, call->size - start));
        return;
    }
    for (unsigned self = 0; self < call->size; self++) {
        if (!call->lanes[self].calls)
            continue;
        if (group_function_moves(function))
            move(call, self);
        else if (group_function_gives_mask(function))
            make_mask(call, self);
        else
            call->lanes[self].result[0] = number_for(call, self);
    }
}
