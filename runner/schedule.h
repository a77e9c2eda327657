/* Spreading the executors' cases over the run's -j places. */
#pragma once

#include "runner/batch.h"

/* Those that this process may use, which under a batch system are few of the machine's. */
unsigned schedule_cores(void);

/* Runs the Assignments' suspects one at a time, then the rest in parallel. `progress` may be NULL.
 */
void schedule_run(const GPtrArray *assignments, unsigned jobs, Progress *progress);

/* Runs all of the executor's cases with no journal, and returns their judged Results in its order.
 * One is NULL if the user interrupted, or no lane could run the case. */
GPtrArray *schedule_for_results(Executor *executor, const Judge *judge, unsigned jobs);
