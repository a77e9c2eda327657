/* What only cl_khr_command_buffer has: its queries, states, events and errors. */
#include "drivers/opencl/graph.h"
#include "suites/graph/graph.h"
#include "suites/kit/refusal.h"

#include <string.h>

enum {
    SIZE = 1000,
    INFO_QUEUES = 0x1294,
    INFO_QUEUE_COUNT = 0x1295,
    INFO_REFERENCE_COUNT = 0x1296,
    INFO_STATE = 0x1297,
    INFO_PROPERTIES = 0x1298,
    INFO_CONTEXT = 0x1299,
    STATE_RECORDING = 0,
    STATE_EXECUTABLE = 1,
    COMMAND_TYPE = 0x12A8,
    INVALID_SYNC_POINT_WAIT_LIST = -1139,
};

static const OpenclDevice *device_of(Test *t)
{
    return (const OpenclDevice *)test_device(t);
}

/* NULL if the test has stopped. */
static OpenclGraph *recorded(GraphPlan *plan)
{
    graph_plan_record(plan);
    return test_running(plan->t) ? (OpenclGraph *)plan->graph : NULL;
}

typedef struct {
    uint64_t words[8];
    size_t size;
} OpenclAnswer;

static OpenclAnswer ask(Test *t, const char *call, void *object, cl_uint name, size_t room)
{
    OpenclAnswer answer = {0};
    Problem *problem = NULL;
    if (!test_enter(t, call))
        return answer;
    cl_int (*query)(void *, cl_uint, size_t, void *, size_t *) =
        opencl_extension_function(device_of(t), call, &problem);
    if (query)
        opencl_check(query(object, name, room, answer.words, &answer.size), call, KIND_API,
                     &problem);
    test_leave(t, problem);
    return answer;
}

static void expect_answer(Test *t, const char *what, OpenclAnswer answer, uint64_t expected,
                          size_t size)
{
    if (expect_true(t, answer.size == size, KIND_API, "%s has %zu bytes, expected %zu", what,
                    answer.size, size))
        expect_true(t, answer.words[0] == expected, KIND_API,
                    "%s is %#" G_GINT64_MODIFIER "x, expected %#" G_GINT64_MODIFIER "x", what,
                    answer.words[0], expected);
}

static OpenclAnswer ask_buffer(Test *t, const OpenclGraph *graph, cl_uint name, size_t room)
{
    return ask(t, "clGetCommandBufferInfoKHR", graph->handle, name, room);
}

static void expect_info(Test *t, const OpenclGraph *graph, const char *what, cl_uint name,
                        uint64_t expected, size_t size)
{
    expect_answer(t, what, ask_buffer(t, graph, name, size), expected, size);
}

static void query_queues(Test *t)
{
    OpenclGraph *graph = recorded(graph_diamond(t, SIZE));
    if (!graph)
        return;
    expect_info(t, graph, "CL_COMMAND_BUFFER_NUM_QUEUES_KHR", INFO_QUEUE_COUNT, 1, sizeof(cl_uint));
    expect_info(t, graph, "CL_COMMAND_BUFFER_QUEUES_KHR", INFO_QUEUES, (uintptr_t)graph->queue,
                sizeof graph->queue);
}

static void query_context(Test *t)
{
    OpenclGraph *graph = recorded(graph_diamond(t, SIZE));
    if (graph && graph->version < CL_MAKE_VERSION(0, 9, 2))
        test_skip(t, "cl_khr_command_buffer has no context query before 0.9.2");
    if (graph)
        expect_info(t, graph, "CL_COMMAND_BUFFER_CONTEXT_KHR", INFO_CONTEXT,
                    (uintptr_t)device_of(t)->context, sizeof(cl_context));
}

static void query_reference_count(Test *t)
{
    const char *what = "CL_COMMAND_BUFFER_REFERENCE_COUNT_KHR";
    OpenclGraph *graph = recorded(graph_plan_new(t, byte_model_new(t)));
    if (!graph)
        return;
    uint64_t count = ask_buffer(t, graph, INFO_REFERENCE_COUNT, sizeof(cl_uint)).words[0];
    CALL_DRIVER(t, "retaining", opencl_graph_call(graph, "clRetainCommandBufferKHR", &problem));
    expect_info(t, graph, what, INFO_REFERENCE_COUNT, count + 1, sizeof(cl_uint));
    CALL_DRIVER(t, "releasing", opencl_graph_call(graph, "clReleaseCommandBufferKHR", &problem));
    expect_info(t, graph, what, INFO_REFERENCE_COUNT, count, sizeof(cl_uint));
}

static void query_state(Test *t)
{
    GraphPlan *plan = graph_diamond(t, SIZE);
    OpenclGraph *graph = recorded(plan);
    if (!graph)
        return;
    expect_info(t, graph, "the state while recording", INFO_STATE, STATE_RECORDING,
                sizeof(cl_uint));
    graph_plan_instantiate(plan);
    expect_info(t, graph, "the state once finalized", INFO_STATE, STATE_EXECUTABLE,
                sizeof(cl_uint));
}

static void query_properties(Test *t)
{
    const char *what = "CL_COMMAND_BUFFER_PROPERTIES_ARRAY_KHR";
    for (int flagged = 0; flagged <= 1; flagged++) {
        GraphPlan *plan = graph_diamond(t, SIZE);
        plan->options.queued_launches = flagged;
        OpenclGraph *graph = recorded(plan);
        if (!graph)
            return;
        OpenclAnswer answer = ask_buffer(t, graph, INFO_PROPERTIES, sizeof answer.words);
        if (graph->properties[1])
            expect_true(t,
                        answer.size == sizeof graph->properties &&
                            memcmp(answer.words, graph->properties, answer.size) == 0,
                        KIND_API, "%s has %zu bytes that are not the %zu given at creation", what,
                        answer.size, sizeof graph->properties);
        else if (answer.size)
            expect_answer(t, what, answer, 0, sizeof(cl_properties));
    }
}

static void query_event(Test *t)
{
    GraphPlan *plan = graph_diamond(t, SIZE);
    OpenclGraph *graph = recorded(plan);
    graph_plan_launch(plan);
    if (!test_running(t))
        return;
    const struct {
        const char *what;
        cl_event_info name;
        uint64_t expected;
        size_t size;
    } rows[] = {
        {"CL_EVENT_COMMAND_TYPE", CL_EVENT_COMMAND_TYPE, COMMAND_TYPE, sizeof(cl_command_type)},
        {"CL_EVENT_COMMAND_QUEUE", CL_EVENT_COMMAND_QUEUE, (uintptr_t)graph->queue, sizeof(void *)},
        {"CL_EVENT_CONTEXT", CL_EVENT_CONTEXT, (uintptr_t)device_of(t)->context, sizeof(void *)},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(rows); i++) {
        OpenclAnswer answer = {0};
        CALL_DRIVER(
            t, "querying an event",
            opencl_check(device_of(t)->cl->clGetEventInfo(graph->launched, rows[i].name,
                                                          rows[i].size, answer.words, &answer.size),
                         "clGetEventInfo", KIND_API, &problem));
        expect_answer(t, rows[i].what, answer, rows[i].expected, rows[i].size);
    }
    graph_plan_wait(plan);
}

/* A mutable kernel reads back as it was recorded, and with its new size after an update. */
static void query_mutable_command(Test *t)
{
    const char *call = "clGetMutableCommandInfoKHR";
    ByteModel *model = byte_model_new(t);
    Memory *a = byte_model_add(model, MEMORY_DEVICE, SIZE),
           *b = byte_model_add(model, MEMORY_DEVICE, SIZE);
    GraphPlan *plan = graph_plan_new(t, model);
    plan->options.updatable = true;
    graph_plan_add(plan, byte_model_kernel(model, at(b, 0), at(a, 0), SIZE / 2, 1), 0);
    MemoryOperation longer = byte_model_kernel(model, at(b, 0), at(a, 0), SIZE, 1);
    longer.kernel = plan->ops[0].kernel;
    OpenclGraph *graph = recorded(plan);
    graph_plan_instantiate(plan);
    CALL_DRIVER(t, "updating", opencl_graph_update(graph, 0, &longer, &problem));
    if (!test_running(t))
        return;
    const struct {
        const char *what;
        cl_uint name;
        uint64_t expected;
        size_t size;
    } rows[] = {
        {"the command's queue", 0x12A0, (uintptr_t)graph->queue, sizeof(void *)},
        {"the command's buffer", 0x12A1, (uintptr_t)graph->handle, sizeof(void *)},
        {"the command's type", 0x12AD, CL_COMMAND_NDRANGE_KERNEL, sizeof(cl_command_type)},
        {"the command's kernel", 0x12A3, (uintptr_t)((OpenclKernel *)longer.kernel)->kernel,
         sizeof(void *)},
        {"the number of dimensions", 0x12A4, 1, sizeof(cl_uint)},
        {"the list of properties", 0x12A2, 0, 0},
        {"the global offset", 0x12A5, 0, sizeof(size_t)},
        {"the updated global size", 0x12A6, longer.launch->global[0], sizeof(size_t)},
        {"the local size", 0x12A7, longer.launch->local[0], sizeof(size_t)},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(rows); i++)
        expect_answer(t, rows[i].what,
                      ask(t, call, graph->commands[0], rows[i].name, 3 * sizeof(size_t)),
                      rows[i].expected, rows[i].size);
}

static void enqueue_unfinalized(Test *t)
{
    OpenclGraph *graph = recorded(graph_diamond(t, SIZE));
    if (!graph)
        return;
    CALL_DRIVER(t, "enqueuing", opencl_graph_enqueue(graph, NULL, NULL, &problem));
    EXPECT_REFUSAL(t, "enqueuing before finalizing", CL_INVALID_OPERATION);
}

static void record_after_finalize(Test *t)
{
    GraphPlan *plan = graph_diamond(t, SIZE);
    graph_plan_instantiate(plan);
    if (!test_running(t))
        return;
    CALL_DRIVER(t, "recording", plan->driver->add(plan->graph, &plan->ops[0], 0, &problem));
    EXPECT_REFUSAL(t, "recording after finalizing", CL_INVALID_OPERATION);
}

static void finalize_twice(Test *t)
{
    GraphPlan *plan = graph_diamond(t, SIZE);
    OpenclGraph *graph = recorded(plan);
    if (graph && graph->version < CL_MAKE_VERSION(0, 9, 1))
        test_skip(t, "cl_khr_command_buffer allows a second finalizing before 0.9.1");
    graph_plan_instantiate(plan);
    if (!test_running(t))
        return;
    graph_plan_instantiate(plan);
    EXPECT_REFUSAL(t, "finalizing twice", CL_INVALID_OPERATION);
}

static void null_wait_list(Test *t)
{
    GraphPlan *plan = graph_diamond(t, SIZE);
    OpenclGraph *graph = recorded(plan);
    if (!graph)
        return;
    CALL_DRIVER(t, "recording", opencl_graph_record(graph, &plan->ops[0], NULL, 1, &problem));
    expect_refusal(t, "a null list of one sync point", INVALID_SYNC_POINT_WAIT_LIST,
                   "CL_INVALID_SYNC_POINT_WAIT_LIST_KHR");
}

static void query_without_room(Test *t)
{
    OpenclGraph *graph = recorded(graph_diamond(t, SIZE));
    if (!graph)
        return;
    ask_buffer(t, graph, INFO_STATE, sizeof(cl_uint) - 1);
    EXPECT_REFUSAL(t, "a query with too little room", CL_INVALID_VALUE);
}

/* The launch waits for a user event, and so sees inputs that are written after it is enqueued. */
static void wait_for_event(Test *t)
{
    const OpenclDevice *device = device_of(t);
    GraphPlan *plan = graph_diamond(t, SIZE);
    OpenclGraph *graph = recorded(plan);
    graph_plan_instantiate(plan);
    cl_event gate = NULL;
    cl_int code;
    CALL_DRIVER(t, "creating a user event", {
        gate = device->cl->clCreateUserEvent(device->context, &code);
        opencl_check(code, "clCreateUserEvent", KIND_API, &problem);
    });
    if (!test_own_handle(t, gate, (GDestroyNotify)(void (*)(void))device->cl->clReleaseEvent))
        return;
    CALL_DRIVER(t, "enqueuing", {
        if (opencl_graph_enqueue(graph, NULL, gate, &problem))
            opencl_check(device->cl->clFlush(graph->queue), "clFlush", KIND_API, &problem);
    });
    g_usleep(20 * G_TIME_SPAN_MILLISECOND);
    bool held = byte_model_check(plan->model, "while the launch should be waiting");
    if (held)
        byte_model_reset(plan->model);
    /* Even a stopped test must open the gate, or releasing the graph would wait for ever. */
    test_set_device_busy(t, true);
    device->cl->clSetUserEventStatus(gate, CL_COMPLETE);
    graph_plan_wait(plan);
    for (unsigned i = 0; i < plan->count; i++)
        byte_model_apply(plan->model, &plan->ops[i], (int)i);
    if (held)
        byte_model_check(plan->model, "after the event");
}

/* A queue of the same device and properties may stand in for the one that was recorded on. */
static void other_queue(Test *t)
{
    GraphPlan *plan = graph_diamond(t, SIZE);
    OpenclGraph *lender = recorded(graph_plan_new(t, plan->model)), *graph = recorded(plan);
    graph_plan_instantiate(plan);
    if (!test_running(t))
        return;
    for (unsigned i = 0; i < plan->count; i++)
        byte_model_apply(plan->model, &plan->ops[i], (int)i);
    test_set_device_busy(t, true);
    CALL_DRIVER(t, "enqueuing", opencl_graph_enqueue(graph, lender->queue, NULL, &problem));
    graph_plan_wait(plan);
    byte_model_check(plan->model, NULL);
}

static void poll_launch(const OpenclGraph *graph, Problem **problem)
{
    const cl_icd_dispatch *cl = ((OpenclDevice *)graph->base.device)->cl;
    cl_int status = CL_QUEUED;
    bool ok = opencl_check(cl->clFlush(graph->queue), "clFlush", KIND_API, problem);
    while (ok && status > CL_COMPLETE) {
        g_thread_yield();
        ok = opencl_check(cl->clGetEventInfo(graph->launched, CL_EVENT_COMMAND_EXECUTION_STATUS,
                                             sizeof status, &status, NULL),
                          "clGetEventInfo", KIND_API, problem);
    }
}

/* A poll is no synchronization point, so the wait follows; by then it has no need to sleep. */
static void poll_then_wait(GraphPlan *plan)
{
    CALL_DRIVER(plan->t, "polling an event", poll_launch((OpenclGraph *)plan->graph, &problem));
    graph_plan_wait(plan);
}

/* Finds a runtime that completes the event before it takes the buffer out of its pending state. */
static void polled_replays(Test *t)
{
    graph_replay_quickly(t, poll_then_wait);
}

void graph_add_opencl_cases(Catalog *catalog)
{
    static const Case cases[] = {
        {"graph/query/queues", query_queues},
        {"graph/query/context", query_context},
        {"graph/query/reference-count", query_reference_count},
        {"graph/query/state", query_state},
        {"graph/query/properties", query_properties},
        {"graph/query/event", query_event},
        {"graph/query/mutable-command", query_mutable_command},
        {"graph/errors/enqueue-unfinalized", enqueue_unfinalized},
        {"graph/errors/record-after-finalize", record_after_finalize},
        {"graph/errors/finalize-twice", finalize_twice},
        {"graph/errors/null-wait-list", null_wait_list},
        {"graph/errors/query-without-room", query_without_room},
        {"graph/replay/after-user-event", wait_for_event},
        {"graph/replay/on-another-queue", other_queue},
        {"graph/replay/quick-succession-polled", polled_replays},
    };
    graph_add_all(catalog, cases, G_N_ELEMENTS(cases));
}
