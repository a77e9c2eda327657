/* Level Zero: the loader exports an entry point, and a driver's table implements it. */
#include "suites/symbols/symbols.h"

#include "core/base/version.h"
#include "drivers/level_zero/level_zero.h"

#include <dlfcn.h>
#include <link.h>

enum { TABLE_ROOM = 512 };

static int add_path(struct dl_phdr_info *info, G_GNUC_UNUSED size_t size, void *paths)
{
    g_ptr_array_add(paths, g_strdup(info->dlpi_name));
    return 0;
}

/* The one loaded library that has a driver's tables and is no loader or layer, or NULL. */
static void *find_driver(void)
{
    g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func(g_free);
    dl_iterate_phdr(add_path, paths);
    void *driver = NULL, *its_tables = NULL;
    for (guint i = 0; i < paths->len; i++) {
        void *library = dlopen(paths->pdata[i], RTLD_LAZY | RTLD_NOLOAD);
        void *tables = library ? dlsym(library, "zeGetGlobalProcAddrTable") : NULL;
        /* A library that links a driver leads to the same tables, and is loaded before it. */
        if (!tables || tables == its_tables || dlsym(library, "zeLoaderInit") ||
            dlsym(library, "zelLoaderGetVersion"))
            continue;
        if (driver)
            return NULL;
        driver = library;
        its_tables = tables;
    }
    return driver;
}

static uint32_t api_number(const char *text)
{
    Version version = {0};
    return text && version_scan(text, &version)
               ? ZE_MAKE_VERSION(version.parts[0], version.parts[1])
               : 0;
}

static void probe_driver(Test *t, const SymbolEntry *entry, SymbolProbe *probe)
{
    const Facts *facts = test_device(t)->facts;
    const char *version = facts_get(facts, "api_version");
    void *driver = find_driver();
    if (!driver) {
        probe->unknown = "the loader holds no single driver; name one as the target's library";
        return;
    }
    void **table = test_alloc(t, TABLE_ROOM * sizeof *table);
    ze_result_t (*fill)(uint32_t, void **) =
        dlsym(driver, test_format(t, "zeGet%sProcAddrTable", entry->where));
    if (fill)
        fill(MAX(api_number(version), api_number(facts_get(facts, "loader_api_version"))), table);
    if (table[entry->slot])
        return;
    probe->absence = "exported by the loader, and absent from the driver's table";
    symbols_weigh_promise(t, entry, "Level Zero", version, probe);
    if (probe->promised &&
        (g_str_has_suffix(entry->name, "Ext") || g_str_has_suffix(entry->name, "Exp"))) {
        probe->promised = NULL;
        probe->unpromised = "it is part of an extension that this driver does not implement";
    }
}

void symbols_probe_level_zero(Test *t, const SymbolEntry *entry, SymbolProbe *probe)
{
    const Device *device = test_device(t);
    symbols_weigh_promise(t, entry, "the loader's API",
                          facts_get(device->facts, "loader_api_version"), probe);
    probe->absence = symbols_absence(t, device->runtime->library, NULL, entry->name);
    if (!probe->absence && entry->slot >= 0 && ((const ZeroDevice *)device)->driver_handle)
        probe_driver(t, entry, probe);
}
