/* OpenCL lets a runtime take a by-value argument of any size for a struct or a typedef, and Level
 * Zero for any parameter. So the compiler is asked for the sizes. */
#pragma once

#include "suites/regress/case_file.h"

/* Our fault if a scalar of the OpenCL C file is known to differ in size from its parameter. */
bool case_file_check_sizes(const CaseFile *file, Device *device, Problem **problem);
