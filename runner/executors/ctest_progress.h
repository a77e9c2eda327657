/* Following what `ctest -V` prints, since its XML is written only at the end. */
#pragma once

#include "core/results/result.h"

typedef struct {
    void (*on_start)(const char *name, void *data);
    /* Takes the result of one attempt. A failure is whole, and has no exit status. */
    void (*on_end)(Result *result, const char *output, void *data);
    void *data;
} CTestListener;

typedef struct CTestProgress CTestProgress;

CTestProgress *ctest_progress_new(const CTestListener *listener);
void ctest_progress_free(CTestProgress *progress);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(CTestProgress, ctest_progress_free)

/* Returns whether ctest printed the line only because of -V. */
bool ctest_progress_read(CTestProgress *progress, const char *line);

/* The most seconds that CTest allows one of the running tests; infinite if none is running. */
double ctest_progress_time_limit(const CTestProgress *progress);
/* Ends each running test as timed out. */
void ctest_progress_time_out(CTestProgress *progress);
