/* Programs that must not link, and the step at which each API says so. */
#pragma once

#include "suites/api/test.h"

/* Builds the units and creates the kernel, one of which must be refused by the call and with the
 * code that the API's specification names. If `symbol` is given, that call's log must name it. */
void expect_link_refusal(Test *t, const char *const *units, const BuildOptions *options,
                         const char *kernel, const char *symbol);

/* For a program that a linker may refuse or accept. NULL if it was refused, which is checked as
 * above. */
Kernel *link_or_refuse(Test *t, const char *const *units, const BuildOptions *options,
                       const char *kernel, const char *symbol);
