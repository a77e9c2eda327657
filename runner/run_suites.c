#include "runner/run_suites.h"

#include "runner/executors/workers.h"
#include "runner/interrupt.h"
#include "runner/plan.h"
#include "runner/survey.h"

bool run_suites(const RunContext *context, RunOutput *output, GError **error)
{
    const Settings *settings = context->settings;
    g_auto(PlanCatalogs) catalogs = {settings};
    g_autoptr(GPtrArray) targets = NULL;
    g_autoptr(Run) run = run_new(context, output, error);
    /* Any one catalog shows a bad case file, before the slow survey. */
    if (!run || !catalogs_get(&catalogs, BACKEND_OPENCL, error) ||
        !(targets = survey_targets(context, run_notes(run), error)) ||
        (!interrupted() && !survey_check_depth(targets, settings, error)))
        return false;
    g_autoptr(GHashTable) used = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < targets->len; i++) {
        Target *target = targets->pdata[i];
        const Catalog *catalog = catalogs_get(&catalogs, target->spec->backend, error);
        if (!catalog)
            return false;
        Executor *executor = workers_executor_new(target);
        workers_list_catalog(executor, catalog, used);
        run_add(run, executor);
    }
    return run_check(run, error) && plan_check_patterns(settings, used, error) &&
           run_execute(run, error);
}
