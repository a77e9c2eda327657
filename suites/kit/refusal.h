/* Calls that a runtime must refuse, and programs that it must not link. */
#pragma once

#include "suites/kit/test.h"

/* For an API that requires an error without saying which. No API has such a code. */
enum { ANY_ERROR = G_MAXINT };

/* test_take_refusal, for a case that judges the refusal itself. A reproducer requires the code. */
const Problem *take_required_refusal(Test *t, int code);
/* Requires that the last call was refused with the code, and lets the test go on. */
bool expect_refusal(Test *t, const char *what, int code, const char *code_name);
#define EXPECT_REFUSAL(t, what, code) expect_refusal(t, what, code, #code)

/* Builds the units and creates the kernel, one of which must be refused by the call and with the
 * code that the API's specification names. If `symbol` is given, that call's log must name it. */
void expect_link_refusal(Test *t, const char *const *units, const BuildOptions *options,
                         const char *kernel, const char *symbol);

/* For a program that a linker may refuse or accept. NULL if it was refused, which is checked as
 * above. */
Kernel *link_or_refuse(Test *t, const char *const *units, const BuildOptions *options,
                       const char *kernel, const char *symbol);
