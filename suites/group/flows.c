#include "suites/group/flows.h"

#include "core/numeric/random.h"

/* `count` is the number of work-items, so `i >= count` never holds, but no compiler can tell. */
const GroupFlow group_flows[FLOW_COUNT] = {
    [FLOW_STRAIGHT] = {"straight", "CALL(0)", 1},
    [FLOW_DIVERGENT] = {"divergent", "if (CALLS(0)) CALL(0)", 1, FLOW_BY_LANE},
    {"in-both-arms", "if (CALLS(0)) CALL(0) else CALL(1)", 2, FLOW_BY_LANE, .rare = true},
    {"twice", "CALL(0) CALL(1)", 2},
    {"in-loop", "for (u32 n = 0; n < calls; n++) CALL(n)", 3},
    {"in-group-branch", "if (CALLS(0)) CALL(0)", 1, FLOW_BY_GROUP},
    {"in-sub-group-branch", "if (CALLS(0)) CALL(0)", 1, FLOW_BY_TEAM, .rare = true},
    {"in-sub-group-loop", "for (u32 n = 0; n < calls && CALLS(n); n++) CALL(n)", 3, FLOW_BY_TEAM,
     .rare = true},
    {"after-group-return", "if (!CALLS(0)) return; CALL(0)", 1, FLOW_BY_GROUP},
    {"after-bounds-check", "if (i >= count) return; CALL(0)", 1},
    {"after-block", "if (DETOUR) marks[i] = DETOUR; CALL(0)", 1, .detours = true},
    {"after-loop", "for (u32 n = 0; n < DETOUR; n++) marks[i]++; CALL(0)", 1, .detours = true},
    {"after-return-in-block", "if (DETOUR) { if (i >= count) return; marks[i] = DETOUR; } CALL(0)",
     1, .detours = true, .rare = true},
    {"after-return-in-full-block",
     "if (CALLS(0)) { if (i >= count) return; marks[i] = DETOUR; } CALL(0)", 1, .detours = true},
};

bool group_flow_is_legal(const GroupFlow *flow, const GroupFunction *function)
{
    if (flow->choice == FLOW_BY_LANE)
        return function->traits & GROUP_MAY_DIVERGE;
    return flow->choice != FLOW_BY_TEAM || !(function->traits & GROUP_WHOLE);
}

static bool lane_takes_first_arm(uint64_t seed, unsigned lane, unsigned size)
{
    unsigned pivot = random_at(seed, size) % size;
    switch (seed % 8) {
    case 0:
    case 1:
        return true;
    case 2:
        return lane == pivot;
    case 3:
        return lane != pivot;
    case 4:
        return lane >= pivot;
    case 5:
        return (lane ^ pivot) & 1;
    default:
        return random_at(seed, lane) & 1;
    }
}

void group_flow_choose(const GroupFlow *flow, GroupCall *call, unsigned n, uint64_t group_seed,
                       uint64_t team_seed)
{
    uint64_t seed = flow->choice == FLOW_BY_GROUP ? group_seed : team_seed;
    for (unsigned lane = 0; lane < call->size; lane++)
        call->lanes[lane].calls = flow->choice == FLOW_BY_LANE
                                      ? lane_takes_first_arm(seed, lane, call->size) == (n == 0)
                                      : flow->choice == FLOW_ALWAYS || n < seed % (flow->calls + 1);
}
