/* One call of a collective function by one team, which is a sub-group, a warp or a work-group. */
#pragma once

#include "suites/group/functions.h"

enum { GROUP_MAX_WIDTH = 16, GROUP_MASK_BITS = 128, GROUP_LARGEST_CLUSTER = 32 };

typedef struct {
    bool calls;
    uint32_t a, b, c;
    uint64_t x[GROUP_MAX_WIDTH];
    bool undefined;                   /* the specification gives this lane no result */
    uint64_t result[GROUP_MAX_WIDTH]; /* a mask is four words of 32 bits */
} GroupLane;

typedef struct {
    const GroupFunction *function;
    ScalarType type;
    unsigned width;
    GroupLane *lanes;
    unsigned size, max_size; /* the last sub-group may be smaller than the others */
    const size_t *extent;    /* of the work-group */
    unsigned trial;          /* counts the calls, so that they can go through patterns in turn */
} GroupCall;

/* operands.c: gives each lane that calls legal operands, whose result is the same in any order. */
void group_choose_operands(GroupCall *call, uint64_t *random);
/* model.c: gives each lane that calls its result. */
void group_model(GroupCall *call);
