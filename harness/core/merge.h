/* Several results folders as one run: shards, CTest's folders, or targets from many machines. */
#pragma once

#include "harness/core/record.h"

/* A folder with no journal of its own stands for all the results folders below it. A missing shard
 * becomes a gap; runs whose settings or libraries differ are refused. */
RunRecord *record_load_merged(char *const *folders, GError **error);
