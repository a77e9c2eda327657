/* The forms of control flow that a collective function is called in. */
#pragma once

#include "suites/group/model.h"

/* Who decides whether a work-item makes a call. */
typedef enum { FLOW_ALWAYS, FLOW_BY_GROUP, FLOW_BY_TEAM, FLOW_BY_LANE } GroupFlowChoice;

typedef struct {
    const char *name;
    const char *text; /* in the words of kernels/group.cl; CALL(n) makes the n-th call */
    unsigned calls;
    GroupFlowChoice choice;
    bool detours; /* work-items part ways before the call, and each leaves its DETOUR in `marks` */
    bool rare;    /* in OpenCL C, it is left to the full level */
} GroupFlow;

enum { FLOW_STRAIGHT, FLOW_DIVERGENT, FLOW_COUNT = 14 };
extern const GroupFlow group_flows[FLOW_COUNT];

bool group_flow_is_legal(const GroupFlow *flow, const GroupFunction *function);
/* Says which lanes make the n-th call. Each seed must be the same for all of its calls. */
void group_flow_choose(const GroupFlow *flow, GroupCall *call, unsigned n, uint64_t group_seed,
                       uint64_t team_seed);
