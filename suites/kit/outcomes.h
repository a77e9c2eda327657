/* Checks where several results are right, as when work-items race. */
#pragma once

#include "core/numeric/scalar.h"
#include "suites/kit/test.h"

/* A buffer holds `count` outcomes, each of `width` values. */
typedef struct {
    ScalarType type;
    size_t count, width;
    const void *allowed; /* outcomes, laid out as in the buffer */
    size_t allowed_count;
    const char *noun; /* for the values of one outcome, such as "(flag, data)" */
    /* If not NULL, the entry of each allowed outcome grows by how often it was seen. */
    uint64_t *seen;
} AllowedOutcomes;

/* Each outcome must equal one of the allowed ones, bit for bit. */
bool expect_outcomes(Test *t, Buffer *buffer, const AllowedOutcomes *outcomes);
