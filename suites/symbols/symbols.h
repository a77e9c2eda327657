/* One case for each entry point: is it there, and was it promised? */
#pragma once

#include "suites/kit/test.h"

/* A row of a manifest. A required name that no manifest has is only a name. */
typedef struct {
    const char *name;
    const char *where; /* the library, table or extension; NULL if not in the manifest */
    const char *since; /* the version in which it arrived, or NULL */
    const char *until; /* the version in which it left, or NULL */
    int slot;          /* in a driver's table of functions, or -1 */
    bool required;     /* by --require-symbols */
} SymbolEntry;

/* What a backend found out. The texts belong to the test. */
typedef struct {
    const char *unknown;    /* why this target cannot tell; then nothing else counts */
    const char *absence;    /* NULL if it is there; else goes on from "NAME is" */
    const char *promised;   /* by what, such as "HIP 5.2"; NULL if it is not */
    const char *unpromised; /* otherwise, why not */
} SymbolProbe;

/* Each runs inside the runtime's step of the test. */
void symbols_probe_hip(Test *t, const SymbolEntry *entry, SymbolProbe *probe);
void symbols_probe_cuda(Test *t, const SymbolEntry *entry, SymbolProbe *probe);
void symbols_probe_opencl(Test *t, const SymbolEntry *entry, SymbolProbe *probe);
void symbols_probe_level_zero(Test *t, const SymbolEntry *entry, SymbolProbe *probe);

/* promise.c: sets `promised` or `unpromised`, for that version of the API. The version may be NULL.
 */
void symbols_weigh_promise(Test *t, const SymbolEntry *entry, const char *api, const char *version,
                           SymbolProbe *probe);

/* exports.c: NULL if the library itself exports the name, and otherwise how it is absent. The
 * neighbour, which may be NULL, is another library of the runtime. */
const char *symbols_absence(Test *t, void *library, void *neighbour, const char *name);
