/* A kernel that calls each of some overloads once. */
#pragma once

#include "suites/builtins/table.h"
#include "suites/kit/test.h"

/* Goes once before any number of kernels. */
char *calls_header(const Device *device);
/* Each call is on a line whose file name is the overload's, so that a compiler's errors name it.
 * No overloads make no kernel. */
char *calls_source(const char *kernel_name, const Overload *const *overloads, guint count,
                   Language language);

/* Runs the kernel as one work-item, and says whether all its calls returned. */
bool calls_launch(Test *t, Kernel *kernel, guint count);
