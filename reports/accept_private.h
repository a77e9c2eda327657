/* Shared by the two halves of a decision: the results (accept.c), and whether there are enough of
 * them (coverage.c). */
#pragma once

#include "reports/accept.h"

enum {
    REJECT_INCOMPLETE,
    REJECT_UNMET,
    REJECT_LOST,
    REJECT_FAILURE,
    REJECT_UNCHECKED,
    LISTED_SCOPE,
    LISTED_INHERITED,
    LISTED_WAIVED,
    LISTED_TOOLCHAIN,
    LISTED_LESS_ACCURATE,
    LISTED_FIXED,
    LISTED_FACT,
    LISTED_NOTE,
    ACCEPT_SECTION_COUNT,
};

/* Whether the result says anything about the driver. It may be NULL. */
bool result_tests_driver(const Result *result);

/* Holds the run against the policy's `require`, and lists what it left out. */
void coverage_check(Outline *outline, const Application *application);
