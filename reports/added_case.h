/* Cases that differ from a baseline only because another gpuconform made it. */
#pragma once

#include "reports/compare.h"

/* Whether the driver is the baseline's own, and the old run asked for the case without getting it.
 * The case's failure is then as old as the baseline. */
bool case_was_added_since(const TargetPair *pair, const char *name);

#define ADDED_CASE_NOTE "the driver is unchanged, and the baseline's gpuconform lacked this check"

/* Whether the case is skipped since its vendor does not promise it, which is no loss. */
bool case_was_withdrawn(const Result *result);
