#include "harness/runner/schedule.h"

#include "harness/runner/parallel.h"
#include "suites/api/case.h"

#include <sched.h>

typedef struct {
    const Assignment *assignment;
    guint next;   /* the first case that no slot has taken */
    guint active; /* slots on this target */
    guint room;   /* for how many */
} TargetQueue;

typedef struct {
    GMutex lock;
    TargetQueue *queues;
    guint queue_count;
    unsigned jobs, working;
    Journal *journal;
    Progress *progress;
} Scheduler;

unsigned schedule_cores(void)
{
    cpu_set_t allowed;
    return sched_getaffinity(0, sizeof allowed, &allowed) == 0 ? (unsigned)CPU_COUNT(&allowed)
                                                               : g_get_num_processors();
}

static bool wants_a_slot(const TargetQueue *queue)
{
    return queue->next < queue->assignment->cases->len && queue->active < queue->room;
}

/* The target with the fewest workers, so that -j spreads over devices; on a tie the current one,
 * which saves starting a worker. */
static TargetQueue *choose_queue(Scheduler *scheduler, TargetQueue *current)
{
    TargetQueue *best = current && wants_a_slot(current) ? current : NULL;
    for (guint i = 0; i < scheduler->queue_count; i++) {
        TargetQueue *queue = &scheduler->queues[i];
        if (wants_a_slot(queue) && (!best || queue->active < best->active))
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

static GPtrArray *take_batch(TargetQueue *queue)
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
        const TargetQueue *queue = &scheduler->queues[i];
        const GPtrArray *cases = queue->assignment->cases;
        guint most = MIN(scheduler->jobs, demand + queue->room - MIN(queue->active, queue->room));
        for (guint at = queue->next; at < cases->len && demand < most; at = batch_end(cases, at))
            demand++;
    }
    return MAX(1, schedule_cores() / demand);
}

/* A device in exclusive mode, or short of memory, has room for only so many workers. So a target is
 * given up only when a worker that had it to itself did not start. */
static void hand_back(TargetQueue *queue, const GPtrArray *batch, guint done, bool was_alone)
{
    for (guint i = done; i < batch->len; i++)
        g_ptr_array_add(queue->assignment->cases, batch->pdata[i]);
    queue->room = was_alone ? 0 : MIN(queue->room, MAX(queue->active, 1));
}

static void *work(void *pointer)
{
    Scheduler *scheduler = pointer;
    Slot slot = {scheduler->journal, scheduler->progress};
    g_mutex_lock(&scheduler->lock);
    for (TargetQueue *queue = NULL; (queue = choose_queue(scheduler, queue));) {
        Worker *leaving = NULL;
        if (slot.target != queue->assignment->target) {
            leaving = slot.worker;
            slot.target = queue->assignment->target;
            slot.judge = queue->assignment->judge;
            slot.worker = g_steal_pointer(&slot.target->idle);
        }
        g_autoptr(GPtrArray) batch = take_batch(queue);
        bool alone = queue->room == 1;
        queue->active++;
        scheduler->working++;
        slot.threads = threads_for_one_slot(scheduler);
        g_mutex_unlock(&scheduler->lock);

        g_clear_pointer(&leaving, worker_stop);
        guint done = batch_run(&slot, batch);

        g_mutex_lock(&scheduler->lock);
        queue->active--;
        scheduler->working--;
        if (done < batch->len)
            hand_back(queue, batch, done, alone);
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
                     schedule_cores()};
        batch_run(&slot, &(GPtrArray){&assignment->suspects->pdata[i], 1});
        g_clear_pointer(&slot.worker, worker_stop);
    }
}

void schedule_run(const GPtrArray *assignments, unsigned jobs, Journal *journal, Progress *progress)
{
    g_autofree TargetQueue *queues = g_new0(TargetQueue, assignments->len);
    Scheduler scheduler = {.queues = queues,
                           .queue_count = assignments->len,
                           .jobs = jobs,
                           .journal = journal,
                           .progress = progress};
    for (guint i = 0; i < assignments->len; i++) {
        queues[i] = (TargetQueue){assignments->pdata[i], .room = jobs};
        run_suspects(assignments->pdata[i], journal, progress);
    }
    parallel_run(jobs, work, &scheduler);
}
