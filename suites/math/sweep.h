/* Runs an operation's kernel over the inputs of the test's level, and reports what it saw. */
#pragma once

#include "oracle/assess/score.h"
#include "suites/kit/test.h"

/* False if the test has stopped or has its finding already, so that the score means nothing. */
bool sweep_run(Test *t, const MathOperation *operation, Kernel *kernel, Score *score);

/* In a dry run: records what is right for the block's values of that result. */
void sweep_record_ranges(Test *t, const MathOperation *operation, const InputBlock *block,
                         unsigned result);

/* Writes the measures, and a finding for each class of input that went wrong. */
void sweep_report(Test *t, const MathOperation *operation, const char *kernel_name,
                  const Score *score);
