/* What the HIP and CUDA graph drivers share. */
#pragma once

#include "drivers/graph.h"
#include "drivers/hip_family/memory.h"

typedef struct {
    Graph base;
    void *handle;
    bool borrowed;          /* a child node's */
    void *nodes[MAX_NODES]; /* NULL once removed */
    GPtrArray *arguments;   /* kept intact, so that only one case finds a runtime that needs them */
} HipGraph;

typedef struct {
    GraphExecutable base;
    void *handle;
} HipExecutable;

#define HIP_NEW_NODE(edit)                                                                         \
    (edit)->node, (edit)->owner,                                                                   \
        (edit)->dependency_count ? (edit)->arguments->dependencies : NULL,                         \
        (edit)->dependency_count

/* Makes the call add_KIND, set_KIND or update_KIND. */
#define HIP_EDIT_NODE(edit, problem, kind, ...)                                                    \
    ((edit)->action == EDIT_ADD ? HIP_CALL((edit)->device, KIND_API, problem, add_##kind,          \
                                           HIP_NEW_NODE(edit), __VA_ARGS__)                        \
     : (edit)->action == EDIT_SET                                                                  \
         ? HIP_CALL((edit)->device, KIND_API, problem, set_##kind, *(edit)->node, __VA_ARGS__)     \
         : HIP_CALL((edit)->device, KIND_API, problem, update_##kind, (edit)->owner,               \
                    *(edit)->node, __VA_ARGS__))

HipGraph *hip_graph_new(Device *device, void *handle);
void hip_graph_release(Graph *base);

/* graph_nodes.c */
bool hip_graph_add(Graph *base, const MemoryOperation *op, GraphNodeSet after, Problem **problem);
bool hip_graph_set_node(Graph *base, unsigned node, const MemoryOperation *op, Problem **problem);
bool hip_graph_update_node(GraphExecutable *base, unsigned node, const MemoryOperation *op,
                           Problem **problem);
bool hip_graph_verify_node(Graph *base, unsigned node, const MemoryOperation *op,
                           Problem **problem);

/* graph_queries.c */
bool hip_graph_read_shape(Graph *base, GraphShape *shape, Problem **problem);
Graph *hip_graph_child_of(Graph *base, unsigned node, Problem **problem);

/* graph_capture.c */
Graph *hip_graph_capture(Device *base, const MemoryOperation *ops, const GraphNodeSet *after,
                         unsigned count, Problem **problem);
bool hip_graph_verify_capture_status(Device *base, Problem **problem);
