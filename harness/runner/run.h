/* A whole run: survey, plan, execute, journal. */
#pragma once

#include "harness/runner/target.h"

typedef struct {
    char *folder; /* NULL for a new one under results/, which run_suites then fills in */
    gboolean resume;
    gboolean overwrite; /* even an unfinished run, unless it is resumed */
    gboolean verbose;
} RunOutput;

/* False if the run could not start or its journal could not be written. Its verdict is in the
 * journal. */
bool run_suites(const RunContext *context, RunOutput *output, GError **error);
