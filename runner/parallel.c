#include "runner/parallel.h"

#include <pthread.h>
#include <stdatomic.h>

void parallel_run(unsigned count, GThreadFunc work, void *data)
{
    g_autofree GThread **threads = g_new(GThread *, count);
    unsigned started = 0;
    while (started + 1 < count && (threads[started] = g_thread_try_new("slot", work, data, NULL)))
        started++;
    work(data);
    while (started > 0)
        g_thread_join(threads[--started]);
}

typedef struct {
    GFunc step;
    const GPtrArray *items;
    atomic_uint next;
} ParallelPile;

static void *take_items(void *pointer)
{
    ParallelPile *pile = pointer;
    for (unsigned i; (i = pile->next++) < pile->items->len;)
        pile->step(pile->items->pdata[i], NULL);
    return NULL;
}

void parallel_each(unsigned count, GFunc step, const GPtrArray *items)
{
    parallel_run(MIN(count, items->len), take_items, &(ParallelPile){step, items});
}

static void *wait_at(void *gate)
{
    g_mutex_lock(gate);
    g_mutex_unlock(gate);
    return NULL;
}

unsigned parallel_spare_threads(unsigned wanted)
{
    /* Also keeps two counts from taking each other's threads. */
    G_LOCK_DEFINE_STATIC(counting);
    static GMutex gate;
    g_autofree pthread_t *threads = g_new(pthread_t, wanted);
    /* Not GLib's threads, whose full stacks would measure the address space instead. */
    pthread_attr_t small;
    pthread_attr_init(&small);
    pthread_attr_setstacksize(&small, 256 << 10);
    unsigned started = 0;
    G_LOCK(counting);
    g_mutex_lock(&gate);
    while (started < wanted && pthread_create(&threads[started], &small, wait_at, &gate) == 0)
        started++;
    g_mutex_unlock(&gate);
    for (unsigned i = 0; i < started; i++)
        pthread_join(threads[i], NULL);
    G_UNLOCK(counting);
    pthread_attr_destroy(&small);
    return started;
}
