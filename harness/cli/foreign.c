#include "harness/cli/foreign.h"

#include "drivers/driver.h"
#include "harness/core/files.h"
#include "harness/core/text.h"
#include "harness/judge/foreign/failure.h"
#include "harness/runner/survey.h"
#include "reports/report.h"
#include "reports/terminal.h"

#include <string.h>

static bool add_given_fact(TargetInfo *info, const char *name, const char *value, GError **error)
{
    int standard = names_find(standard_fact_names, name);
    name = standard < 0 ? name : standard_fact_names[standard];
    if (g_str_equal(name, "has")) {
        int index = names_parse(capability_names, "capability", value,
                                capability_name_is_valid(value) ? NULL : error);
        capabilities_add_name(info->capabilities, index < 0 ? value : capability_names[index]);
    } else if (g_str_equal(name, "backend") || g_str_equal(name, "under_backend")) {
        int backend = backend_parse(value, error);
        facts_set(info->facts, name, backend < 0 ? NULL : backend_names[backend]);
    } else {
        facts_set(info->facts, name, value);
    }
    return !*error;
}

bool foreign_add_facts(TargetInfo *info, const Settings *settings, GError **error)
{
    for (size_t i = 0; settings->facts && settings->facts[i]; i++) {
        g_autoptr(Facts) given = json_object();
        if (!facts_set_assignment(given, settings->facts[i], error))
            return false;
        const char *name = json_object_iter_key(json_object_iter(given));
        if (!add_given_fact(info, name, facts_get(given, name), error))
            return false;
    }
    return true;
}

void foreign_init(ForeignRun *run)
{
    *run = (ForeignRun){.record = record_new(),
                        .environment = g_get_environ(),
                        .routine = routine_new(),
                        .journalled = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL)};
    flags_init(&run->flags);
}

void foreign_clear(ForeignRun *run)
{
    if (run->journal)
        journal_close(run->journal, NULL);
    flags_clear(&run->flags);
    g_free(run->folder);
    g_free(run->name);
    record_free(run->record);
    g_clear_pointer(&run->rules, g_ptr_array_unref);
    g_strfreev(run->environment);
    routine_free(run->routine);
    g_hash_table_unref(run->journalled);
}

void foreign_add_flags(GOptionContext *options, ForeignRun *run)
{
    const GOptionEntry entries[] = {
        {"out", 0, 0, G_OPTION_ARG_FILENAME, &run->folder,
         "The results folder (a new one under results/)", "DIR"},
        {"name", 0, 0, G_OPTION_ARG_FILENAME, &run->name,
         "What reports call this configuration (the target's name, or 'tests')", "NAME"},
        {"run-skipped", 0, 0, G_OPTION_ARG_NONE, &run->flags.settings.run_skipped,
         "Judge the tests that skip rules name too, to see which skips are needless"},
        {0}};
    g_option_context_add_main_entries(options, entries, NULL);
    flags_add_targets(options, &run->flags);
    flags_add_rules(options, &run->flags);
}

static void set_variable(ForeignRun *run, const char *name, const char *value)
{
    if (value)
        run->environment = g_environ_setenv(run->environment, name, value, TRUE);
}

static bool select_runtime(ForeignRun *run, const TargetSpec *spec, GError **error)
{
    const char *name;
    json_t *value;
    json_object_foreach (spec->env, name, value)
        set_variable(run, name, json_string_value(value));
    set_variable(run, "GPUCONFORM_TARGET", spec->name);
    set_variable(run, "GPUCONFORM_DEVICE", spec->device);
    return driver_for(spec->backend)
        ->point_at(spec->library, run->flags.scratch, &run->environment, error);
}

static bool take_target(ForeignRun *run, GError **error)
{
    g_autoptr(GPtrArray) targets = survey_targets(&run->flags.context, run->record->notes, error);
    if (!targets)
        return false;
    if (targets->len != 1)
        return error_set(error,
                         "the facts must come from one target, not %u; name it with --target",
                         targets->len);
    const Target *target = targets->pdata[0];
    if (target->failure) {
        terminal_findings(stderr, target->failure);
        return error_set(error, "the target %s is not usable", target->info.name);
    }
    run->target = record_add_target(run->record, run->name ? run->name : target->info.name);
    g_autoptr(json_t) info = target_info_to_json(&target->info);
    target_info_update(&run->target->info, info);
    return select_runtime(run, target->spec, error);
}

bool foreign_check_is_outside(const ForeignRun *run, const char *path, GError **error)
{
    return !run->folder || !path || !file_is_within(path, run->folder) ||
           error_set(error,
                     "--out %s holds %s, which the results could overwrite; give --out another "
                     "folder, or leave it out to get a new one",
                     run->folder, path);
}

static bool check_settings_are_outside(const ForeignRun *run, GError **error)
{
    const Settings *settings = &run->flags.settings;
    for (size_t i = 0; settings->rule_paths && settings->rule_paths[i]; i++)
        if (!foreign_check_is_outside(run, settings->rule_paths[i], error))
            return false;
    return foreign_check_is_outside(run, settings->targets_file, error);
}

bool foreign_prepare(ForeignRun *run, bool runs_here, GError **error)
{
    const Settings *settings = &run->flags.settings;
    bool probes = settings->selectors || settings->targets_file;
    if (run->name && (!*run->name || run->name[strspn(run->name, TARGET_NAME_CHARACTERS)]))
        return error_set(error, "--name takes letters, digits and -_.+, not '%s'", run->name);
    if (!flags_finish(&run->flags, error) || !check_settings_are_outside(run, error) ||
        !(run->rules = rules_load(settings, error)) ||
        ((probes || runs_here) && !flags_prepare_workers(&run->flags, error)) ||
        (probes && !take_target(run, error)))
        return false;
    if (!probes) {
        run->target = record_add_target(run->record, run->name ? run->name : "tests");
        if (runs_here)
            facts_add_machine(run->target->info.facts);
        if (!foreign_add_facts(&run->target->info, settings, error))
            return false;
    }
    g_autoptr(json_t) copy = settings_to_json(settings);
    g_autoptr(GPtrArray) infos = g_ptr_array_new();
    g_ptr_array_add(infos, &run->target->info);
    return settings_from_json(&run->record->settings, copy, error) &&
           judge_check_fact_names(run->rules, infos, error);
}

bool foreign_open(ForeignRun *run, GError **error)
{
    if ((!run->folder && !(run->folder = journal_fresh_folder(error))) ||
        !(run->journal = journal_create(run->folder, &run->record->settings, error)))
        return false;
    g_autoptr(GDateTime) now = g_date_time_new_now_utc();
    run->record->started = g_date_time_format(now, "%FT%TZ");
    journal_target(run->journal, &run->target->info);
    journal_plan(run->journal, run->target->info.name, run->target->plan, NULL, NULL);
    return true;
}

int foreign_conclude(ForeignRun *run, GError **error)
{
    record_seal(run->target);
    for (guint i = 0; i < record_plan_size(run->target); i++)
        if (record_result(run->target, i))
            failure_split_result(record_result(run->target, i), run->routine);
    judge_record_by_rules(run->record, run->rules);
    for (guint i = 0; i < run->record->notes->len; i++) {
        const char *note = run->record->notes->pdata[i];
        bool on_rules = g_hash_table_contains(run->record->notes_on_rules, note);
        (on_rules ? journal_note_on_rules : journal_note)(run->journal, note);
    }
    for (guint i = 0; i < record_plan_size(run->target); i++) {
        Result *result = record_result(run->target, i);
        if (!result ||
            (!result_findings(result)->len && g_hash_table_contains(run->journalled, result->name)))
            continue;
        /* Reports would otherwise offer 'gpuconform run', which knows no such case. */
        if (!result->measures && result->verdict != VERDICT_PASS)
            result->measures = json_pack("{s:s}", "again", "");
        journal_result(run->journal, run->target->info.name, result);
    }
    if (!journal_close(g_steal_pointer(&run->journal), error) ||
        !report_save(run->record, run->folder, error))
        return STATUS_ERROR;
    terminal_report(stdout, run->record);
    text_line(stdout, "results: %s", run->folder);
    Tally tally = record_tally(run->record);
    return tally_status(&tally);
}
