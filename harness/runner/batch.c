#include "harness/runner/batch.h"

#include "harness/runner/interrupt.h"
#include "suites/api/case.h"

enum { START_TRIES = 3 };

static void G_GNUC_PRINTF(2, 3) note(const Slot *slot, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    g_autofree char *text = g_strdup_vprintf(format, args);
    va_end(args);
    journal_note(slot->journal, text);
}

static void retire_worker(Slot *slot)
{
    g_clear_pointer(&slot->worker, worker_stop);
}

/* A target that no longer starts is no case's fault: its cases stay without results. */
static bool ensure_worker(Slot *slot)
{
    if (slot->worker && !worker_is_alive(slot->worker))
        retire_worker(slot);
    for (int tries = 1; !slot->worker && !interrupted(); tries++) {
        g_autoptr(Result) failure = NULL;
        slot->worker = target_start_worker(slot->target, &failure);
        if (slot->worker || interrupted())
            break;
        const GPtrArray *findings = result_findings(failure);
        note(slot, "a new worker for %s did not start: %s", slot->target->info.name,
             failure->error  ? failure->error
             : findings->len ? ((Finding *)findings->pdata[0])->message
                             : failure->skip_reason);
        if (tries == START_TRIES)
            break;
    }
    return slot->worker != NULL;
}

/* NULL if the case could not be run to its end. */
static Result *attempt(Slot *slot, const char *name, json_t *neighbours)
{
    if (!ensure_worker(slot)) {
        json_decref(neighbours);
        return NULL;
    }
    g_autoptr(Result) result = worker_run(slot->worker, name, neighbours, slot->threads);
    return interrupted() ? NULL : g_steal_pointer(&result);
}

static json_t *names_after(const GPtrArray *cases, guint index)
{
    json_t *names = json_array();
    for (guint i = index + 1; i < cases->len; i++)
        json_array_append_new(names, json_text(((const Case *)cases->pdata[i])->name));
    return names;
}

/* A death that may be the doing of another case is not held against this one. */
static Result *first_attempt(Slot *slot, const GPtrArray *cases, guint index, bool *sharing)
{
    const char *name = ((const Case *)cases->pdata[index])->name;
    Result *result = attempt(slot, name, *sharing ? names_after(cases, index) : NULL);
    if (!result || worker_is_alive(slot->worker))
        return result;
    if (worker_died_in_shared_build(slot->worker))
        *sharing = false;
    else if (result->error)
        note(slot, "a worker for %s was lost outside the runtime, so %s was started again",
             slot->target->info.name, name);
    else
        return result;
    result_free(result);
    return attempt(slot, name, NULL);
}

static bool add_attempt(Slot *slot, Result *result)
{
    Result *later = attempt(slot, result->name, NULL);
    if (!later)
        return false;
    result_absorb(result, later);
    judge_result(slot->judge, result);
    return true;
}

/* After these the runtime's state is unknown, even where a rule expects them. */
static bool spoils_worker(const Result *result)
{
    const GPtrArray *findings = result_findings(result);
    for (guint i = 0; i < findings->len; i++) {
        FindingKind kind = ((const Finding *)findings->pdata[i])->kind;
        if (kind == KIND_LAUNCH || kind == KIND_API)
            return true;
    }
    return result->verdict == VERDICT_FAIL || result->verdict == VERDICT_ERROR;
}

static Result *run_case(Slot *slot, const GPtrArray *cases, guint index, bool *sharing)
{
    g_autoptr(Result) result = first_attempt(slot, cases, index, sharing);
    if (!result)
        return NULL;
    judge_result(slot->judge, result);
    guint wanted = slot->target->context->settings->repeat;
    for (guint done = 1; done < wanted || (done == 1 && result->verdict == VERDICT_FAIL); done++) {
        if (result->verdict == VERDICT_SKIP || result->verdict == VERDICT_ERROR)
            break;
        if (spoils_worker(result))
            retire_worker(slot);
        if (add_attempt(slot, result))
            continue;
        /* The failure may be what wedged the device, and so is the last that should be lost. */
        if (interrupted() || result->verdict != VERDICT_FAIL)
            return NULL;
        break;
    }
    if (spoils_worker(result))
        retire_worker(slot);
    return g_steal_pointer(&result);
}

guint batch_run(Slot *slot, const GPtrArray *cases)
{
    const char *target = slot->target->info.name;
    bool sharing = cases->len > 1, culprit_found = false;
    for (guint i = 0; i < cases->len; i++) {
        const char *name = ((const Case *)cases->pdata[i])->name;
        if (interrupted() || !ensure_worker(slot))
            return i;
        journal_start(slot->journal, target, name);
        if (!journal_is_healthy(slot->journal))
            return i;
        progress_start(slot->progress, target, name);
        g_autoptr(Result) result = run_case(slot, cases, i, &sharing);
        if (!result) {
            journal_cancel(slot->journal, target, name);
            return i;
        }
        journal_result(slot->journal, target, result);
        progress_result(slot->progress, target, result);
        culprit_found |= !sharing && (result->error || result_findings(result)->len);
    }
    if (cases->len > 1 && !sharing && !culprit_found)
        note(slot,
             "a worker for %s died building one program for several cases up to %s; each "
             "then built alone",
             target, ((const Case *)cases->pdata[cases->len - 1])->name);
    return cases->len;
}
