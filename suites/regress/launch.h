/* Launching a case file's kernel, and checking what it leaves in the buffers. */
#pragma once

#include "suites/kit/test.h"
#include "suites/regress/case_file.h"

void case_file_launch(Test *t, const CaseFile *file, Kernel *kernel);
