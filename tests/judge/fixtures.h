/* Lists, targets and results, each from one line of text. */
#pragma once

#include "judge/judge.h"

/* The list, which must be sound. */
GPtrArray *rules_of(const char *text, bool shipped);

/* From "KIND[/INPUTS][@ULP][:LOG]" for each finding, joined by '+', and '|' between attempts. An
 * attempt with no finding is "pass". */
Result *result_like(const char *name, const char *attempts);

/* From "NAME=VALUE ...", and "CASE=ATTEMPTS;..." with attempts as for result_like. */
RunRecord *run_like(const char *facts, const char *results);
TargetRecord *only_target(const RunRecord *run);
/* As "CASE=VERDICT ...", in the plan's order. */
char *verdicts_of(const RunRecord *run);
