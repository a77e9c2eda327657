#include "cli/known/known.h"

#include "core/base/text.h"
#include "core/results/merge.h"
#include "judge/judge.h"
#include "judge/upkeep/explain.h"
#include "runner/foreign_target.h"
#include "runner/survey.h"

static bool is_selected(const TargetInfo *info, char *const *selectors)
{
    bool selected = !selectors;
    for (; selectors && *selectors; selectors++) {
        int backend = backend_parse(*selectors, NULL);
        selected = selected || g_pattern_match_simple(*selectors, info->name) ||
                   (backend >= 0 && facts_equal(info->facts, "backend", backend_names[backend]));
    }
    return selected;
}

/* With the lists that the run used, unless others are given. */
static bool explain_in_run(const char *name, char *folder, const Settings *given, GError **error)
{
    g_autoptr(RunRecord) run = record_load_merged((char *[]){folder, NULL}, error);
    if (!run)
        return false;
    Settings lists = {
        .rule_paths = given->rule_paths ? given->rule_paths : run->settings.rule_paths,
        .no_shipped_rules = given->no_shipped_rules || run->settings.no_shipped_rules};
    g_autoptr(GPtrArray) rules = rules_load(&lists, error);
    for (guint i = 0; i < run->targets->len && !*error; i++)
        foreign_add_facts(&((TargetRecord *)run->targets->pdata[i])->info, given, error);
    if (*error)
        return false;
    judge_record_by_rules(run, rules);
    bool found = false;
    for (guint i = 0; i < run->targets->len && !*error; i++) {
        const TargetRecord *target = run->targets->pdata[i];
        const Result *result = g_hash_table_lookup(target->results, name);
        if (result && is_selected(&target->info, given->selectors))
            found = explain_case(stdout, rules, name, &target->info, result, error);
    }
    return !*error && (found || error_set(error, "%s has no result for '%s'%s", folder, name,
                                          given->selectors ? " on that target" : ""));
}

static bool explain_on_facts(const char *name, const GPtrArray *rules, const Settings *settings,
                             GError **error)
{
    TargetInfo info;
    target_info_init(&info, "the given facts", DEPTH_EXECUTE);
    bool ok = foreign_add_facts(&info, settings, error) &&
              explain_case(stdout, rules, name, &info, NULL, error);
    target_info_clear(&info);
    return ok;
}

static bool explain_on_targets(const char *name, Flags *flags, GError **error)
{
    const Settings *settings = &flags->settings;
    g_autoptr(GPtrArray) rules = rules_load(settings, error);
    if (!rules)
        return false;
    if (settings->facts && !settings->selectors && !settings->targets_file)
        return explain_on_facts(name, rules, settings, error);
    g_autoptr(GPtrArray) notes = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GPtrArray) targets =
        flags_prepare_workers(flags, error) ? survey_targets(&flags->context, notes, error) : NULL;
    if (targets && !targets->len)
        return error_set(error, "no target was found; describe one with --fact");
    for (guint i = 0; targets && i < targets->len && !*error; i++) {
        const Target *target = targets->pdata[i];
        if (target->failure)
            text_line(stderr, "warning: %s is not usable, so some of its facts are unknown",
                      target->info.name);
        explain_case(stdout, rules, name, &target->info, NULL, error);
    }
    return !*error;
}

int known_explain_main(char ***argv)
{
    g_auto(Flags) flags;
    flags_init(&flags);
    g_autofree char *folder = NULL;
    const GOptionEntry entries[] = {
        {"results", 0, 0, G_OPTION_ARG_FILENAME, &folder,
         "Take the targets from this run, and compare the rules with its findings", "DIR"},
        {"level", 0, 0, G_OPTION_ARG_FILENAME, &flags.level,
         "quick (the default), full or exhaustive", "LEVEL"},
        {0}};
    g_autoptr(GOptionContext) options = cli_options(
        "CASE", "Shows the rules that name a case, and what keeps each from applying on a target.",
        entries);
    flags_add_targets(options, &flags);
    flags_add_rules(options, &flags);
    g_auto(GStrv) operands = NULL;
    g_autoptr(GError) error = NULL;
    if (!cli_parse(options, argv, &operands, &error) || !flags_finish(&flags, &error))
        return cli_fail(error);
    if (!operands || operands[1] || !g_utf8_validate(operands[0], -1, NULL))
        error_set(&error, "give the name of one case, and a finished run as --results DIR");
    else if (folder)
        explain_in_run(operands[0], folder, &flags.settings, &error);
    else
        explain_on_targets(operands[0], &flags, &error);
    return error ? cli_fail(error) : STATUS_OK;
}
