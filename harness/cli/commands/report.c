#include "harness/cli/cli.h"

#include "harness/core/merge.h"
#include "reports/report.h"

static int report_main(char ***argv)
{
    g_auto(GStrv) folders = NULL;
    g_autofree char *format_name = NULL, *path = NULL;
    const GOptionEntry entries[] = {
        {"format", 0, 0, G_OPTION_ARG_FILENAME, &format_name,
         "text, junit, markdown, html, json or github (by the ending of -o, else text)", "FORMAT"},
        {"output", 'o', 0, G_OPTION_ARG_FILENAME, &path, "Write to this file", "FILE"},
        {0}};
    g_autoptr(GOptionContext) options = cli_options(
        "DIR...", "Merges results folders, writes the report and exits as the run did.", entries);
    g_autoptr(GError) error = NULL;
    if (cli_parse(options, argv, &folders, &error) && !folders)
        error_set(&error, "name at least one results folder");
    int format = error ? -1 : format_choose(format_name, path, &error);
    g_autoptr(RunRecord) record = error ? NULL : record_load_merged(folders, &error);
    if (!record || !report_write(record, format, path, &error))
        return cli_fail(error);
    Tally tally = record_tally(record);
    return tally_status(&tally);
}

const Command report_command = {"report", report_main,
                                "Show one or more results folders as one report"};
