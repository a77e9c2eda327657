/* Runs a call on its inputs, and compares the results with the model's. */
#pragma once

#include "suites/integer/call.h"
#include "suites/kit/test.h"

/* The module holds integer_kernel_source's kernel for `calls`. Below DEPTH_EXECUTE that is all that
 * this checks. */
void integer_check(Test *t, Module *module, const IntegerCall *calls, unsigned which);
