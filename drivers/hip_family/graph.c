/* A graph's life on HIP and CUDA. */
#include "drivers/hip_family/graph.h"

#include <string.h>

static const HipDevice *device_of(const Graph *graph)
{
    return (const HipDevice *)graph->device;
}

static bool accepts(G_GNUC_UNUSED Device *device, const MemoryOperation *op, Problem **problem)
{
    if (op->kind == OP_FILL && operation_dimensions(op) == 3)
        return problem_unsupported(problem, "a memset node has at most two dimensions");
    return hip_has_pattern(op, problem);
}

static void arguments_free(void *pointer)
{
    HipArguments *arguments = pointer;
    g_free(arguments->parameters);
    g_free(arguments);
}

HipGraph *hip_graph_new(Device *device, void *handle)
{
    HipGraph *graph = g_new(HipGraph, 1);
    *graph =
        (HipGraph){{device}, handle, .arguments = g_ptr_array_new_with_free_func(arguments_free)};
    return graph;
}

static Graph *create(Device *base, G_GNUC_UNUSED const GraphOptions *options, Problem **problem)
{
    const HipDevice *device = (HipDevice *)base;
    void *handle = NULL;
    return HIP_CALL(device, KIND_API, problem, graph_create, &handle, 0)
               ? &hip_graph_new(base, handle)->base
               : NULL;
}

void hip_graph_release(Graph *base)
{
    HipGraph *graph = (HipGraph *)base;
    g_autoptr(Problem) ignored = NULL;
    if (!graph->borrowed)
        (void)HIP_CALL(device_of(base), KIND_API, &ignored, graph_destroy, graph->handle);
    g_ptr_array_unref(graph->arguments);
    g_free(graph);
}

static GraphExecutable *instantiate(Graph *base, Problem **problem)
{
    const HipDevice *device = device_of(base);
    HipGraph *graph = (HipGraph *)base;
    HipExecutable executable = {{base->device, base}};
    bool ok =
        device->runtime->dialect->instantiate(device, graph->handle, &executable.handle, problem);
    return ok ? g_memdup2(&executable, sizeof executable) : NULL;
}

static void release_executable(GraphExecutable *base)
{
    const HipDevice *device = (HipDevice *)base->device;
    g_autoptr(Problem) ignored = NULL;
    (void)HIP_CALL(device, KIND_API, &ignored, executable_destroy, ((HipExecutable *)base)->handle);
    g_free(base);
}

static bool launch(GraphExecutable *base, Problem **problem)
{
    const HipDevice *device = (HipDevice *)base->device;
    if (HIP_CALL(device, KIND_API, problem, graph_launch, ((HipExecutable *)base)->handle,
                 hip_stream(base->device->queue)))
        return true;
    if ((*problem)->kind == KIND_API)
        (*problem)->kind = KIND_LAUNCH;
    return false;
}

static bool wait_for(GraphExecutable *executable, Problem **problem)
{
    return hip_finish(executable->device->queue, problem);
}

static Graph *clone_graph(Graph *base, Problem **problem)
{
    const HipGraph *graph = (HipGraph *)base;
    void *handle = NULL;
    if (!HIP_CALL(device_of(base), KIND_API, problem, graph_clone, &handle, graph->handle))
        return NULL;
    HipGraph *clone = hip_graph_new(base->device, handle);
    clone->base.node_count = base->node_count;
    for (unsigned i = 0; i < base->node_count; i++) {
        if (graph->nodes[i] && !HIP_CALL(device_of(base), KIND_API, problem, find_in_clone,
                                         &clone->nodes[i], graph->nodes[i], handle)) {
            hip_graph_release(&clone->base);
            return NULL;
        }
    }
    return &clone->base;
}

static bool set_edge(Graph *base, unsigned from, unsigned to, bool present, Problem **problem)
{
    HipGraph *graph = (HipGraph *)base;
    void **nodes = graph->nodes;
    return present ? HIP_CALL(device_of(base), KIND_API, problem, add_edges, graph->handle,
                              &nodes[from], &nodes[to], 1)
                   : HIP_CALL(device_of(base), KIND_API, problem, remove_edges, graph->handle,
                              &nodes[from], &nodes[to], 1);
}

static bool remove_node(Graph *base, unsigned node, Problem **problem)
{
    void *handle = g_steal_pointer(&((HipGraph *)base)->nodes[node]);
    return HIP_CALL(device_of(base), KIND_API, problem, remove_node, handle);
}

static void spoil_arguments(Graph *base)
{
    const GPtrArray *all = ((HipGraph *)base)->arguments;
    for (guint i = 0; i < all->len; i++) {
        HipArguments *arguments = all->pdata[i];
        for (void **parameter = arguments->parameters; parameter && *parameter; parameter++)
            *parameter = NULL;
        memset(arguments, 0, offsetof(HipArguments, parameters));
    }
}

static bool update_from(GraphExecutable *base, Graph *graph, Problem **problem)
{
    void *culprit = NULL;
    int result = 0;
    return HIP_CALL(device_of(graph), KIND_API, problem, update_from,
                    ((HipExecutable *)base)->handle, ((HipGraph *)graph)->handle, &culprit,
                    &result) &&
           (result == 0 ||
            problem_finding(problem, KIND_API, "%s succeeded with the update result %d",
                            device_of(graph)->api->update_from.name, result));
}

static bool enable_node(GraphExecutable *base, unsigned node, bool enabled, Problem **problem)
{
    const HipDevice *device = (HipDevice *)base->device;
    const HipExecutable *executable = (HipExecutable *)base;
    void *handle = ((HipGraph *)base->graph)->nodes[node];
    unsigned seen = !enabled;
    if (device->runtime->hip5)
        return problem_unsupported(problem, "not every release of HIP 5 can disable a node");
    return HIP_CALL(device, KIND_API, problem, set_enabled, executable->handle, handle, enabled) &&
           HIP_CALL(device, KIND_API, problem, get_enabled, executable->handle, handle, &seen) &&
           (!seen == !enabled ||
            problem_finding(problem, KIND_API, "%s gives %u after it was set to %d",
                            device->api->get_enabled.name, seen, enabled));
}

static const GraphEditor editor = {
    .clone = clone_graph,
    .capture = hip_graph_capture,
    .verify_capture_status = hip_graph_verify_capture_status,
    .set_node = hip_graph_set_node,
    .verify_node = hip_graph_verify_node,
    .set_edge = set_edge,
    .remove_node = remove_node,
    .read_shape = hip_graph_read_shape,
    .child_of = hip_graph_child_of,
    .spoil_arguments = spoil_arguments,
    .update_from = update_from,
    .enable_node = enable_node,
};

const GraphDriver hip_graph = {
    .noun = "a HIP or CUDA graph",
    .captures_patterns = true,
    .editor = &editor,
    .accepts = accepts,
    .create = create,
    .release = hip_graph_release,
    .add = hip_graph_add,
    .instantiate = instantiate,
    .release_executable = release_executable,
    .launch = launch,
    .wait = wait_for,
    .update_node = hip_graph_update_node,
};
