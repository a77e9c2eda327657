/* A graph as one command list. Its commands may overlap, so each node signals an event that its
 * dependents wait for, and the list ends by resetting those for the next launch. */
#include "drivers/level_zero/memory.h"

typedef struct {
    Graph base;
    ze_command_list_handle_t list;
    ze_event_pool_handle_t pool;
    ze_event_handle_t done[MAX_NODES];
} ZeroGraph;

static void release(Graph *base)
{
    ZeroGraph *graph = (ZeroGraph *)base;
    const ZeroDevice *device = (ZeroDevice *)base->device;
    zero_settle(base->device);
    if (graph->list)
        ZERO_NOTE(device, zeCommandListDestroy, graph->list);
    for (unsigned i = 0; i < base->node_count; i++)
        ZERO_NOTE(device, zeEventDestroy, graph->done[i]);
    if (graph->pool)
        ZERO_NOTE(device, zeEventPoolDestroy, graph->pool);
    g_free(graph);
}

static Graph *create(Device *base, const GraphOptions *options, Problem **problem)
{
    ZeroDevice *device = (ZeroDevice *)base;
    if (options->queued_launches) {
        problem_unsupported(problem, "Level Zero does not promise that a command list may be "
                                     "submitted while it is still running");
        return NULL;
    }
    ze_command_list_desc_t list = {ZE_STRUCTURE_TYPE_COMMAND_LIST_DESC, NULL, device->ordinal};
    ze_event_pool_desc_t pool = {ZE_STRUCTURE_TYPE_EVENT_POOL_DESC, NULL,
                                 ZE_EVENT_POOL_FLAG_HOST_VISIBLE, MAX_NODES};
    ZeroGraph *graph = g_new0(ZeroGraph, 1);
    graph->base.device = base;
    if (ZERO_CALL(device->ze, KIND_API, problem, zeCommandListCreate, device->context,
                  device->handle, &list, &graph->list) &&
        ZERO_CALL(device->ze, KIND_API, problem, zeEventPoolCreate, device->context, &pool, 1,
                  &device->handle, &graph->pool))
        return &graph->base;
    release(&graph->base);
    return NULL;
}

static bool add(Graph *base, const MemoryOperation *op, GraphNodeSet after, Problem **problem)
{
    const ZeroDevice *device = (ZeroDevice *)base->device;
    ZeroGraph *graph = (ZeroGraph *)base;
    ze_event_handle_t waits[MAX_NODES], *done = &graph->done[base->node_count];
    ze_event_desc_t event = {ZE_STRUCTURE_TYPE_EVENT_DESC, NULL, base->node_count,
                             ZE_EVENT_SCOPE_FLAG_HOST, ZE_EVENT_SCOPE_FLAG_HOST};
    if (!ZERO_CALL(device->ze, KIND_API, problem, zeEventCreate, graph->pool, &event, done))
        return false;
    ZeroOrder order = {*done, 0, waits};
    for (unsigned i = 0; i < base->node_count; i++)
        if (after & NODE(i))
            waits[order.wait_count++] = graph->done[i];
    base->node_count++;
    return zero_append(device, graph->list, op, &order, problem);
}

static GraphExecutable *instantiate(Graph *base, Problem **problem)
{
    ZeroGraph *graph = (ZeroGraph *)base;
    const ZeroCalls *ze = ((ZeroDevice *)base->device)->ze;
    bool ok =
        ZERO_CALL(ze, KIND_API, problem, zeCommandListAppendBarrier, graph->list, NULL, 0, NULL);
    for (unsigned i = 0; ok && i < base->node_count; i++)
        ok = ZERO_CALL(ze, KIND_API, problem, zeCommandListAppendEventReset, graph->list,
                       graph->done[i]);
    return ok && ZERO_CALL(ze, KIND_API, problem, zeCommandListClose, graph->list)
               ? executable_new(base)
               : NULL;
}

static bool launch(GraphExecutable *base, Problem **problem)
{
    const ZeroDevice *device = (ZeroDevice *)base->device;
    return ZERO_CALL(device->ze, KIND_LAUNCH, problem, zeCommandQueueExecuteCommandLists,
                     ((ZeroQueue *)base->device->queue)->handle, 1,
                     &((ZeroGraph *)base->graph)->list, NULL);
}

static bool wait_for(GraphExecutable *executable, Problem **problem)
{
    return zero_finish(executable->device->queue, problem);
}

const GraphDriver level_zero_graph = {
    .noun = "a Level Zero command list",
    .accepts = zero_has_command,
    .create = create,
    .release = release,
    .add = add,
    .instantiate = instantiate,
    .release_executable = executable_free,
    .launch = launch,
    .wait = wait_for,
};
