/* Runs an operation's kernel over the inputs of the test's level, and reports what it saw. */
#pragma once

#include "oracle/assess/score.h"
#include "suites/kit/test.h"

typedef struct MathSweep MathSweep;

/* The test owns it. NULL if the test has stopped or has its finding already, so that the score
 * means nothing. */
MathSweep *sweep_run(Test *t, const MathOperation *operation, Kernel *kernel, Score *score);

/* Records a launch in which the witness's result is seen to lie outside the range once more, and
 * that check. If there is none, it records nothing and returns false. */
bool sweep_record_failure(MathSweep *sweep, const ScoreWitness *witness,
                          const AssessedRange *right);

/* As a reproducer decides it: if the low end is a NaN, any NaN is right. */
bool sweep_range_holds(ScalarType type, const AssessedRange *range, uint64_t bits);

/* In a dry run: records what is right for the block's values of that result. */
void sweep_record_ranges(Test *t, const MathOperation *operation, const InputBlock *block,
                         unsigned result);

/* Writes the measures, and a finding for each class of input that went wrong. */
void sweep_report(Test *t, MathSweep *sweep, const MathOperation *operation,
                  const char *kernel_name, const Score *score);
