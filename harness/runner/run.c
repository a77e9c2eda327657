#include "harness/runner/run.h"

#include "harness/runner/interrupt.h"
#include "harness/runner/plan.h"
#include "harness/runner/resume.h"
#include "harness/runner/schedule.h"
#include "harness/runner/survey.h"

typedef struct {
    const RunContext *context;
    GPtrArray *rules;
    RunRecord *earlier; /* or NULL */
    GPtrArray *notes;
    GPtrArray *targets;
    Catalogs catalogs;
    GPtrArray *assignments;
} Run;

static void assignment_free(void *pointer)
{
    Assignment *assignment = pointer;
    judge_free(assignment->judge);
    g_ptr_array_unref(assignment->cases);
    g_ptr_array_unref(assignment->suspects);
    g_free(assignment);
}

static void run_clear(Run *run)
{
    g_ptr_array_unref(run->assignments);
    catalogs_clear(&run->catalogs);
    g_clear_pointer(&run->targets, g_ptr_array_unref);
    g_ptr_array_unref(run->notes);
    g_clear_pointer(&run->earlier, record_free);
    g_clear_pointer(&run->rules, g_ptr_array_unref);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Run, run_clear)

static bool assign_cases(Run *run, GError **error)
{
    const Settings *settings = run->context->settings;
    g_autoptr(GHashTable) used = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GPtrArray) infos = g_ptr_array_new();
    for (guint i = 0; i < run->targets->len; i++) {
        Target *target = run->targets->pdata[i];
        const Catalog *catalog = catalogs_get(&run->catalogs, target->spec->backend, error);
        if (!catalog)
            return false;
        Assignment *assignment = g_new(Assignment, 1);
        *assignment =
            (Assignment){target, judge_new(run->rules, &target->info, settings),
                         plan_cases(catalog, target->info.depth, used), g_ptr_array_new()};
        g_ptr_array_add(run->assignments, assignment);
        g_ptr_array_add(infos, &target->info);
    }
    return plan_check_patterns(settings, used, error) &&
           judge_check_fact_names(run->rules, infos, error);
}

/* Everything that can refuse the run comes before the results folder is touched. */
static bool prepare(Run *run, const RunOutput *output, GError **error)
{
    const Settings *settings = run->context->settings;
    /* Any one catalog shows a bad case file, before the slow survey. */
    if (!(run->rules = rules_load(settings, error)) ||
        !catalogs_get(&run->catalogs, BACKEND_OPENCL, error))
        return false;
    if (output->resume && (!(run->earlier = record_load(output->folder, error)) ||
                           !resume_check_settings(run->earlier, settings, error)))
        return false;
    if (!(run->targets = survey_targets(run->context, run->notes, error)))
        return false;
    if (interrupted())
        return error_set(error, "interrupted before any case ran");
    return survey_check_depth(run->targets, settings, error) &&
           (!run->earlier || resume_check_targets(run->earlier, run->targets, run->notes, error)) &&
           assign_cases(run, error);
}

static void write_plan(const Run *run, Journal *journal, const Assignment *assignment)
{
    const Target *target = assignment->target;
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    if (target->failure) {
        g_ptr_array_set_size(assignment->cases, 0);
        g_ptr_array_add(names, CANARY_CASE);
    }
    for (guint i = 0; i < assignment->cases->len; i++)
        g_ptr_array_add(names, (char *)((const Case *)assignment->cases->pdata[i])->name);
    g_autoptr(json_t) case_files = plan_case_files(assignment->cases, run->context->settings);
    const Catalog *catalog = run->catalogs.catalogs[target->spec->backend];
    g_autofree char *dealt_from = plan_dealt_from(catalog, target->info.depth);
    journal_plan(journal, target->info.name, names, target->failure ? NULL : dealt_from,
                 json_object_size(case_files) ? case_files : NULL);
}

static void write_notes(Journal *journal, const GPtrArray *notes)
{
    for (guint i = 0; i < notes->len; i++)
        journal_note(journal, notes->pdata[i]);
}

/* The lists may have been edited since, and the whole run answers to those that stand now. */
static void judge_again(Journal *journal, const Assignment *assignment, Result *result)
{
    g_autoptr(json_t) before = result_to_json(result, NULL);
    judge_result(assignment->judge, result);
    g_autoptr(json_t) after = result_to_json(result, NULL);
    if (!json_equal(before, after))
        journal_result(journal, assignment->target->info.name, result);
}

/* Records the results that need no worker, and leaves the assignment with the cases that do. */
static void settle(const Run *run, Journal *journal, Assignment *assignment)
{
    const Target *target = assignment->target;
    const TargetRecord *earlier =
        run->earlier ? record_target(run->earlier, target->info.name) : NULL;
    if (target->failure) {
        judge_result(assignment->judge, target->failure);
        journal_result(journal, target->info.name, target->failure);
    } else {
        const GPtrArray *notes = judge_notes(assignment->judge);
        for (guint i = 0; i < notes->len; i++)
            journal_note_on_rules(journal, notes->pdata[i]);
    }
    g_autoptr(GPtrArray) planned = assignment->cases;
    assignment->cases = g_ptr_array_new();
    g_autoptr(json_t) case_files = plan_case_files(planned, run->context->settings);
    for (guint i = 0; i < planned->len; i++) {
        const char *name = ((const Case *)planned->pdata[i])->name;
        ResumeState state = resume_state(earlier, name, case_files);
        if (state == RESUME_DONE) {
            judge_again(journal, assignment, g_hash_table_lookup(earlier->results, name));
            continue;
        }
        g_autofree char *warning = resume_warning(earlier, name);
        if (warning)
            journal_note(journal, warning);
        g_autoptr(Result) result = judge_skip(assignment->judge, name);
        if (!result && state == RESUME_CULPRIT) {
            result = resume_culprit_result(name);
            judge_result(assignment->judge, result);
        }
        if (result)
            journal_result(journal, target->info.name, result);
        else
            g_ptr_array_add(state == RESUME_SUSPECT ? assignment->suspects : assignment->cases,
                            planned->pdata[i]);
    }
}

static void execute(const Run *run, Journal *journal, bool verbose)
{
    /* All targets first, so that a journal cut off anywhere is seen to be incomplete. */
    for (guint i = 0; i < run->targets->len; i++)
        journal_target(journal, &((const Target *)run->targets->pdata[i])->info);
    for (guint i = 0; i < run->assignments->len; i++)
        write_plan(run, journal, run->assignments->pdata[i]);
    write_notes(journal, run->notes);
    guint total = 0;
    for (guint i = 0; i < run->assignments->len; i++) {
        Assignment *assignment = run->assignments->pdata[i];
        settle(run, journal, assignment);
        total += assignment->cases->len + assignment->suspects->len;
    }
    Progress *progress = progress_new(total, verbose);
    schedule_run(run->assignments, run->context->jobs, journal, progress);
    progress_free(progress);
}

bool run_suites(const RunContext *context, RunOutput *output, GError **error)
{
    g_auto(Run) run = {context, .notes = g_ptr_array_new_with_free_func(g_free),
                       .catalogs = {context->settings},
                       .assignments = g_ptr_array_new_with_free_func(assignment_free)};
    if (!prepare(&run, output, error) ||
        (!output->folder && !(output->folder = journal_fresh_folder(error))))
        return false;
    Journal *journal = output->resume ? journal_reopen(output->folder, error)
                       : output->overwrite
                           ? journal_overwrite(output->folder, context->settings, error)
                           : journal_create(output->folder, context->settings, error);
    if (!journal)
        return false;
    execute(&run, journal, output->verbose);
    return journal_close(journal, error);
}
