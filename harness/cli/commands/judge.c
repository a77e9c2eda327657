#include "harness/cli/foreign.h"

#include "harness/judge/foreign/xml.h"

static bool load_files(ForeignRun *run, char **paths, GError **error)
{
    for (; *paths; paths++)
        if (!xml_load_results(*paths, run->record, run->target, error))
            return false;
    return true;
}

static int judge_main(char ***argv)
{
    g_auto(ForeignRun) run;
    foreign_init(&run);
    g_autoptr(GOptionContext) options =
        cli_options("FILE...",
                    "Applies the rules to CTest's Test.xml, or to JUnit from CTest, GoogleTest or "
                    "Catch2,\nand writes a results folder. The facts come from --fact or one "
                    "--target.",
                    NULL);
    foreign_add_flags(options, &run);
    g_auto(GStrv) paths = NULL;
    g_autoptr(GError) error = NULL;
    int status = STATUS_ERROR;
    if (cli_parse(options, argv, &paths, &error) &&
        (paths || error_set(&error, "give the XML file to judge")) &&
        foreign_prepare(&run, false, &error) && load_files(&run, paths, &error) &&
        foreign_open(&run, &error))
        status = foreign_conclude(&run, &error);
    return error ? cli_fail(error) : status;
}

const Command judge_command = {"judge", judge_main, "Apply the rules to another project's results"};
