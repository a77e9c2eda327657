/* Which cases a run holds. */
#pragma once

#include "suites/kit/case.h"

/* One catalog for each backend, made when first asked for. */
typedef struct {
    const Settings *settings;
    Catalog *catalogs[BACKEND_COUNT];
} PlanCatalogs;

const Catalog *catalogs_get(PlanCatalogs *catalogs, Backend backend, GError **error);
void catalogs_clear(PlanCatalogs *catalogs);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(PlanCatalogs, catalogs_clear)

/* The cases that the patterns and level select, among those that the depth allows. Each pattern
 * that selects a case is added to the set `used`. */
GPtrArray *plan_all_shards(const Catalog *catalog, Depth depth, GHashTable *used);
/* Whether the case at that index goes to the settings' shard. */
bool plan_deals(const Settings *settings, guint index);
/* Those of plan_all_shards that do. */
GPtrArray *plan_cases(const Catalog *catalog, Depth depth, GHashTable *used);

/* For each case, what the user's files say of it: the checksum of its case file, that its symbol is
 * required, or NULL. The caller frees only the array. */
const char **plan_case_files(const GPtrArray *cases, const Settings *settings);

/* Refuses a pattern that selected nothing, which is most often a typing mistake. */
bool plan_check_patterns(const Settings *settings, GHashTable *used, GError **error);
