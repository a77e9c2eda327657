/* The programs of the link suite. Each is kernels/NAME.cl, or NAME.hip for HIP where that exists.
 * In such a file a line "//// unit" starts a unit, and what precedes the first is their header. The
 * last unit holds the kernel `run(out, in)`. */
#pragma once

#include "suites/kit/test.h"

enum { ITEMS = 64, GROUP = 8 };

typedef enum {
    ONLY_APART = 1 << 0, /* has no meaning as one unit */
    ONLY_OPENCL_C = 1 << 1,
    ONLY_HIP = 1 << 2,
    USES_VARIABLES = 1 << 3,     /* writable ones at program scope; it is launched twice */
    HOST_SETS_VARIABLE = 1 << 4, /* `from_host` gets the inputs, and `to_host` is checked */
    DEFINES_TWICE = 1 << 5,
    USES_EXTERN = 1 << 6, /* even as one unit; OpenCL C has the word from 1.2 */
    /* nvcc and NVRTC take `extern` on a variable for its definition, unless the code is
       relocatable. */
    IMPORTS_VARIABLE = 1 << 7,
    /* The quick level runs every program optimised by the main routes, and these by more. */
    QUICK_BY_EVERY_ROUTE = 1 << 8,
    QUICK_UNOPTIMISED = 1 << 9,
} Trait;

typedef struct {
    const char *name;
    /* What work-item i writes to its `slots` places in out. NULL if a definition is missing. */
    void (*model)(const uint32_t *in, unsigned i, uint32_t *out);
    unsigned slots;
    unsigned traits;
    const char *symbol; /* the one that is missing or defined twice */
} Program;

/* Ends with a row whose name is NULL. */
extern const Program link_programs[];

/* For DEFINES_TWICE: the model for a linker that takes the other definition. */
void link_other_definition(const uint32_t *in, unsigned i, uint32_t *out);
