#include "repro/rerun.h"

#include "runner/interrupt.h"
#include "runner/survey.h"
#include "suites/kit/recording.h"

static const char *reason_of(const Result *result)
{
    const GPtrArray *findings = result_findings(result);
    return result->error         ? result->error
           : findings->len       ? ((const Finding *)findings->pdata[0])->message
           : result->skip_reason ? result->skip_reason
                                 : "it passed";
}

static Target *find_target(ReproRerun *rerun, const char *name, GError **error)
{
    g_autoptr(GPtrArray) notes = g_ptr_array_new_with_free_func(g_free);
    if (!(rerun->targets = survey_targets(&rerun->context, notes, error)))
        return NULL;
    for (guint i = 0; i < rerun->targets->len; i++) {
        Target *target = rerun->targets->pdata[i];
        if (!g_str_equal(target->info.name, name))
            continue;
        if (target->failure)
            error_set(error, "%s cannot be used: %s", name, reason_of(target->failure));
        return target->failure ? NULL : target;
    }
    error_set(error, "there is no target '%s' here", name);
    return NULL;
}

/* Not every release's findings name their part, or tell as many kinds apart. */
static const Finding *same_finding(const GPtrArray *earlier, guint index, const GPtrArray *fresh)
{
    const Finding *wanted = earlier->pdata[index], *alike = NULL;
    for (guint i = 0; i < fresh->len; i++) {
        const Finding *finding = fresh->pdata[i];
        if (finding->kind == wanted->kind && g_str_equal(finding->message, wanted->message))
            return finding;
        bool same_kind = finding->kind == wanted->kind ||
                         (wanted->kind == KIND_WRONG_RESULT && finding_is(finding, OUTPUT_KINDS));
        if (!alike && same_kind && finding->inputs == wanted->inputs &&
            (!finding->part || g_str_has_prefix(wanted->message, finding->part) ||
             !finding_is(finding, OUTPUT_KINDS)))
            alike = finding;
    }
    const Finding *counterpart = finding_counterpart(earlier, index, fresh);
    return counterpart ? counterpart : wanted->part ? NULL : alike;
}

bool repro_rerun(ReproRerun *rerun, const Settings *settings, const char *scratch,
                 const char *target_name, const Result *earlier, guint index, GError **error)
{
    *rerun = (ReproRerun){*settings, {(char *)target_name}};
    rerun->settings.selectors = rerun->selectors;
    rerun->context = (RunContext){&rerun->settings,
                                  scratch,
                                  settings->timeout > 0 ? settings->timeout : DEFAULT_TIMEOUT,
                                  .jobs = 1,
                                  .listing_jobs = 1,
                                  .keep_cache = settings->keep_cache,
                                  .recording_limit = RECORDING_LARGEST};
    Target *target = find_target(rerun, target_name, error);
    if (!target)
        return false;
    const Finding *wanted = result_findings(earlier)->pdata[index];
    g_autoptr(Worker) worker = g_steal_pointer(&target->idle);
    if (worker)
        rerun->result = worker_run(
            worker, &(WorkerRequest){earlier->name, .threads = 1, .frozen = wanted->only_frozen});
    if (!worker || interrupted())
        return error_set(error, "interrupted");
    Finding *finding =
        (Finding *)same_finding(result_findings(earlier), index, result_findings(rerun->result));
    if (!finding || !finding->recording_bytes)
        return error_set(error, "it did not fail in the same way: %s", reason_of(rerun->result));
    finding->only_frozen = wanted->only_frozen;
    rerun->target = target;
    rerun->finding = finding;
    return true;
}

void repro_rerun_clear(ReproRerun *rerun)
{
    g_clear_pointer(&rerun->result, result_free);
    g_clear_pointer(&rerun->targets, g_ptr_array_unref);
}
