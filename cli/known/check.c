#include "cli/known/known.h"

#include "core/base/files.h"
#include "core/base/resource.h"
#include "core/base/text.h"
#include "core/results/merge.h"
#include "judge/judge.h"
#include "judge/upkeep/check.h"
#include "judge/upkeep/unpinned.h"
#include "judge/upkeep/yaml_text.h"
#include "runner/executors/ctest_project.h"
#include "runner/targets/targets_file.h"

#include <string.h>

typedef struct {
    Flags flags;
    char **paths, **results, *build;
    gboolean require_issue, require_pins, any_names;
    GPtrArray *rules, *cases;
    json_t *declared;
    Problems *problems;
} Check;

static void check_clear(Check *check)
{
    flags_clear(&check->flags);
    g_strfreev(check->paths);
    g_strfreev(check->results);
    g_free(check->build);
    g_ptr_array_unref(check->rules);
    g_ptr_array_unref(check->cases);
    json_decref(check->declared);
    g_ptr_array_unref(check->problems);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Check, check_clear)

static void declare(Check *check, Facts *facts)
{
    const char *name;
    json_t *value;
    json_object_foreach (facts, name, value)
        json_array_add_once(json_member_array(check->declared, name), json_incref(value));
}

static bool declare_given_facts(Check *check, GError **error)
{
    const Settings *settings = &check->flags.settings;
    for (size_t i = 0; settings->facts && settings->facts[i]; i++) {
        g_autoptr(Facts) given = json_object();
        if (!facts_set_assignment(given, settings->facts[i], error))
            return false;
        declare(check, given);
    }
    g_autoptr(GPtrArray) specs =
        settings->targets_file ? targets_file_load(settings->targets_file, error) : specs_new();
    for (guint i = 0; specs && i < specs->len; i++)
        declare(check, ((TargetSpec *)specs->pdata[i])->facts);
    return specs != NULL;
}

static void add_cases(Check *check, const GPtrArray *names)
{
    for (guint i = 0; names && i < names->len; i++)
        g_ptr_array_add(check->cases, g_strdup(names->pdata[i]));
}

/* Our own cases are known too, unless all that was given is another project's. */
static bool learn_cases(Check *check, GError **error)
{
    bool own = !check->results && !check->build;
    for (size_t i = 0; check->results && check->results[i]; i++) {
        g_autoptr(RunRecord) run = record_load_merged((char *[]){check->results[i], NULL}, error);
        if (!run)
            return false;
        for (guint t = 0; t < run->targets->len; t++) {
            const TargetRecord *target = run->targets->pdata[t];
            declare(check, target->info.facts);
            add_cases(check, target->plan);
            own = own || !target_is_foreign(&target->info);
        }
    }
    if (check->build && flags_prepare_workers(&check->flags, error)) {
        g_autoptr(CTestProject) project =
            ctest_project_open(check->build, NULL, NULL, check->flags.scratch, error);
        add_cases(check, project ? project->names : NULL);
    }
    g_autoptr(GPtrArray) names = own && !check->any_names && !*error
                                     ? known_case_names(&check->flags.settings, error)
                                     : NULL;
    add_cases(check, names);
    return !*error;
}

static void read_document(Check *check, Document *document, GError **error)
{
    if (document) {
        rules_read(check->rules, document, false, check->problems);
        document_free(document);
    }
    problems_take(check->problems, error);
}

static void read_lists(Check *check)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func(g_free);
    char **sources[] = {check->paths, check->flags.settings.rule_paths};
    for (size_t s = 0; s < G_N_ELEMENTS(sources); s++) {
        for (char **path = sources[s]; path && *path; path++) {
            file_list_yaml(*path, paths, &error);
            problems_take(check->problems, &error);
        }
    }
    for (guint i = 0; i < paths->len; i++)
        read_document(check, document_load(paths->pdata[i], &error), &error);
    for (const Resource *file = resources; !sources[0] && !sources[1] && file->path; file++)
        if (g_str_has_prefix(file->path, "known_failures/"))
            read_document(check, document_parse(file->path, file->text, strlen(file->text), &error),
                          &error);
}

/* By file, then by line as a number. */
static int compare_places(const void *a, const void *b)
{
    return strverscmp(*(char *const *)a, *(char *const *)b);
}

static void print_warnings(const Problems *warnings)
{
    enum { SHOWN = 20 };
    for (guint i = 0; i < MIN(warnings->len, SHOWN); i++)
        text_line(stderr, "warning: %s", (char *)warnings->pdata[i]);
    if (warnings->len > SHOWN)
        text_line(stderr, "warning: %u more rules are not pinned; --require-pins names them all",
                  warnings->len - SHOWN);
}

int known_check_main(char ***argv)
{
    g_auto(Check) check = {.rules = rules_new(),
                           .cases = g_ptr_array_new_with_free_func(g_free),
                           .declared = json_object(),
                           .problems = problems_new()};
    flags_init(&check.flags);
    Settings *settings = &check.flags.settings;
    const GOptionEntry entries[] = {
        {"require-issue", 0, 0, G_OPTION_ARG_NONE, &check.require_issue,
         "Each rule must have a tracker link"},
        {"require-pins", 0, 0, G_OPTION_ARG_NONE, &check.require_pins,
         "A rule that is not pinned is a problem, not a warning"},
        {"test-dir", 0, 0, G_OPTION_ARG_FILENAME, &check.build,
         "The rules are for this CTest project's tests", "BUILD"},
        {"results", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &check.results,
         "Take cases and facts from this run (repeatable)", "DIR"},
        {"any-names", 0, 0, G_OPTION_ARG_NONE, &check.any_names,
         "Do not ask whether patterns match a case"},
        {"cases", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &settings->case_paths,
         "Add a case file, or a folder of them (repeatable)", "PATH"},
        {"require-symbols", 0, 0, G_OPTION_ARG_FILENAME, &settings->required_symbols,
         "Add the cases for the entry points in this file", "FILE"},
        {"fact", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &settings->facts,
         "Declare a fact or a value of your own (repeatable)", "NAME=VALUE"},
        {"targets", 0, 0, G_OPTION_ARG_FILENAME, &settings->targets_file,
         "Declare the facts in this targets file", "FILE"},
        {"known-failures", 0, G_OPTION_FLAG_HIDDEN, G_OPTION_ARG_FILENAME_ARRAY,
         &settings->rule_paths},
        {0}};
    g_autoptr(GOptionContext) options =
        cli_options("[PATH...]",
                    "Reports every problem in the lists, or in the shipped ones. The exit status "
                    "is 2 if a run\n"
                    "would refuse a list, and 1 for other problems.",
                    entries);
    g_autoptr(GError) error = NULL;
    if (!cli_parse(options, argv, &check.paths, &error) || !declare_given_facts(&check, &error) ||
        !learn_cases(&check, &error))
        return cli_fail(error);
    read_lists(&check);
    bool refused = check.problems->len > 0;
    CheckRequest request = {check.any_names ? NULL : check.cases, check.declared,
                            check.require_issue};
    rules_check(check.rules, &request, check.problems);
    g_autoptr(Problems) warnings = problems_new();
    rules_name_unpinned(check.rules, request.cases, check.require_pins ? check.problems : warnings);
    print_warnings(warnings);
    g_ptr_array_sort(check.problems, compare_places);
    for (guint i = 0; i < check.problems->len; i++)
        text_line(stdout, "%s", (char *)check.problems->pdata[i]);
    text_line(stdout, "%u %s checked, %u %s", check.rules->len,
              check.rules->len == 1 ? "rule" : "rules", check.problems->len,
              check.problems->len == 1 ? "problem" : "problems");
    return refused ? STATUS_ERROR : check.problems->len ? STATUS_FAILED : STATUS_OK;
}
