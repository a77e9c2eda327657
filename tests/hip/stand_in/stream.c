/* The stand-in's streams and events. Copies and fills happen as late as they may, so that a caller
 * which forgets to wait reads stale data. */
#include "tests/hip/stand_in/work.h"

typedef struct {
    GQueue *stream; /* on which it is still to happen, or NULL */
} Event;

/* A stream is a queue of these. */
typedef struct {
    Event *after, *signal; /* or NULL */
    Work work;
} Step;

static GSList *streams;
static int failure;

static void complete(const Event *event);

static void advance(GQueue *stream)
{
    g_autofree Step *step = g_queue_pop_head(stream);
    if (step->after)
        complete(step->after);
    work_transfer(&step->work);
    if (step->signal)
        step->signal->stream = NULL;
}

static void complete(const Event *event)
{
    while (event->stream)
        advance(event->stream);
}

static int push(GQueue *stream, Step step)
{
    g_queue_push_tail(stream, g_memdup2(&step, sizeof step));
    return SUCCESS;
}

void stream_push(void *handle, const Work *work)
{
    push(handle, (Step){.work = *work});
}

void stream_drain(void *handle)
{
    while (!g_queue_is_empty(handle))
        advance(handle);
}

void streams_drain(void)
{
    for (const GSList *item = streams; item; item = item->next)
        stream_drain(item->data);
}

void stream_fail(int code)
{
    failure = code;
}

int hipStreamCreateWithFlags(GQueue **stream, G_GNUC_UNUSED unsigned flags)
{
    *stream = g_queue_new();
    streams = g_slist_prepend(streams, *stream);
    return SUCCESS;
}

int hipStreamSynchronize(GQueue *stream)
{
    if (!g_slist_find(streams, stream))
        return INVALID_VALUE;
    stream_drain(stream);
    return failure;
}

int hipStreamDestroy(GQueue *stream)
{
    stream_drain(stream);
    streams = g_slist_remove(streams, stream);
    g_queue_free(stream);
    return SUCCESS;
}

int hipEventCreateWithFlags(Event **event, G_GNUC_UNUSED unsigned flags)
{
    *event = g_new0(Event, 1);
    return SUCCESS;
}

int hipEventDestroy(Event *event)
{
    streams_drain();
    g_free(event);
    return SUCCESS;
}

int hipEventRecord(Event *event, GQueue *stream)
{
    event->stream = stream;
    return push(stream, (Step){.signal = event});
}

int hipStreamWaitEvent(GQueue *stream, Event *event, G_GNUC_UNUSED unsigned flags)
{
    return push(stream, (Step){.after = event});
}

int hipEventSynchronize(const Event *event)
{
    complete(event);
    return failure;
}

/* Each query that says no moves the stream on by one step, so that polling ends. */
int hipEventQuery(const Event *event)
{
    if (!event->stream)
        return failure;
    advance(event->stream);
    return ABI_NOT_READY;
}
