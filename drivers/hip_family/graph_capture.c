/* Stream capture. An operation joins a stream that ends with one of its dependencies, or starts a
 * new one, and waits for its other dependencies through events. */
#include "drivers/hip_family/graph.h"

typedef struct {
    HipDevice *device;
    void *streams[MAX_NODES]; /* the capture begins and ends on the first */
    unsigned stream_count;
    unsigned stream_of[MAX_NODES];
    void *done[MAX_NODES]; /* an event, where another stream needs one */
    GraphNodeSet signalled;
} HipStreamCapture;

static void assign_streams(HipStreamCapture *capture, const GraphNodeSet *after, unsigned count)
{
    GraphNodeSet tails = 0;
    for (unsigned i = 0; i < count; i++) {
        GraphNodeSet joinable = after[i] & tails;
        unsigned previous = joinable ? (unsigned)__builtin_ctzll(joinable) : i;
        capture->stream_of[i] = joinable ? capture->stream_of[previous] : capture->stream_count++;
        tails = (tails & ~NODE(previous)) | NODE(i);
        for (unsigned j = 0; j < i; j++)
            if (after[i] & NODE(j) && capture->stream_of[j] != capture->stream_of[i])
                capture->signalled |= NODE(j);
    }
}

static bool create_objects(HipStreamCapture *capture, unsigned count, Problem **problem)
{
    const HipDevice *device = capture->device;
    bool ok = true;
    for (unsigned i = 0; ok && i < capture->stream_count; i++)
        ok = HIP_CALL(device, KIND_API, problem, stream_create, &capture->streams[i], 0);
    for (unsigned i = 0; ok && i < count; i++)
        if (capture->signalled & NODE(i))
            ok = HIP_CALL(device, KIND_API, problem, event_create, &capture->done[i],
                          ABI_EVENT_UNTIMED);
    return ok;
}

static void destroy_objects(const HipStreamCapture *capture)
{
    g_autoptr(Problem) ignored = NULL;
    for (unsigned i = 0; i < MAX_NODES; i++) {
        if (capture->done[i])
            (void)HIP_CALL(capture->device, KIND_API, &ignored, event_destroy, capture->done[i]);
        if (capture->streams[i])
            (void)HIP_CALL(capture->device, KIND_API, &ignored, stream_destroy,
                           capture->streams[i]);
    }
}

static bool enqueue(const HipStreamCapture *capture, unsigned index, const MemoryOperation *op,
                    GraphNodeSet after, Problem **problem)
{
    HipDevice *device = capture->device;
    void *stream = capture->streams[capture->stream_of[index]];
    bool ok = true;
    for (unsigned j = 0; ok && j < index; j++)
        if (after & NODE(j) && capture->stream_of[j] != capture->stream_of[index])
            ok = HIP_CALL(device, KIND_API, problem, stream_follow, stream, capture->done[j], 0);
    HipQueue queue = {{&device->base}, stream};
    ok = ok && hip_memory.enqueue(&queue.base, op, false, problem);
    return ok && (!capture->done[index] ||
                  HIP_CALL(device, KIND_API, problem, event_record, capture->done[index], stream));
}

static bool expect_capturing(const HipStreamCapture *capture, bool expected, Problem **problem)
{
    int status = -1;
    return HIP_CALL(capture->device, KIND_API, problem, is_capturing, capture->streams[0],
                    &status) &&
           (status == (expected ? ABI_CAPTURE_ACTIVE : 0) ||
            problem_finding(problem, KIND_API, "%s gives the status %d %s a capture",
                            capture->device->api->is_capturing.name, status,
                            expected ? "during" : "after"));
}

static bool record(const HipStreamCapture *capture, const MemoryOperation *ops,
                   const GraphNodeSet *after, unsigned count, void **graph, Problem **problem)
{
    const HipDevice *device = capture->device;
    if (!HIP_CALL(device, KIND_API, problem, begin_capture, capture->streams[0], 0))
        return false;
    bool ok = true;
    for (unsigned i = 0; ok && i < count; i++)
        ok = enqueue(capture, i, &ops[i], after[i], problem);
    return HIP_CALL(device, KIND_API, problem, end_capture, capture->streams[0], graph) && ok;
}

Graph *hip_graph_capture(Device *base, const MemoryOperation *ops, const GraphNodeSet *after,
                         unsigned count, Problem **problem)
{
    HipStreamCapture capture = {(HipDevice *)base};
    void *handle = NULL;
    assign_streams(&capture, after, count);
    bool ok = create_objects(&capture, count, problem) &&
              record(&capture, ops, after, count, &handle, problem);
    destroy_objects(&capture);
    return ok ? &hip_graph_new(base, handle)->base : NULL;
}

bool hip_graph_verify_capture_status(Device *base, Problem **problem)
{
    const HipDevice *device = (HipDevice *)base;
    HipStreamCapture capture = {(HipDevice *)base, .stream_count = 1};
    void *graph = NULL;
    bool ok = create_objects(&capture, 0, problem) &&
              HIP_CALL(device, KIND_API, problem, begin_capture, capture.streams[0], 0);
    if (ok) {
        ok = expect_capturing(&capture, true, problem);
        ok = HIP_CALL(device, KIND_API, problem, end_capture, capture.streams[0], &graph) && ok &&
             expect_capturing(&capture, false, problem) &&
             HIP_CALL(device, KIND_API, problem, graph_destroy, graph);
    }
    destroy_objects(&capture);
    return ok;
}
