/* Which cases a run holds. */
#pragma once

#include "suites/api/case.h"

/* One catalog for each backend, made when first asked for. */
typedef struct {
    const Settings *settings;
    Catalog *catalogs[BACKEND_COUNT];
} Catalogs;

const Catalog *catalogs_get(Catalogs *catalogs, Backend backend, GError **error);
void catalogs_clear(Catalogs *catalogs);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Catalogs, catalogs_clear)

/* The cases that the patterns, level and shard select, among those that the depth allows. Each
 * pattern that selects a case, in any shard, is added to the set `used`. */
GPtrArray *plan_cases(const Catalog *catalog, Depth depth, GHashTable *used);

/* Case name -> what the user's files say of it: the checksum of its case file, or that its symbol
 * is required. A result stands only while this stays the same. */
json_t *plan_case_files(const GPtrArray *cases, const Settings *settings);

/* A checksum of the cases of all shards together, or NULL if the run is no shard. */
char *plan_dealt_from(const Catalog *catalog, Depth depth);

/* Refuses a pattern that selected nothing, which is most often a typing mistake. */
bool plan_check_patterns(const Settings *settings, GHashTable *used, GError **error);
