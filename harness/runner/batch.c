#include "harness/runner/batch.h"

#include "harness/runner/doubts.h"
#include "harness/runner/frozen.h"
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

/* One case of the batch. Its result waits for the journal while it has doubts. */
typedef struct {
    Result *result;
    GPtrArray *doubts;
    bool recorded;
    bool lost_a_worker; /* outside the runtime, in its first attempt */
} Entry;

typedef struct {
    Slot *slot;
    const GPtrArray *cases;
    Entry *entries;
    bool sharing;
} Batch;

/* After these the runtime's state is unknown, even where a rule expects them. */
static bool spoils_worker(const Result *result)
{
    const GPtrArray *findings = result_findings(result);
    for (guint i = 0; i < findings->len; i++)
        if (finding_is(findings->pdata[i], 1U << KIND_LAUNCH | 1U << KIND_API))
            return true;
    return result->error != NULL;
}

/* NULL if the case could not be run to its end. */
static Result *run_once(Batch *batch, Entry *entry, const CaseRequest *request)
{
    Slot *slot = batch->slot;
    if (!ensure_worker(slot))
        return NULL;
    g_autoptr(Result) result = worker_run(slot->worker, request);
    worker_take_splits(slot->worker, entry->doubts);
    batch->sharing = batch->sharing && !worker_died_in_shared_build(slot->worker);
    if (result->error && !worker_is_alive(slot->worker) && !entry->result && !interrupted())
        entry->lost_a_worker = true;
    if (spoils_worker(result))
        retire_worker(slot);
    return interrupted() ? NULL : g_steal_pointer(&result);
}

static bool add_frozen_evidence(Batch *batch, Entry *entry, CaseRequest request, Result *result)
{
    request.frozen = true;
    g_autoptr(Result) frozen = run_once(batch, entry, &request);
    if (frozen && doubts_take(entry->doubts, frozen)) {
        request.neighbours = NULL;
        result_free(frozen);
        frozen = run_once(batch, entry, &request);
    }
    g_autoptr(GPtrArray) none = findings_new();
    frozen_take_evidence(result->attempts->pdata[0],
                         frozen && frozen->attempts->len ? frozen->attempts->pdata[0] : none,
                         batch->slot->target->context->settings->level);
    if (frozen && !result->error)
        result->error = g_steal_pointer(&frozen->error);
    result->seconds += frozen ? frozen->seconds : 0;
    return !interrupted();
}

static Result *attempt(Batch *batch, Entry *entry, const char *name, json_t *neighbours)
{
    CaseRequest request = {name, neighbours, batch->slot->threads};
    g_autoptr(Result) result = run_once(batch, entry, &request);
    if (result &&
        frozen_run_is_needed(result_findings(result), batch->slot->target->context->settings) &&
        !add_frozen_evidence(batch, entry, request, result))
        return NULL;
    return g_steal_pointer(&result);
}

static json_t *names_after(const GPtrArray *cases, guint index)
{
    json_t *names = json_array();
    for (guint i = index + 1; i < cases->len; i++)
        json_array_append_new(names, json_text(((const Case *)cases->pdata[i])->name));
    return names;
}

/* An attempt that something else may have cut short is made again, alone. What it had found of its
 * own by then is kept. */
static Result *first_attempt(Batch *batch, guint index)
{
    Entry *entry = &batch->entries[index];
    const char *name = ((const Case *)batch->cases->pdata[index])->name;
    g_autoptr(json_t) neighbours = batch->sharing ? names_after(batch->cases, index) : NULL;
    g_autoptr(Result) first = attempt(batch, entry, name, neighbours);
    if (!first || (!doubts_take(entry->doubts, first) && !entry->lost_a_worker))
        return g_steal_pointer(&first);
    if (entry->lost_a_worker)
        note(batch->slot, "a worker for %s was lost outside the runtime, so %s was started again",
             batch->slot->target->info.name, name);
    Result *alone = attempt(batch, entry, name, NULL);
    /* The failure may be what wedged the device, and so is the last that should be lost. */
    if (!alone && entry->doubts->len && !interrupted()) {
        if (!result_findings(first)->len)
            g_ptr_array_set_size(first->attempts, 0);
        doubts_charge(entry->doubts, first);
        return g_steal_pointer(&first);
    }
    if (alone && result_findings(first)->len) {
        g_clear_pointer(&first->error, g_free);
        result_absorb(alone, g_steal_pointer(&first));
    }
    return alone;
}

static bool wants_another_attempt(const Slot *slot, const Result *result, guint done)
{
    if (result->verdict == VERDICT_SKIP || result->verdict == VERDICT_ERROR)
        return false;
    /* A second attempt also shows which of the wrong values a pin can rely on. */
    return done < slot->target->context->settings->repeat ||
           (done == 1 && (result->verdict == VERDICT_FAIL || result->unpinned)) ||
           (done < FLAKY_ATTEMPTS && result->awaits_a_pass);
}

static bool run_case(Batch *batch, guint index)
{
    Slot *slot = batch->slot;
    Entry *entry = &batch->entries[index];
    Result *result = entry->result = first_attempt(batch, index);
    if (!result)
        return false;
    judge_result(slot->judge, result);
    for (guint done = 1; wants_another_attempt(slot, result, done); done++) {
        if (result->verdict == VERDICT_FAIL || result->unpinned)
            retire_worker(slot);
        Result *later = attempt(batch, entry, result->name, NULL);
        if (!later)
            return !interrupted() && result->verdict == VERDICT_FAIL;
        result_absorb(result, later);
        judge_result(slot->judge, result);
    }
    if (result->verdict == VERDICT_FAIL)
        retire_worker(slot);
    return true;
}

static void record(Slot *slot, Entry *entry)
{
    journal_result(slot->journal, slot->target->info.name, entry->result);
    progress_result(slot->progress, slot->target->info.name, entry->result);
    entry->recorded = true;
}

/* The case at `last` has just got its result. */
static void record_those_beyond_doubt(Batch *batch, guint last)
{
    for (guint i = 0; i <= last; i++) {
        Entry *entry = &batch->entries[i];
        for (guint witness = i == last ? 0 : last; witness <= last; witness++)
            doubts_settle(entry->doubts, entry->result->name, batch->entries[witness].result);
        if (!entry->recorded && !entry->doubts->len)
            record(batch->slot, entry);
    }
}

/* A neighbour that skipped itself had kernels in the program all the same. */
static void hear_skipped_neighbours(Batch *batch, Entry *entry, guint count)
{
    for (guint i = 0; i < count; i++) {
        const Result *other = batch->entries[i].result;
        if (other->verdict != VERDICT_SKIP ||
            !(other == entry->result || doubts_involve(entry->doubts, other->name)))
            continue;
        g_autoptr(Result) built =
            run_once(batch, entry, &(CaseRequest){other->name, .build_only = true});
        if (built)
            doubts_settle(entry->doubts, entry->result->name, built);
    }
}

static void record_the_rest(Batch *batch, guint count)
{
    Slot *slot = batch->slot;
    for (Entry *entry = batch->entries; entry < batch->entries + count; entry++) {
        if (entry->recorded)
            continue;
        hear_skipped_neighbours(batch, entry, count);
        if (interrupted()) {
            journal_cancel(slot->journal, slot->target->info.name, entry->result->name);
            continue;
        }
        if (entry->doubts->len) {
            doubts_charge(entry->doubts, entry->result);
            judge_result(slot->judge, entry->result);
        }
        record(slot, entry);
    }
}

static bool start_and_run(Batch *batch, guint index)
{
    Slot *slot = batch->slot;
    const char *target = slot->target->info.name;
    const char *name = ((const Case *)batch->cases->pdata[index])->name;
    if (interrupted() || !ensure_worker(slot))
        return false;
    journal_start(slot->journal, target, name);
    if (!journal_is_healthy(slot->journal))
        return false;
    progress_start(slot->progress, target, name);
    if (run_case(batch, index))
        return true;
    journal_cancel(slot->journal, target, name);
    return false;
}

guint batch_run(Slot *slot, const GPtrArray *cases)
{
    g_autofree Entry *entries = g_new0(Entry, cases->len);
    Batch batch = {slot, cases, entries, cases->len > 1};
    for (guint i = 0; i < cases->len; i++)
        entries[i].doubts = findings_new();
    guint done = 0;
    for (; done < cases->len && start_and_run(&batch, done); done++)
        record_those_beyond_doubt(&batch, done);
    record_the_rest(&batch, done);
    for (guint i = 0; i < cases->len; i++) {
        g_clear_pointer(&entries[i].result, result_free);
        g_ptr_array_unref(entries[i].doubts);
    }
    return done;
}
