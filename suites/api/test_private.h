/* A test's state, for the files of suites/api alone. */
#pragma once

#include "suites/api/session.h"
#include "suites/api/test.h"

struct Test {
    Session *session;
    const Case *self;
    const GPtrArray *neighbours; /* or NULL */
    Result *result;
    GPtrArray *findings;
    GArray *owned;
    const char *part;
    Problem *refusal; /* what stopped the test, if that became the last finding */
    bool stopped, checked, device_busy;
    bool shared_a_program;
};
