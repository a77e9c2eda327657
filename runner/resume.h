/* Going on with a run that was cut off. */
#pragma once

#include "core/results/record.h"
#include "runner/assignment.h"

bool resume_check_settings(const RunRecord *earlier, const Settings *settings, GError **error);
/* Refuses if a target that has results is gone, broken or no longer the same software, set up
 * alike on the same model of device, or if another project no longer has the same tests. Warnings
 * are added to `notes`. */
bool resume_check_targets(const RunRecord *earlier, const GPtrArray *assignments, GPtrArray *notes,
                          GError **error);

typedef enum {
    RESUME_FRESH,
    RESUME_DONE,
    RESUME_SUSPECT, /* was running, perhaps among others, when the run was cut off */
    RESUME_CULPRIT, /* and was running again, alone, the next time */
} ResumeState;

/* The record may be NULL; the checksum is the ExecutorCase's. */
ResumeState resume_state(const TargetRecord *earlier, const char *case_name, const char *checksum);
/* Likewise for the next attempt at a case that has a result. */
ResumeState resume_suspicion(const TargetRecord *earlier, const char *case_name);
/* For a case that runs again: what a pass would otherwise hide, or NULL. */
char *resume_warning(const TargetRecord *earlier, const char *case_name);
/* The crash that a culprit is charged with. */
Result *resume_culprit_result(const char *case_name);
bool resume_is_culprit(const Result *result);
