/* Streams and events. */
#include "drivers/hip_family/family.h"

void *hip_stream(const Queue *queue)
{
    return ((const HipQueue *)queue)->stream;
}

bool hip_finish(Queue *queue, Problem **problem)
{
    return HIP_CALL((HipDevice *)queue->device, KIND_LAUNCH, problem, stream_wait,
                    hip_stream(queue));
}

static Queue *create(Device *device, bool out_of_order, Problem **problem)
{
    HipQueue queue = {{device}};
    bool ok =
        out_of_order
            ? problem_unsupported(problem, "HIP's and CUDA's streams are all in order")
            : HIP_CALL((HipDevice *)device, KIND_API, problem, stream_create, &queue.stream, 0);
    return ok ? g_memdup2(&queue, sizeof queue) : NULL;
}

static void release(Queue *queue)
{
    g_autoptr(Problem) ignored = NULL;
    hip_finish(queue, &ignored);
    (void)HIP_CALL((HipDevice *)queue->device, KIND_API, &ignored, stream_destroy,
                   hip_stream(queue));
    g_free(queue);
}

static void release_event(QueueEvent *event)
{
    g_autoptr(Problem) ignored = NULL;
    (void)HIP_CALL((HipDevice *)event->device, KIND_API, &ignored, event_destroy,
                   ((HipEvent *)event)->handle);
    g_free(event);
}

static QueueEvent *record(Queue *queue, Problem **problem)
{
    const HipDevice *device = (HipDevice *)queue->device;
    HipEvent created = {{queue->device}};
    if (!HIP_CALL(device, KIND_API, problem, event_create, &created.handle, ABI_EVENT_UNTIMED))
        return NULL;
    QueueEvent *event = g_memdup2(&created, sizeof created);
    if (!HIP_CALL(device, KIND_API, problem, event_record, created.handle, hip_stream(queue)))
        g_clear_pointer(&event, release_event);
    return event;
}

static bool follow(Queue *queue, QueueEvent *event, Problem **problem)
{
    return HIP_CALL((HipDevice *)queue->device, KIND_API, problem, stream_follow, hip_stream(queue),
                    ((HipEvent *)event)->handle, 0);
}

static bool wait_for(QueueEvent *event, Problem **problem)
{
    return HIP_CALL((HipDevice *)event->device, KIND_API, problem, event_wait,
                    ((HipEvent *)event)->handle);
}

static bool query(QueueEvent *event, bool *complete, Problem **problem)
{
    const HipDevice *device = (HipDevice *)event->device;
    const char *name = device->api->event_query.name;
    int (*ask)(void *) = device->api->event_query.call;
    if (!ask)
        return hip_missing(name, problem);
    int code = ask(((HipEvent *)event)->handle);
    *complete = code == 0;
    return code == ABI_NOT_READY || hip_check(device->runtime, code, name, KIND_LAUNCH, problem);
}

const QueueDriver hip_queue = {
    .create = create,
    .release = release,
    .record = record,
    .release_event = release_event,
    .follow = follow,
    .wait = wait_for,
    .query = query,
};
