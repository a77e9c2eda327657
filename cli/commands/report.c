#include "cli/results.h"

#include "reports/report.h"

static int report_main(char ***argv)
{
    g_auto(Flags) flags;
    flags_init(&flags);
    g_auto(OutputFlags) output = {0};
    g_auto(GStrv) folders = NULL;
    g_autoptr(GOptionContext) options =
        cli_options("DIR...",
                    "Merges results folders, writes the report and exits as the run did.\n"
                    "Given lists of known failures, it judges the run again by those.",
                    NULL);
    output_flags_add(options, &output,
                     "text, junit, markdown, html, json or github (by the ending of -o, else text)",
                     "Write to this file");
    flags_add_rules(options, &flags);
    g_autoptr(GError) error = NULL;
    if (cli_parse(options, argv, &folders, &error) && flags_finish(&flags, &error) && !folders)
        error_set(&error, "name at least one results folder");
    int format = error ? -1 : format_choose(output.format, output.path, &error);
    g_autoptr(RunRecord) record = error ? NULL : results_load(folders, &flags, &error);
    if (!record || !report_write(record, format, output.path, &error))
        return cli_fail(error);
    Tally tally = record_tally(record);
    return tally_status(&tally);
}

const Command report_command = {"report", report_main,
                                "Show one or more results folders as one report"};
