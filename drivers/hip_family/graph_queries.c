/* Reading a graph's structure back. Each list is asked for its length, and then for that many. */
#include "drivers/hip_family/graph.h"

enum { MAX_EDGES = MAX_NODES * MAX_NODES / 2 };

/* -1, with a finding, for a handle that the graph does not hold. */
static int index_of(const HipGraph *graph, const void *node, const char *call, Problem **problem)
{
    for (unsigned i = 0; i < graph->base.node_count; i++)
        if (node && graph->nodes[i] == node)
            return (int)i;
    problem_finding(problem, KIND_API, "%s gives a node that is not in the graph", call);
    return -1;
}

static bool check_count(const char *call, size_t count, size_t limit, Problem **problem)
{
    return count <= limit || problem_finding(problem, KIND_API, "%s counts %zu", call, count);
}

static bool add_once(GraphNodeSet *set, int index, const char *call, Problem **problem)
{
    if (index < 0)
        return false;
    if (*set & NODE(index))
        return problem_finding(problem, KIND_API, "%s gives node %d twice", call, index);
    *set |= NODE(index);
    return true;
}

static bool read_set(const HipGraph *graph, const char *call, int (*get)(void *, void **, size_t *),
                     void *object, GraphNodeSet *set, Problem **problem)
{
    const HipDevice *device = (HipDevice *)graph->base.device;
    void *nodes[MAX_NODES] = {0};
    size_t count = 0;
    if (!get)
        return hip_missing(call, problem);
    bool ok = hip_check(device->runtime, get(object, NULL, &count), call, KIND_API, problem) &&
              check_count(call, count, MAX_NODES, problem) &&
              (!count ||
               hip_check(device->runtime, get(object, nodes, &count), call, KIND_API, problem)) &&
              check_count(call, count, MAX_NODES, problem);
    for (size_t i = 0; ok && i < count; i++)
        ok = add_once(set, index_of(graph, nodes[i], call, problem), call, problem);
    return ok;
}

static bool read_edges(const HipGraph *graph, GraphShape *shape, Problem **problem)
{
    const HipDevice *device = (HipDevice *)graph->base.device;
    const char *call = device->api->get_edges.name;
    void *from[MAX_EDGES] = {0}, *to[MAX_EDGES] = {0};
    size_t count = 0;
    bool ok = HIP_CALL(device, KIND_API, problem, get_edges, graph->handle, NULL, NULL, &count) &&
              check_count(call, count, MAX_EDGES, problem) &&
              (!count ||
               HIP_CALL(device, KIND_API, problem, get_edges, graph->handle, from, to, &count)) &&
              check_count(call, count, MAX_EDGES, problem);
    for (size_t i = 0; ok && i < count; i++) {
        int end = index_of(graph, to[i], call, problem);
        ok = end >= 0 && add_once(&shape->edges_into[end], index_of(graph, from[i], call, problem),
                                  call, problem);
    }
    return ok;
}

/* Early releases of HIP 5 count their types from 1. An empty node tells which kind this is. */
static bool counts_from_one(const HipDevice *device, bool *from_one, Problem **problem)
{
    void *graph = NULL, *node = NULL;
    int type = ABI_NODE_EMPTY;
    bool ok = !device->runtime->hip5 ||
              (HIP_CALL(device, KIND_API, problem, graph_create, &graph, 0) &&
               HIP_CALL(device, KIND_API, problem, add_empty, &node, graph, NULL, 0) &&
               HIP_CALL(device, KIND_API, problem, get_type, node, &type) &&
               HIP_CALL(device, KIND_API, problem, graph_destroy, graph));
    *from_one = type == ABI_NODE_EMPTY + 1;
    return ok;
}

static int kind_of(int type, bool from_one)
{
    if (from_one && type == ABI_HIP5_NODE_COPY_1D)
        return OP_COPY;
    switch (type - from_one) {
    case ABI_NODE_KERNEL:
        return OP_KERNEL;
    case ABI_NODE_COPY:
        return OP_COPY;
    case ABI_NODE_FILL:
        return OP_FILL;
    case ABI_NODE_CHILD:
        return OP_CHILD;
    case ABI_NODE_EMPTY:
        return OP_EMPTY;
    default:
        return -1;
    }
}

#define READ_SET(member, object, set)                                                              \
    read_set(graph, device->api->member.name, device->api->member.call, object, set, problem)

bool hip_graph_read_shape(Graph *base, GraphShape *shape, Problem **problem)
{
    const HipDevice *device = (HipDevice *)base->device;
    const HipGraph *graph = (HipGraph *)base;
    bool from_one;
    bool ok = counts_from_one(device, &from_one, problem) &&
              READ_SET(get_nodes, graph->handle, &shape->nodes) &&
              READ_SET(get_roots, graph->handle, &shape->roots) &&
              read_edges(graph, shape, problem);
    for (unsigned i = 0; ok && i < base->node_count; i++) {
        void *node = graph->nodes[i];
        int type = -1;
        ok = !node || (READ_SET(get_dependencies, node, &shape->dependencies[i]) &&
                       READ_SET(get_dependents, node, &shape->dependents[i]) &&
                       HIP_CALL(device, KIND_API, problem, get_type, node, &type));
        shape->kinds[i] = kind_of(type, from_one);
    }
    return ok;
}

Graph *hip_graph_child_of(Graph *base, unsigned node, Problem **problem)
{
    const HipDevice *device = (HipDevice *)base->device;
    void *handle = NULL;
    size_t count = 0;
    if (!HIP_CALL(device, KIND_API, problem, get_child, ((HipGraph *)base)->nodes[node], &handle) ||
        !HIP_CALL(device, KIND_API, problem, get_nodes, handle, NULL, &count))
        return NULL;
    HipGraph *child = hip_graph_new(base->device, handle);
    child->borrowed = true;
    child->base.node_count = MIN(count, MAX_NODES);
    return &child->base;
}
