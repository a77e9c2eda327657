/* A case that calls one collective function. */
#pragma once

#include "suites/group/flows.h"
#include "suites/group/layout.h"

typedef struct {
    const GroupFunction *function;
    ScalarType type;
    unsigned width;
    const GroupFlow *flow;
    const GroupShape *shape;
} GroupCollective;

/* What the kernel reads for one call by one work-item, besides x; see kernels/group.cl. */
typedef struct {
    uint32_t a, b, c, mask[2], calls, undefined, detour;
} GroupControl;

typedef struct {
    ScalarType type;
    unsigned width;
} GroupResultType;

/* collective_kernel.c */
GroupResultType group_collective_result(const GroupCollective *self, Language language);
const char *group_collective_unpromised(const GroupCollective *self, const Device *device);
/* The arguments of the call, such as "x, a". */
const char *group_collective_arguments(const GroupCollective *self);
char *group_collective_header(const Device *device);
char *group_collective_source(const Case *self, const Device *device);

/* collective_run.c */
void group_collective_run(Test *t);
