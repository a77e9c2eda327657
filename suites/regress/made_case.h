/* A case that was made at run time, as the text of a case file. Saved to a file, that text is the
 * same case for `run --cases` and `repro`. */
#pragma once

#include "suites/kit/case.h"

typedef struct {
    const char *name;
    const char *text;
    /* Its source can be joined with that of the cases next to it, since no two define the same
     * macro, type, variable or helper function. A clash would be taken for the runtime's fault. */
    bool shares;
} MadeCase;

/* The catalog holds only made cases. Those in a row that may share a program, and are built the
 * same way, get one Sharing. */
bool made_case_add(Catalog *catalog, const MadeCase *made, GError **error);
