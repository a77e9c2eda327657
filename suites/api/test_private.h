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
    const char *spoiled; /* of the module last launched */
    Problem *refusal;    /* what stopped the test, if that became the last finding */
    bool stopped, checked, device_busy;
    bool shared_a_program;
    struct Transcript *transcript; /* set while the case is rehearsed for a reproducer */
    bool asked_for_refusal;        /* test_take_refusal was called since the last recorded step */
};
