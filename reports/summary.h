/* What every format says about a run, so that no two of them can disagree. */
#pragma once

#include "core/results/merge.h"

typedef struct {
    Tally tally;
    int status;
    const char *outcome; /* OK, FAILED, ERROR, INCOMPLETE or NOTHING CHECKED */
    char *headline;      /* the counts, and what they must not be taken for */
    GPtrArray *gaps;     /* as text: why the run is incomplete */
    GPtrArray *warnings; /* as text */
} Summary;

Summary summary_of(const RunRecord *record);
void summary_clear(Summary *summary);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Summary, summary_clear)

/* Such as "3 pass, 1 fail, 2 not run". */
char *describe_counts(const Tally *tally);
/* Such as "pocl 3.1, LLVM 15.0.6". */
char *describe_software(const TargetInfo *target);
/* The software, the depth and the caveat. */
char *describe_target(const TargetInfo *target);
/* Such as "level quick, seed 1, gpuconform 0.1.0". */
char *describe_run(const RunRecord *record);
/* Such as "accuracy (subnormal inputs)". */
char *describe_kind(const Finding *finding);
/* How a rule bears on the result, such as "passed despite". */
const char *describe_rule_use(const Result *result, const RuleUse *use);
/* "s" unless the count is one. */
const char *plural(guint count);

bool target_is_stand_in(const TargetInfo *target);
/* Why a pass on this target says less than a pass on a device, or NULL. */
const char *target_caveat(const TargetInfo *target);

/* Whether the case ran to a verdict about the runtime. The result may be NULL. */
bool result_was_checked(const Result *result);
/* The result's measures, if they tell of values that a kernel computed; otherwise NULL. */
const json_t *result_accuracy(const TargetRecord *target, const Result *result);
/* The first rule that explained or skipped the result, or NULL. */
const RuleUse *result_explanation(const Result *result);
/* The command that runs the case again, or NULL. */
char *result_command(const RunRecord *record, const TargetRecord *target, const Result *result);

/* What the case's family proves; NULL for another project's test. */
char *describe_family(const TargetRecord *target, const char *name);
/* The same for each family of the run, by its name. */
json_t *families_to_json(const RunRecord *record);
