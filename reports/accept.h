/* Whether a driver is to be accepted, and the page on which someone signs for that. */
#pragma once

#include "reports/outline.h"
#include "reports/policy.h"

typedef struct {
    RunRecord *run;            /* gets judged afresh */
    const RunRecord *baseline; /* or NULL */
    const Policy *policy;
    const GPtrArray *waivers; /* of Rule */
    char **symbols;           /* the names in the policy's file, or NULL */
    /* For each backend that has a driver: the names that a run with no pattern would plan at the
     * policy's depth and level, or the run's level if that is higher. */
    GPtrArray *full_plans[BACKEND_COUNT];
} Application;

Outline *accept_decide(const Application *application);

bool signoff_write(const Application *application, const Outline *decision, const char *path,
                   GError **error);
