/* Following what `ctest -V` prints, since its XML is written only at the end. */
#pragma once

#include "harness/core/result.h"

/* Takes the result of one attempt. A failure is whole, and has no exit status. */
typedef void ResultHandler(Result *result, const char *output, void *data);

typedef struct CTestProgress CTestProgress;

CTestProgress *ctest_progress_new(ResultHandler *handler, void *data);
void ctest_progress_free(CTestProgress *progress);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(CTestProgress, ctest_progress_free)

/* Returns whether ctest printed the line only because of -V. */
bool ctest_progress_read(CTestProgress *progress, const char *line);
