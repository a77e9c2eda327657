#include "core/results/family.h"

#include "core/base/pattern.h"
#include "core/base/resource.h"

#include <glib.h>
#include <string.h>

char *family_description(const char *name)
{
    g_autofree char *suite = case_suite(name), *family = case_family(name);
    g_autofree char *path = g_strdup_printf("suites/%s/families.tsv", suite);
    const char *table = resource_text(path), *slash = strchr(family, '/');
    g_auto(GStrv) rows = g_strsplit(table && slash ? table : "", "\n", -1);
    for (size_t i = 0; rows[i]; i++) {
        g_auto(GStrv) cells = g_strsplit(rows[i], "\t", 2);
        if (g_strv_length(cells) < 2 || !pattern_matches(cells[0], name))
            continue;
        GString *sentence = g_string_new(cells[1]);
        g_string_replace(sentence, "{}", slash + 1, 0);
        return g_string_free(sentence, FALSE);
    }
    return NULL;
}
