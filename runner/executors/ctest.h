/* The executor of another project's CTest suite. ctest itself runs the tests of a round, so their
 * fixtures, dependencies, locks and time limits mean what they always do. */
#pragma once

#include "runner/executors/executor.h"
#include "runner/foreign_target.h"

/* Lists the tests in the settings' test_dir that the arguments for ctest, which may be NULL,
 * select. The target must outlive it. */
Executor *ctest_executor_new(const RunContext *context, ForeignTarget *target,
                             char *const *arguments, GError **error);
