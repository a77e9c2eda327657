/* Evidence from the frozen inputs, for a run with another seed or level. */
#pragma once

#include "core/results/result.h"
#include "core/results/settings.h"

/* Whether the findings have evidence that came from other inputs than the frozen ones. */
bool frozen_run_is_needed(const GPtrArray *findings, const Settings *settings);

/* Gives each finding the evidence of its counterpart in the frozen attempt, where that stands for
 * it. What only the frozen attempt found is moved to the findings. */
void frozen_take_evidence(GPtrArray *findings, GPtrArray *frozen, Level level);
