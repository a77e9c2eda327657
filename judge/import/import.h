/* Turning other projects' lists of excluded tests into skip rules. */
#pragma once

#include "judge/problems.h"

typedef enum { IMPORT_CHIPSTAR, IMPORT_CMAKE, IMPORT_HIP_TESTS } ImportFormat;
extern const char *const import_format_names[];

typedef struct {
    guint entries, rules;
} ImportCounts;

/* The list as our rules, or NULL if the file is not valid. `path` names it in messages. */
char *import_list(ImportFormat format, const char *path, const char *text, size_t size,
                  ImportCounts *counts, Problems *warnings, GError **error);
