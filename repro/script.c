/* A finding comes straight after the step that failed. If that is a check, the recorded steps show
 * all of it. If it is a call, or the worker died, then the case never got to its checks: a dry run
 * supplies the rest, provided that it starts just as the recording does. */
#include "repro/script.h"

#include "repro/dry_run.h"
#include "suites/suites.h"

#define BEYOND "there can be no reproducer for this finding: "

static const ReproStep *step_at(const GPtrArray *steps, guint index)
{
    return index < steps->len ? steps->pdata[index] : NULL;
}

static bool is_at(const GPtrArray *steps, guint index, RecordingStepKind kind)
{
    return index < steps->len && step_at(steps, index)->kind == kind;
}

static const char *text_of(const ReproStep *note)
{
    return repro_step_arg(note, 0)->text;
}

bool repro_recording_is_cut(const Recording *recording, const Finding *finding)
{
    g_autoptr(GPtrArray) steps = repro_steps_read(recording, finding->recorded);
    return steps && is_at(steps, steps->len - 1, STEP_CUT);
}

/* Bytes that the case read, and then judged by itself. */
static bool is_judged_on_host(const GPtrArray *steps, guint index)
{
    if (!is_at(steps, index, STEP_READ) && !is_at(steps, index, STEP_HOST_READ))
        return false;
    index += is_at(steps, index + 1, STEP_UNMAP) ? 2 : 1;
    return index >= steps->len || !repro_step_is_check(step_at(steps, index));
}

/* Why a reproducer cannot go on past this step, or NULL. */
static char *obstacle_at(const GPtrArray *steps, guint index, bool values_matter)
{
    if (is_at(steps, index, STEP_CUT))
        return g_strdup_printf("the case moves more than %d MiB of data", RECORDING_LARGEST >> 20);
    if (is_at(steps, index, STEP_GAP))
        return g_strdup_printf("it has no way to repeat a step (%s)",
                               text_of(step_at(steps, index)));
    return values_matter && is_judged_on_host(steps, index)
               ? g_strdup("the case judges the values on the host")
               : NULL;
}

static bool check_no_obstacle(const GPtrArray *steps, bool values_matter, GError **error)
{
    for (guint i = 0; i < steps->len; i++) {
        g_autofree char *obstacle = obstacle_at(steps, i, values_matter);
        if (obstacle)
            return error_set(error, BEYOND "%s", obstacle);
    }
    return true;
}

static GPtrArray *keep(ReproScript *script, GPtrArray *steps)
{
    if (steps)
        g_ptr_array_add(script->owners, steps);
    return steps;
}

/* NULL, with the reason, if there is none. */
static GPtrArray *dry_steps(const ReproRequest *request, const Driver *driver, GError **error)
{
    g_autoptr(Catalog) catalog = suites_catalog(driver->backend, request->settings, error);
    const Case *subject = catalog ? catalog_find(catalog, request->case_name) : NULL;
    if (catalog && !subject)
        error_set(error, "there is no longer a case %s", request->case_name);
    if (!subject)
        return NULL;
    GPtrArray *steps =
        repro_dry_run_apart(&(ReproDryRun){subject, driver, request->target, request->settings,
                                           request->finding->only_frozen, request->recording});
    if (!steps)
        error_set(error, "the case cannot go on without a runtime");
    return steps;
}

static void add_what_follows(ReproScript *script, const ReproRequest *request, const Driver *driver)
{
    const GPtrArray *real = script->steps;
    g_autoptr(GError) error = NULL;
    const GPtrArray *all = keep(script, dry_steps(request, driver, &error));
    GPtrArray *dry =
        all ? keep(script, repro_steps_of_part(all, step_at(real, real->len - 1)->part)) : NULL;
    guint tried = 0;
    if (dry && !repro_steps_start_alike(real, dry, &tried))
        error_set(&error, "the case's later steps depend on the runtime's answers, or the case has "
                          "changed since the run");
    for (guint i = 0; !error && i < dry->len; i++) {
        script->unchecked = obstacle_at(dry, i, true);
        if (script->unchecked)
            g_ptr_array_set_size(dry, (gint)i);
    }
    if (error)
        script->unchecked = g_strdup(error->message);
    if (!error && dry->len >= tried) {
        script->steps = dry;
        script->tried = tried;
    }
}

static bool requires_refusal(const ReproStep *step)
{
    return step->kind == STEP_REFUSAL && repro_step_arg(step, 0)->number;
}

static bool judges_from(const GPtrArray *steps, guint first)
{
    for (guint i = first; i < steps->len; i++)
        if (repro_step_is_check(step_at(steps, i)) || requires_refusal(step_at(steps, i)))
            return true;
    return false;
}

typedef enum {
    FAILED_ON_HOST,
    FAILED_CHECK,
    FAILED_CALL,   /* or the worker died, or a refusal was wrong or missing */
    FAILED_QUIETLY /* no call failed, so only a later check can show it */
} ReproFailure;

static bool worker_died(const Finding *finding)
{
    return finding_is(finding, 1U << KIND_CRASH | 1U << KIND_TIMEOUT);
}

/* A case may release a graph before it reports what went wrong with it. */
static void drop_last_releases(GPtrArray *steps)
{
    while (is_at(steps, steps->len - 1, STEP_RELEASE_GRAPH) ||
           is_at(steps, steps->len - 1, STEP_RELEASE_EXECUTABLE))
        g_ptr_array_set_size(steps, (gint)steps->len - 1);
}

static ReproFailure failure_of(const GPtrArray *steps, const Finding *finding)
{
    bool has_failed = is_at(steps, steps->len - 1, STEP_FAILED);
    const ReproStep *last = step_at(steps, steps->len - 1 - has_failed);
    if (!last || last->kind == STEP_ASIDE)
        return FAILED_ON_HOST;
    if (worker_died(finding))
        return FAILED_CALL;
    if (repro_step_is_check(last))
        return has_failed ? FAILED_CHECK : FAILED_ON_HOST;
    if (finding_is(finding, OUTPUT_KINDS))
        return last->kind == STEP_READ ? FAILED_QUIETLY : FAILED_ON_HOST;
    if (last->kind == STEP_REFUSAL)
        return finding->call || requires_refusal(last) ? FAILED_CALL : FAILED_QUIETLY;
    if (finding->kind == KIND_TOOLCHAIN ||
        (has_failed && (finding->call || finding->kind == KIND_MISSING_SYMBOL)))
        return FAILED_CALL;
    /* The harness found these by reading a log or a code object. */
    return has_failed && (last->kind == STEP_BUILD || last->kind == STEP_KERNEL) ? FAILED_QUIETLY
                                                                                 : FAILED_ON_HOST;
}

bool repro_script_init(ReproScript *script, const ReproRequest *request, const Driver *driver,
                       GError **error)
{
    const Finding *finding = request->finding;
    script->owners = g_ptr_array_new_with_free_func((GDestroyNotify)g_ptr_array_unref);
    const GPtrArray *all = keep(script, repro_steps_read(request->recording, finding->recorded));
    if (!all)
        return error_set(error, "the recording of %s is damaged", request->case_name);
    if (request->recording->threaded)
        return error_set(error, BEYOND "the case calls the runtime from several threads");
    script->steps =
        keep(script, repro_steps_of_part(all, all->len ? step_at(all, all->len - 1)->part : NULL));
    script->tried = G_MAXUINT;
    if (!worker_died(finding))
        drop_last_releases(script->steps);
    ReproFailure failure = failure_of(script->steps, finding);
    if (!check_no_obstacle(script->steps, failure == FAILED_CHECK, error))
        return false;
    if (failure != FAILED_CHECK && json_get_text(finding->detail, "kernel")) {
        script->unchecked = g_strdup(
            "the run kept no launch that fails, and a lone work-item may not show the fault");
        script->steps = keep(script, repro_witness_steps(script->steps, finding->detail, driver));
        return script->steps || error_set(error, "the finding's detail does not fit the case %s",
                                          request->case_name);
    }
    if (failure == FAILED_ON_HOST)
        return error_set(error, BEYOND "it comes from a query or a judgement on the host, which a "
                                       "reproducer cannot repeat");
    if (failure != FAILED_CHECK)
        add_what_follows(script, request, driver);
    return failure != FAILED_QUIETLY || judges_from(script->steps, script->tried) ||
           error_set(error, BEYOND "no call fails in it, and no value is compared");
}

void repro_script_clear(ReproScript *script)
{
    g_clear_pointer(&script->owners, g_ptr_array_unref);
    g_free(script->unchecked);
}
