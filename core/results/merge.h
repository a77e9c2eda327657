/* Several results folders as one run: shards, CTest's folders, or targets from many machines. */
#pragma once

#include "core/results/record.h"

/* A result's measure that replaces the command which runs its case again; empty if none does. */
#define AGAIN_MEASURE "again"

/* Where the results of earlier ctest runs are set aside, next to results/. */
#define EARLIER_CTEST_FOLDER "earlier-ctest-results"

/* The results folders, each once. A folder with no journal of its own stands for all below it, but
 * for those set aside. */
char **record_find_runs(char *const *folders, GError **error);

/* Of those runs. A missing shard becomes a gap; runs whose settings or libraries differ are
 * refused. */
RunRecord *record_load_merged(char *const *folders, GError **error);

/* Likewise, but each run goes through `prepare` first, while its targets have their own facts. */
typedef bool RunStep(RunRecord *run, const void *data, GError **error);
RunRecord *record_load_prepared(char *const *folders, RunStep *prepare, const void *data,
                                GError **error);
