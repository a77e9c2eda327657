#include "suites/symbols/symbols.h"

#include "core/base/version.h"

static bool is_at_least(const Version *version, const char *bound_text)
{
    Version bound;
    return version_scan(bound_text, &bound) && version_compare(version, &bound) >= 0;
}

void symbols_weigh_promise(Test *t, const SymbolEntry *entry, const char *api,
                           const char *version_text, SymbolProbe *probe)
{
    Version version;
    probe->promised = probe->unpromised = NULL;
    if (!entry->where)
        probe->unpromised = "no manifest has it";
    else if (!entry->since)
        probe->promised = api;
    else if (!version_text || !version_scan(version_text, &version))
        probe->unpromised =
            test_format(t, "it arrives in %s %s, and this version is unknown", api, entry->since);
    else if (!is_at_least(&version, entry->since))
        probe->unpromised =
            test_format(t, "it arrives in %s %s, and this is %s", api, entry->since, version_text);
    else if (entry->until && is_at_least(&version, entry->until))
        probe->unpromised =
            test_format(t, "it left in %s %s, and this is %s", api, entry->until, version_text);
    else
        probe->promised = test_format(t, "%s %s", api, version_text);
}
