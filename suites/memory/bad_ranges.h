/* Operations that a specification says must be refused, on a queue or in a graph. */
#pragma once

#include "suites/memory/sweep.h"

/* For an API that requires an error without saying which. No API has such a code. */
enum { ANY_ERROR = G_MAXINT };

typedef void (*Submit)(Test *t, Model *model, const MemoryOperation *op);

/* Adds PREFIX/NAME for each bad range that the catalog's API must refuse. `run` carries out
 * one that only looks bad. */
void bad_ranges_add(Catalog *catalog, const Case *model, Submit submit, Runner run,
                    const char *prefix);

/* Requires that the last call was refused with the code, and lets the test go on. */
bool expect_refusal(Test *t, const char *what, int code, const char *code_name);
#define EXPECT_REFUSAL(t, what, code) expect_refusal(t, what, code, #code)
