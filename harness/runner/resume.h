/* Going on with a run that was cut off. */
#pragma once

#include "harness/core/record.h"
#include "harness/runner/target.h"

bool resume_check_settings(const RunRecord *earlier, const Settings *settings, GError **error);
/* Refuses if a target that has results is gone, broken or no longer the same software, set up
 * alike on the same model of device. Warnings are added to `notes`. */
bool resume_check_targets(const RunRecord *earlier, const GPtrArray *targets, GPtrArray *notes,
                          GError **error);

typedef enum {
    RESUME_FRESH,
    RESUME_DONE,
    RESUME_SUSPECT, /* was running, perhaps among others, when the run was cut off */
    RESUME_CULPRIT, /* and was running again, alone, the next time */
} ResumeState;

/* The record may be NULL; `case_files` is from plan_case_files. */
ResumeState resume_state(const TargetRecord *earlier, const char *case_name,
                         const json_t *case_files);
/* For a case that runs again: what a pass would otherwise hide, or NULL. */
char *resume_warning(const TargetRecord *earlier, const char *case_name);
/* The crash that a culprit is charged with. */
Result *resume_culprit_result(const char *case_name);
