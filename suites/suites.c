#include "suites/suites.h"

#define ROW(name) name##_add_cases,
static bool (*const suites[])(Catalog *catalog, GError **error) = {EACH_SUITE(ROW)};

Catalog *suites_catalog(Backend backend, const Settings *settings, GError **error)
{
    g_autoptr(Catalog) catalog = catalog_new(backend, settings);
    for (size_t i = 0; i < G_N_ELEMENTS(suites); i++)
        if (!suites[i](catalog, error))
            return NULL;
    return g_steal_pointer(&catalog);
}
