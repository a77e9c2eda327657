#include "cli/run_output.h"

#include "runner/run_suites.h"

enum { BISECT_CANNOT_TELL = 125 };

/* A build that cannot even pass the canary says nothing about the case being bisected. */
static int bisect_status(const RunRecord *record)
{
    for (guint t = 0; t < record->targets->len; t++) {
        const TargetRecord *target = record->targets->pdata[t];
        if (!g_hash_table_contains(target->results, CANARY_CASE) &&
            record_tally_target(target).verdicts[VERDICT_FAIL])
            return STATUS_FAILED;
    }
    Tally tally = record_tally(record);
    return tally_status(&tally) == STATUS_OK ? STATUS_OK : BISECT_CANNOT_TELL;
}

typedef struct {
    RunOutput output;
    gboolean bisect;
    int skip_status;
} RunFlags;

static int conclude(const RunFlags *own, GError **error)
{
    g_autoptr(RunRecord) record = run_output_conclude(&own->output, error);
    if (!record)
        return STATUS_ERROR;
    Tally tally = record_tally(record);
    if (own->bisect)
        return bisect_status(record);
    bool only_skipped =
        tally_is_complete(&tally) && !tally_checked(&tally) && tally.worst_status == STATUS_OK;
    return only_skipped ? own->skip_status : tally_status(&tally);
}

static bool check_flags(Flags *flags, const RunFlags *own, GError **error)
{
    if (!run_output_check(&own->output, error))
        return false;
    if (own->skip_status < STATUS_ERROR || own->skip_status > 255)
        return error_set(error, "--skip-status takes 2 to 255, not %d", own->skip_status);
    if (own->bisect && flags->settings.rule_paths)
        return error_set(error, "--bisect uses no list, so it cannot take --known-failures");
    flags->settings.no_shipped_rules |= own->bisect;
    return flags_finish(flags, error);
}

static int run_main(char ***argv)
{
    g_auto(Flags) flags;
    flags_init(&flags);
    RunFlags own = {.skip_status = STATUS_ERROR};
    const GOptionEntry entries[] = {
        {"bisect", 0, 0, G_OPTION_ARG_NONE, &own.bisect,
         "For git bisect run: no lists; exit 0 for a pass, 1 for a finding, else 125"},
        {"skip-status", 0, 0, G_OPTION_ARG_INT, &own.skip_status,
         "Exit status if every case was skipped (2)", "N"},
        {"verbose", 'v', 0, G_OPTION_ARG_NONE, &own.output.verbose, "Print a line for every case"},
        {0}};
    g_autoptr(GOptionContext) options =
        cli_options("[PATTERN...]", "Runs the cases that the patterns select, or all.", entries);
    run_output_add_flags(options, &own.output, true);
    flags_add_cases(options, &flags);
    flags_add_targets(options, &flags);
    flags_add_execution(options, &flags);
    flags_add_rules(options, &flags);
    /* Looked for first, since GLib undoes all flags when one is wrong. */
    bool bisect = g_strv_contains((const char *const *)*argv, "--bisect");

    g_autoptr(GError) error = NULL;
    int status = STATUS_ERROR;
    if (cli_parse(options, argv, &flags.settings.patterns, &error) &&
        check_flags(&flags, &own, &error) && flags_prepare_workers(&flags, &error) &&
        run_suites(&flags.context, &own.output, &error))
        status = conclude(&own, &error);
    run_output_clear(&own.output);
    if (error)
        status = cli_fail(error);
    return error && bisect ? BISECT_CANNOT_TELL : status;
}

const Command run_command = {"run", run_main, "Run cases on targets, and judge the results"};
