/* Spreading the targets' cases over the run's workers. */
#pragma once

#include "harness/runner/batch.h"

typedef struct {
    Target *target;
    Judge *judge;
    GPtrArray *cases;    /* of Case, still to run */
    GPtrArray *suspects; /* were running when an earlier try at this run was cut off */
} Assignment;

/* Those that this process may use, which under a batch system are few of the machine's. */
unsigned schedule_cores(void);

/* Runs the suspects one at a time, then the rest in parallel. */
void schedule_run(const GPtrArray *assignments, unsigned jobs, Journal *journal,
                  Progress *progress);
