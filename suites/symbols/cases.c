/* The cases: a manifest's rows, and the names that the user requires. */
#include "suites/symbols/symbols.h"

#include "core/base/resource.h"
#include "core/results/symbol_list.h"
#include "suites/suites.h"

#include <string.h>

static void (*const probes[BACKEND_COUNT])(Test *t, const SymbolEntry *entry,
                                           SymbolProbe *probe) = {
    [BACKEND_OPENCL] = symbols_probe_opencl,
    [BACKEND_HIP] = symbols_probe_hip,
    [BACKEND_CUDA] = symbols_probe_cuda,
    [BACKEND_LEVEL_ZERO] = symbols_probe_level_zero,
};

static bool is_stand_in(const Device *device)
{
    const char *runtime = facts_get(device->facts, "runtime");
    return runtime && strstr(runtime, "stand-in");
}

/* Rules tell the two findings apart by their words, so that none excuses a required name. */
static void check_entry(Test *t)
{
    const SymbolEntry *entry = test_data(t);
    const Device *device = test_device(t);
    SymbolProbe probe = {0};
    if (!test_enter(t, "looking up an entry point"))
        return;
    probes[device->driver->backend](t, entry, &probe);
    test_leave(t, NULL);
    if (probe.unknown && entry->required)
        test_error(t, "%s is required, and cannot be checked: %s", entry->name, probe.unknown);
    else if (probe.unknown)
        test_skip(t, "%s", probe.unknown);
    else if (!probe.absence)
        test_checked(t);
    else if (entry->required)
        test_fail(t, KIND_MISSING_SYMBOL, "%s is required, yet it is %s", entry->name,
                  probe.absence);
    else if (!probe.promised || is_stand_in(device))
        test_skip(t, "%s", probe.promised ? "a stand-in promises nothing" : probe.unpromised);
    else
        test_fail(t, KIND_MISSING_SYMBOL, "%s is promised by %s, yet it is %s", entry->name,
                  probe.promised, probe.absence);
}

static SymbolEntry *add_entry(Catalog *catalog, const SymbolEntry *model)
{
    SymbolEntry *entry = catalog_copy(catalog, model, sizeof *model);
    catalog_add(catalog, &(Case){.run = check_entry, .data = entry, .needs = NEEDS_LIBRARY},
                "symbols/%s", entry->name);
    return entry;
}

static const char *optional(const char *field)
{
    return g_strcmp0(field, "-") == 0 ? NULL : field;
}

static void add_manifest(Catalog *catalog, GHashTable *entries)
{
    g_autofree char *path =
        g_strdup_printf("suites/symbols/manifests/%s.tsv", backend_names[catalog_backend(catalog)]);
    g_auto(GStrv) lines = g_strsplit(resource_text(path), "\n", -1);
    for (size_t i = 0; lines[i]; i++) {
        if (lines[i][0] == '#' || !lines[i][0])
            continue;
        char **fields =
            catalog_keep(catalog, g_strsplit(lines[i], "\t", -1), (GDestroyNotify)g_strfreev);
        if (g_strv_length(fields) < 4)
            g_error("%s:%zu: a row has at least four fields", path, i + 1);
        SymbolEntry entry = {fields[0], fields[1], optional(fields[2]), optional(fields[3]),
                             optional(fields[4]) ? (int)g_ascii_strtoll(fields[4], NULL, 10) : -1};
        g_hash_table_insert(entries, fields[0], add_entry(catalog, &entry));
    }
}

bool symbols_add_cases(Catalog *catalog, GError **error)
{
    g_autoptr(GHashTable) entries = g_hash_table_new(g_str_hash, g_str_equal);
    add_manifest(catalog, entries);
    const char *path = catalog_settings(catalog)->required_symbols;
    if (!path)
        return true;
    char **names = symbol_list_load(path, error);
    if (!names)
        return false;
    catalog_keep(catalog, names, (GDestroyNotify)g_strfreev);
    for (size_t i = 0; names[i]; i++) {
        SymbolEntry *entry = g_hash_table_lookup(entries, names[i]);
        if (!entry)
            entry = add_entry(catalog, &(SymbolEntry){names[i], .slot = -1});
        entry->required = true;
    }
    return true;
}
