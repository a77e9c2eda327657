/* Expectations about typed values and printed text. */
#pragma once

#include "suites/api/element.h"
#include "suites/api/test.h"

typedef struct {
    ElementType type;
    size_t count;
    const void *values;
    /* How far a finite floating value may be off. At 0 the bits must be equal. Either way any NaN
     * matches any NaN. */
    double ulp;
    /* Names an element for a message, such as "rotate(0x12) result 3". NULL gives "value INDEX". */
    char *(*describe)(size_t index, const void *context);
    const void *context;
} Expected;

/* Compares the start of the buffer. */
bool expect_values(Test *t, Buffer *buffer, const Expected *expected);

/* Launches the kernel, waits for it, and compares what reached standard output. */
bool expect_printed(Test *t, Kernel *kernel, const Launch *launch, const char *expected);
