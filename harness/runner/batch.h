/* Running cases one after another in a worker, and replacing the worker when it cannot be trusted.
 */
#pragma once

#include "harness/core/journal.h"
#include "harness/judge/judge.h"
#include "harness/runner/progress.h"
#include "harness/runner/target.h"

/* One of the run's -j places. */
typedef struct {
    Journal *journal;
    Progress *progress;
    Target *target;
    const Judge *judge;
    Worker *worker; /* or NULL */
    unsigned threads;
} Slot;

/* The cases may share a program. Returns how many got a result: fewer than all if the run must
 * stop or no worker starts. */
guint batch_run(Slot *slot, const GPtrArray *cases);
