/* A run of our own suites, on each target that the settings ask for. */
#pragma once

#include "runner/run.h"

/* False if the run could not start or its journal could not be written. Its verdict is in the
 * journal. */
bool run_suites(const RunContext *context, RunOutput *output, GError **error);
