/* What changed from one run to another. */
#pragma once

#include "reports/outline.h"

/* With `strict_accuracy`, an error that grew inside its bound is a regression too. */
Outline *diff_runs(const RunRecord *old, const RunRecord *new, bool strict_accuracy);
