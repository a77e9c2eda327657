/* Prints the calls that cmake/GpuconformTests.cmake.in turns into CTest tests. */
#include "cli/cli.h"

#include "core/base/pattern.h"
#include "runner/interrupt.h"
#include "runner/plan.h"
#include "runner/survey.h"
#include "runner/targets/targets_file.h"

#include <string.h>

/* The symbols are too many and too quick for a process each. */
static char *group_of(const Case *member)
{
    return g_str_has_prefix(member->name, "symbols/") ? case_suite(member->name)
                                                      : case_family(member->name);
}

static void append_argument(GString *script, const char *word)
{
    g_string_append(script, " \"");
    for (; *word; word++) {
        if (strchr("\\\"$", *word))
            g_string_append_c(script, '\\');
        g_string_append_c(script, *word);
    }
    g_string_append_c(script, '"');
}

static void append_test(GString *script, const Target *target, const char *group,
                        const json_t *patterns)
{
    g_autofree char *suite = case_suite(group);
    g_string_append(script, "gpuconform_register(");
    append_argument(script, target->info.name);
    append_argument(script, backend_names[target->spec->backend]);
    append_argument(script, suite);
    append_argument(script, group);
    for (size_t i = 0; i < json_array_size(patterns); i++)
        append_argument(script, json_string_value(json_array_get(patterns, i)));
    g_string_append(script, ")\n");
}

/* Group -> the names of its cases, in the catalog's order. */
static json_t *group_cases(const GPtrArray *cases)
{
    json_t *groups = json_object();
    for (guint i = 0; i < cases->len; i++) {
        const Case *member = cases->pdata[i];
        g_autofree char *group = group_of(member);
        if (!json_object_get(groups, group))
            json_object_set_new(groups, group, json_array());
        json_array_append_new(json_object_get(groups, group), json_text(member->name));
    }
    return groups;
}

static void append_target(GString *script, const Target *target, const Catalog *catalog,
                          GHashTable *used)
{
    g_autoptr(GPtrArray) cases = plan_cases(catalog, target->info.depth, used);
    if (target->failure) {
        append_test(script, target, CANARY_CASE, NULL);
        return;
    }
    const Settings *settings = catalog_settings(catalog);
    g_autoptr(json_t) groups = group_cases(cases);
    const char *group;
    json_t *names;
    json_object_foreach (groups, group, names) {
        /* Where the selection may cut through a group, its cases are named one by one. */
        bool whole = !settings->patterns && settings->shard_count == 1;
        g_autoptr(json_t) as_pattern = json_pack("[s]", group);
        append_test(script, target, group, whole ? as_pattern : names);
    }
}

static bool print_tests(const GPtrArray *targets, const Settings *settings, const char *save_to,
                        GError **error)
{
    g_auto(PlanCatalogs) catalogs = {settings};
    g_autoptr(GHashTable) used = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GPtrArray) specs = g_ptr_array_new();
    g_autoptr(GString) script = g_string_new(NULL);
    for (guint i = 0; i < targets->len; i++) {
        Target *target = targets->pdata[i];
        const Catalog *catalog = catalogs_get(&catalogs, target->spec->backend, error);
        if (!catalog)
            return false;
        append_target(script, target, catalog, used);
        g_ptr_array_add(specs, target->spec);
    }
    if (!plan_check_patterns(settings, used, error) || !targets_file_save(save_to, specs, error))
        return false;
    fputs(script->str, stdout);
    return script->len || error_set(error, "these targets can run no case");
}

static int testfile_main(char ***argv)
{
    g_auto(Flags) flags;
    flags_init(&flags);
    g_autofree char *save_to = NULL;
    const GOptionEntry entries[] = {{"save", 0, 0, G_OPTION_ARG_FILENAME, &save_to,
                                     "Where to write the targets file that the tests will use",
                                     "FILE"},
                                    {0}};
    g_autoptr(GOptionContext) options =
        cli_options("--save FILE [PATTERN...]",
                    "Prints one test for each family of cases on each target. "
                    "gpuconform_add_tests() calls it when ctest starts.",
                    entries);
    flags_add_cases(options, &flags);
    flags_add_targets(options, &flags);
    g_autoptr(GError) error = NULL;
    g_autoptr(GPtrArray) notes = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GPtrArray) targets = NULL;
    bool ok = cli_parse(options, argv, &flags.settings.patterns, &error) &&
              (save_to || error_set(&error, "--save FILE is required")) &&
              targets_file_check_not_source(save_to, flags.settings.targets_file, &error) &&
              flags_finish(&flags, &error) && flags_prepare_workers(&flags, &error) &&
              (targets = survey_targets(&flags.context, notes, &error)) &&
              (!interrupted() || error_set(&error, "interrupted")) &&
              survey_check_depth(targets, &flags.settings, &error) &&
              print_tests(targets, &flags.settings, save_to, &error);
    return ok ? STATUS_OK : cli_fail(error);
}

const Command testfile_command = {"testfile", testfile_main,
                                  "List the CTest tests, for gpuconform_add_tests()"};
