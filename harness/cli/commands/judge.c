#include "harness/cli/foreign.h"

#include "harness/judge/foreign/xml.h"

static bool load_files(ForeignRun *run, char **paths, GError **error)
{
    for (; *paths; paths++)
        if (!foreign_check_is_outside(run, *paths, error) ||
            !xml_load_results(*paths, &(XmlSink){run->record, run->target, run->routine}, error))
            return false;
    return true;
}

/* A test that a rule skips need not have been reached. */
static void skip_unreached(ForeignRun *run)
{
    TargetRecord *target = run->target;
    g_autoptr(Judge) judge = judge_new(run->rules, &target->info, &run->flags.settings);
    for (guint i = 0; i < record_plan_size(target); i++) {
        const char *name = target->plan->pdata[i];
        Result *result =
            record_result(target, i) || xml_is_placeholder(name) ? NULL : judge_skip(judge, name);
        if (result)
            g_hash_table_insert(target->results, result->name, result);
    }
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
        foreign_open(&run, &error)) {
        skip_unreached(&run);
        status = foreign_conclude(&run, &error);
    }
    return error ? cli_fail(error) : status;
}

const Command judge_command = {"judge", judge_main, "Apply the rules to another project's results"};
