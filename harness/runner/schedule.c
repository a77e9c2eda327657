#include "harness/runner/schedule.h"

#include "suites/api/case.h"

typedef struct {
    const Assignment *assignment;
    guint next;   /* the first case that no slot has taken */
    guint active; /* slots on this target */
} Queue;

typedef struct {
    GMutex lock;
    Queue *queues;
    guint queue_count;
    unsigned jobs, working;
    Journal *journal;
    Progress *progress;
} Scheduler;

static guint cases_left(const Queue *queue)
{
    return queue->assignment->cases->len - queue->next;
}

/* The target with the fewest workers, so that -j spreads over devices; on a tie the current one,
 * which saves starting a worker. */
static Queue *choose_queue(Scheduler *scheduler, Queue *current)
{
    Queue *best = current && cases_left(current) ? current : NULL;
    for (guint i = 0; i < scheduler->queue_count; i++) {
        Queue *queue = &scheduler->queues[i];
        if (cases_left(queue) && (!best || queue->active < best->active))
            best = queue;
    }
    return best;
}

/* Just past the last case of the batch that starts there. */
static guint batch_end(const GPtrArray *cases, guint start)
{
    const Sharing *sharing = ((const Case *)cases->pdata[start])->sharing;
    guint end = start + 1;
    while (sharing && end - start < sharing->max_cases && end < cases->len &&
           ((const Case *)cases->pdata[end])->sharing == sharing)
        end++;
    return end;
}

static GPtrArray *take_batch(Queue *queue)
{
    const GPtrArray *cases = queue->assignment->cases;
    GPtrArray *batch = g_ptr_array_new();
    for (guint end = batch_end(cases, queue->next); queue->next < end; queue->next++)
        g_ptr_array_add(batch, cases->pdata[queue->next]);
    return batch;
}

/* The cores are shared among the slots that have a batch, or are about to. */
static unsigned threads_for_one_slot(const Scheduler *scheduler)
{
    guint demand = scheduler->working;
    for (guint i = 0; i < scheduler->queue_count; i++) {
        const GPtrArray *cases = scheduler->queues[i].assignment->cases;
        for (guint at = scheduler->queues[i].next; at < cases->len && demand < scheduler->jobs;
             at = batch_end(cases, at))
            demand++;
    }
    return MAX(1, g_get_num_processors() / demand);
}

static void *work(void *pointer)
{
    Scheduler *scheduler = pointer;
    Slot slot = {scheduler->journal, scheduler->progress};
    g_mutex_lock(&scheduler->lock);
    for (Queue *queue = NULL; (queue = choose_queue(scheduler, queue));) {
        Worker *leaving = NULL;
        if (slot.target != queue->assignment->target) {
            leaving = slot.worker;
            slot.target = queue->assignment->target;
            slot.judge = queue->assignment->judge;
            slot.worker = g_steal_pointer(&slot.target->idle);
        }
        g_autoptr(GPtrArray) batch = take_batch(queue);
        queue->active++;
        scheduler->working++;
        slot.threads = threads_for_one_slot(scheduler);
        g_mutex_unlock(&scheduler->lock);

        g_clear_pointer(&leaving, worker_stop);
        bool can_go_on = batch_run(&slot, batch);

        g_mutex_lock(&scheduler->lock);
        queue->active--;
        scheduler->working--;
        if (!can_go_on)
            queue->next = queue->assignment->cases->len;
    }
    g_mutex_unlock(&scheduler->lock);
    g_clear_pointer(&slot.worker, worker_stop);
    return NULL;
}

static void run_suspects(const Assignment *assignment, Journal *journal, Progress *progress)
{
    for (guint i = 0; i < assignment->suspects->len; i++) {
        Slot slot = {journal,
                     progress,
                     assignment->target,
                     assignment->judge,
                     g_steal_pointer(&assignment->target->idle),
                     g_get_num_processors()};
        batch_run(&slot, &(GPtrArray){&assignment->suspects->pdata[i], 1});
        g_clear_pointer(&slot.worker, worker_stop);
    }
}

void schedule_run(const GPtrArray *assignments, unsigned jobs, Journal *journal, Progress *progress)
{
    g_autofree Queue *queues = g_new0(Queue, assignments->len);
    Scheduler scheduler = {.queues = queues,
                           .queue_count = assignments->len,
                           .jobs = jobs,
                           .journal = journal,
                           .progress = progress};
    for (guint i = 0; i < assignments->len; i++) {
        queues[i].assignment = assignments->pdata[i];
        run_suspects(assignments->pdata[i], journal, progress);
    }
    g_autofree GThread **threads = g_new(GThread *, jobs);
    for (unsigned i = 0; i < jobs; i++)
        threads[i] = g_thread_new("slot", work, &scheduler);
    for (unsigned i = 0; i < jobs; i++)
        g_thread_join(threads[i]);
}
