/* From the settings to the targets that they ask for, each probed. */
#pragma once

#include "runner/target.h"

/* An array of Target; one that cannot be used has a `failure`. Warnings are added to `notes`. NULL
 * if the targets file is bad or a --target picks nothing. */
GPtrArray *survey_targets(const RunContext *context, GPtrArray *notes, GError **error);

/* Refuses a set of targets that could compute nothing, unless a lower depth was asked for. */
bool survey_check_depth(const GPtrArray *targets, const Settings *settings, GError **error);
