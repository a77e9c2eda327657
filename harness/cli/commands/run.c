#include "harness/cli/cli.h"

#include "harness/core/text.h"
#include "harness/runner/run.h"
#include "reports/report.h"
#include "reports/terminal.h"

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
    g_autoptr(RunRecord) record = record_load(own->output.folder, error);
    if (!record)
        return STATUS_ERROR;
    terminal_report(stdout, record);
    if (!report_save(record, own->output.folder, error))
        return STATUS_ERROR;
    text_line(stdout, "results: %s", own->output.folder);
    Tally tally = record_tally(record);
    if (!tally_is_complete(&tally)) {
        g_autofree char *folder = text_shell_word(own->output.folder);
        text_line(stdout, "to go on, repeat the command with: --resume --out %s", folder);
    }
    if (own->bisect)
        return bisect_status(record);
    bool only_skipped =
        tally_is_complete(&tally) && !tally_checked(&tally) && tally.worst_status == STATUS_OK;
    return only_skipped ? own->skip_status : tally_status(&tally);
}

static bool check_flags(Flags *flags, const RunFlags *own, GError **error)
{
    if (own->output.resume && !own->output.folder)
        return error_set(error, "--resume needs --out DIR, the run to go on with");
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
        {"out", 0, 0, G_OPTION_ARG_FILENAME, &own.output.folder,
         "The results folder (a new one under results/)", "DIR"},
        {"resume", 0, 0, G_OPTION_ARG_NONE, &own.output.resume, "Go on with the run in --out"},
        {"overwrite", 0, 0, G_OPTION_ARG_NONE, &own.output.overwrite,
         "Replace the run in --out even if it is unfinished"},
        {"bisect", 0, 0, G_OPTION_ARG_NONE, &own.bisect,
         "For git bisect run: no lists; exit 0 for a pass, 1 for a finding, else 125"},
        {"skip-status", 0, 0, G_OPTION_ARG_INT, &own.skip_status,
         "Exit status if every case was skipped (2)", "N"},
        {"verbose", 'v', 0, G_OPTION_ARG_NONE, &own.output.verbose, "Print a line for every case"},
        {0}};
    g_autoptr(GOptionContext) options =
        cli_options("[PATTERN...]", "Runs the cases that the patterns select, or all.", entries);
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
    g_free(own.output.folder);
    if (error)
        status = cli_fail(error);
    return error && bisect ? BISECT_CANNOT_TELL : status;
}

const Command run_command = {"run", run_main, "Run cases on targets, and judge the results"};
