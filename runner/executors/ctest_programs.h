/* A resumed run drops the result of a test that the user has changed. But one test may build or
 * remove another's program, and that must not cost a failure. So such a failure gets a mark. */
#pragma once

#include "runner/batch.h"
#include "runner/executors/ctest_project.h"

typedef struct CTestPrograms CTestPrograms;

CTestPrograms *ctest_programs_new(const CTestProject *project);
void ctest_programs_free(CTestPrograms *programs);

/* From now on, if the case has failed. */
void ctest_programs_watch(CTestPrograms *programs, AssignedCase *assigned);
/* Marks each watched failure whose program is not as it was when this try at the run began. */
void ctest_programs_check(CTestPrograms *programs, const Batch *batch);
/* Whether the result is a failure, and a change to its test may be the run's own work. */
bool ctest_programs_keep(const CTestPrograms *programs, const Result *result);
