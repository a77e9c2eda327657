/* Running a case again, for a finding that has no usable recording. */
#pragma once

#include "runner/target.h"

typedef struct {
    Settings settings; /* borrows from the run's */
    char *selectors[2];
    RunContext context;
    GPtrArray *targets;
    const Target *target;
    Result *result;
    const Finding *finding; /* of that result, with its recording's bytes */
} ReproRerun;

/* Runs the case alone on the target of that name, with the run's settings. It must fail as in
 * finding `index` of `earlier`. */
bool repro_rerun(ReproRerun *rerun, const Settings *settings, const char *scratch,
                 const char *target_name, const Result *earlier, guint index, GError **error);
void repro_rerun_clear(ReproRerun *rerun);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(ReproRerun, repro_rerun_clear)
