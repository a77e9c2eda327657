/* Why rules do or do not apply to a case. */
#pragma once

#include "judge/rule.h"

#include <stdio.h>

/* Goes through each rule that names the case. `result` is its judged result, or NULL. */
bool explain_case(FILE *out, const GPtrArray *rules, const char *name, const TargetInfo *target,
                  const Result *result, GError **error);
