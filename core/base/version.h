/* Dotted versions, and ranges such as ">=15 <20". */
#pragma once

#include "core/base/error.h"

enum { VERSION_PARTS = 6, VERSION_RANGE_TERMS = 8 };

typedef struct {
    guint64 parts[VERSION_PARTS];
    unsigned count;
} Version;

/* Reads the leading numbers of a text such as "3.1+debian". Returns what follows them, or NULL. */
const char *version_scan(const char *text, Version *version);

/* Compares only the parts that the bound has, so 15.0.6 equals the bound 15. */
int version_compare(const Version *version, const Version *bound);

/* The first dotted number after the marker in a runtime's text, or NULL. */
char *version_after(const char *text, const char *marker);

typedef struct {
    Version bound;
    bool below, equal, above; /* which outcomes of the comparison the term allows */
} VersionTerm;

/* Holds when all its terms do. */
typedef struct {
    VersionTerm terms[VERSION_RANGE_TERMS];
    unsigned count;
} VersionRange;

bool version_range_parse(const char *text, VersionRange *range, GError **error);
bool version_range_contains(const VersionRange *range, const Version *version);
/* Whether some version is in both. A range that does not meet itself is impossible. */
bool version_ranges_meet(const VersionRange *a, const VersionRange *b);
