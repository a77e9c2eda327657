#include "cli/known/known.h"

#include "suites/suites.h"

static const Command subcommands[] = {
    {"check", known_check_main, "Report every problem in lists"},
    {"explain", known_explain_main, "Show which rules apply to a case, and why others do not"},
    {"import", known_import_main, "Print another project's list as rules"},
    {"update", known_update_main, "Add rules for new failures, and prune those that passed"},
};

GPtrArray *known_case_names(const Settings *settings, GError **error)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
    for (Backend backend = 0; backend < BACKEND_COUNT; backend++) {
        g_autoptr(Catalog) catalog = suites_catalog(backend, settings, error);
        if (!catalog)
            return NULL;
        const GPtrArray *cases = catalog_cases(catalog);
        for (guint i = 0; i < cases->len; i++) {
            const char *name = ((const Case *)cases->pdata[i])->name;
            if (g_hash_table_contains(seen, name))
                continue;
            g_ptr_array_add(names, g_strdup(name));
            g_hash_table_add(seen, names->pdata[names->len - 1]);
        }
    }
    return g_steal_pointer(&names);
}

static int known_main(char ***argv)
{
    const char *word = (*argv)[1];
    if (!word || g_str_equal(word, "--help") || g_str_equal(word, "-h")) {
        FILE *out = word ? stdout : stderr;
        fputs("Usage: gpuconform known COMMAND [OPTION...]\n\n", out);
        for (size_t i = 0; i < G_N_ELEMENTS(subcommands); i++)
            fprintf(out, "  %-9s %s\n", subcommands[i].name, subcommands[i].summary);
        return word ? STATUS_OK : STATUS_ERROR;
    }
    const char *names[G_N_ELEMENTS(subcommands) + 1] = {0};
    for (size_t i = 0; i < G_N_ELEMENTS(subcommands); i++)
        names[i] = subcommands[i].name;
    g_autoptr(GError) error = NULL;
    int index = names_parse(names, "command", word, &error);
    if (index < 0)
        return cli_fail(error);
    g_autofree char *title = g_strconcat("gpuconform known ", names[index], NULL);
    g_set_prgname(title);
    g_auto(GStrv) words = g_strdupv(*argv + 1);
    return subcommands[index].main(&words);
}

const Command known_command = {"known", known_main,
                               "Check, explain, update or import known-failure lists"};
