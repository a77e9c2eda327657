#include "harness/cli/cli.h"

#include "harness/core/merge.h"
#include "reports/terminal.h"

static int report_main(char ***argv)
{
    g_auto(GStrv) folders = NULL;
    g_autoptr(GOptionContext) options = cli_options(
        "DIR...", "Merges results folders, prints the report and exits as the run did.", NULL);
    g_autoptr(GError) error = NULL;
    if (cli_parse(options, argv, &folders, &error) && !folders)
        error_set(&error, "name at least one results folder");
    g_autoptr(RunRecord) record = error ? NULL : record_load_merged(folders, &error);
    if (!record)
        return cli_fail(error);
    terminal_report(stdout, record);
    Tally tally = record_tally(record);
    return tally_status(&tally);
}

const Command report_command = {"report", report_main,
                                "Show one or more results folders as one report"};
