#include "suites/launch/launch.h"
#include "suites/suites.h"

char *launch_no_source(G_GNUC_UNUSED const Case *self, G_GNUC_UNUSED const Device *device)
{
    return g_strdup("");
}

bool launch_add_cases(Catalog *catalog, G_GNUC_UNUSED GError **error)
{
    launch_add_work_item_functions(catalog);
    launch_add_sizes(catalog);
    return true;
}
