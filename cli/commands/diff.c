#include "cli/results.h"

#include "reports/diff.h"

static int diff_main(char ***argv)
{
    g_auto(Flags) flags;
    flags_init(&flags);
    g_auto(OutputFlags) output = {0};
    g_auto(GStrv) folders = NULL;
    gboolean strict_accuracy = FALSE;
    const GOptionEntry entries[] = {{"strict-accuracy", 0, 0, G_OPTION_ARG_NONE, &strict_accuracy,
                                     "Count an error that grew inside its bound as a regression"},
                                    {0}};
    g_autoptr(GOptionContext) options =
        cli_options("OLD NEW",
                    "Shows what changed between two results folders, and exits 1 on a regression.\n"
                    "Given lists of known failures, it judges both runs again by those.",
                    entries);
    output_flags_add(options, &output, "text, markdown or json (by the ending of -o, else text)",
                     "Write to this file");
    flags_add_rules(options, &flags);
    g_autoptr(GError) error = NULL;
    if (cli_parse(options, argv, &folders, &error) && flags_finish(&flags, &error) &&
        (!folders || g_strv_length(folders) != 2))
        error_set(&error, "name two results folders: the old one, then the new one");
    int format = error ? -1 : outline_format_choose(output.format, output.path, &error);
    g_autoptr(RunRecord) old =
        error ? NULL : results_load((char *[]){folders[0], NULL}, &flags, &error);
    g_autoptr(RunRecord) new = error ? NULL : results_load(folders + 1, &flags, &error);
    if (error)
        return cli_fail(error);
    g_autoptr(Outline) changes = diff_runs(old, new, strict_accuracy);
    return outline_write(changes, format, output.path, &error) ? changes->status : cli_fail(error);
}

const Command diff_command = {"diff", diff_main, "Show what changed between two runs"};
