#include "cli/results.h"

#include "core/results/merge.h"
#include "judge/judge.h"

void output_flags_add(GOptionContext *options, OutputFlags *flags, const char *format_help,
                      const char *path_help)
{
    const GOptionEntry entries[] = {
        {"format", 0, 0, G_OPTION_ARG_FILENAME, &flags->format, format_help, "FORMAT"},
        {"output", 'o', 0, G_OPTION_ARG_FILENAME, &flags->path, path_help, "FILE"},
        {0}};
    g_option_context_add_main_entries(options, entries, NULL);
}

void output_flags_clear(OutputFlags *flags)
{
    g_free(flags->format);
    g_free(flags->path);
}

/* --xpass alone keeps the run's own judgement, whose lists may be on another machine. */
static bool judge_again(RunRecord *run, const void *data, GError **error)
{
    const Settings *lists = data;
    if (lists->rule_paths || lists->no_shipped_rules)
        return judge_record(run, lists, error);
    if (lists->xpass) {
        g_free(run->settings.xpass);
        run->settings.xpass = g_strdup(lists->xpass);
    }
    for (guint t = 0; lists->xpass && t < run->targets->len; t++) {
        const TargetRecord *target = run->targets->pdata[t];
        for (guint i = 0; i < record_plan_size(target); i++) {
            Result *result = record_result(target, i);
            if (result && result->verdict == VERDICT_XPASS)
                result->xpass_fails = g_str_equal(lists->xpass, "fail");
        }
    }
    return true;
}

RunRecord *results_load(char *const *folders, const Flags *flags, GError **error)
{
    return record_load_prepared(folders, judge_again, &flags->settings, error);
}
