#include "runner/plan.h"

#include "core/base/pattern.h"
#include "core/results/symbol_list.h"
#include "suites/suites.h"

const Catalog *catalogs_get(PlanCatalogs *catalogs, Backend backend, GError **error)
{
    if (!catalogs->catalogs[backend])
        catalogs->catalogs[backend] = suites_catalog(backend, catalogs->settings, error);
    return catalogs->catalogs[backend];
}

void catalogs_clear(PlanCatalogs *catalogs)
{
    for (Backend backend = 0; backend < BACKEND_COUNT; backend++)
        g_clear_pointer(&catalogs->catalogs[backend], catalog_free);
}

static bool is_selected(const Case *candidate, const Settings *settings, GHashTable *used)
{
    bool at_level = candidate->level <= settings->level;
    bool selected = !settings->patterns && at_level;
    for (size_t i = 0; settings->patterns && settings->patterns[i]; i++) {
        char *pattern = settings->patterns[i];
        if (at_level ? pattern_matches(pattern, candidate->name)
                     : g_str_equal(pattern, candidate->name)) {
            g_hash_table_add(used, pattern);
            selected = true;
        }
    }
    return selected;
}

/* No pattern leaves these out, or a run would be green with a required name unchecked. The catalog
 * has already refused a bad file. */
static GHashTable *required_cases(const Settings *settings)
{
    GHashTable *names = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_auto(GStrv) symbols =
        settings->required_symbols ? symbol_list_load(settings->required_symbols, NULL) : NULL;
    for (size_t i = 0; symbols && symbols[i]; i++)
        g_hash_table_add(names, g_strconcat("symbols/", symbols[i], NULL));
    return names;
}

GPtrArray *plan_all_shards(const Catalog *catalog, Depth depth, GHashTable *used)
{
    const Settings *settings = catalog_settings(catalog);
    const GPtrArray *all = catalog_cases(catalog);
    GPtrArray *cases = g_ptr_array_new();
    g_autoptr(GHashTable) required = required_cases(settings);
    for (guint i = 0; i < all->len; i++) {
        const Case *candidate = all->pdata[i];
        if (case_depth(candidate) <= depth && (is_selected(candidate, settings, used) ||
                                               g_hash_table_contains(required, candidate->name)))
            g_ptr_array_add(cases, (Case *)candidate);
    }
    return cases;
}

bool plan_deals(const Settings *settings, guint index)
{
    return index % settings->shard_count == settings->shard - 1;
}

GPtrArray *plan_cases(const Catalog *catalog, Depth depth, GHashTable *used)
{
    g_autoptr(GPtrArray) selected = plan_all_shards(catalog, depth, used);
    GPtrArray *cases = g_ptr_array_new();
    for (guint i = 0; i < selected->len; i++)
        if (plan_deals(catalog_settings(catalog), i))
            g_ptr_array_add(cases, selected->pdata[i]);
    return cases;
}

const char **plan_case_files(const GPtrArray *cases, const Settings *settings)
{
    g_autoptr(GHashTable) required = required_cases(settings);
    const char **files = g_new(const char *, cases->len);
    for (guint i = 0; i < cases->len; i++) {
        const Case *planned = cases->pdata[i];
        files[i] =
            g_hash_table_contains(required, planned->name) ? "required" : planned->file_checksum;
    }
    return files;
}

bool plan_check_patterns(const Settings *settings, GHashTable *used, GError **error)
{
    for (size_t i = 0; settings->patterns && settings->patterns[i]; i++)
        if (!g_hash_table_contains(used, settings->patterns[i]))
            return error_set(error,
                             "'%s' matches no case of the %s level that these targets can run; see "
                             "'gpuconform list'",
                             settings->patterns[i], level_names[settings->level]);
    return true;
}
