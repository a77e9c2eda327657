/* What the HIP and CUDA graph drivers share. */
#pragma once

#include "drivers/graph.h"
#include "drivers/hip/memory.h"

/* What a call about a node takes by address. */
typedef struct {
    union {
        HipCopy hip_copy;
        HipFillNode hip_fill;
        HipKernelNode hip_kernel;
        CudaCopy cuda_copy;
        CudaFillNode cuda_fill;
        CudaKernelNode cuda_kernel;
    };
    void *dependencies[MAX_NODES];
    void **parameters; /* of a kernel; ends with NULL */
} HipArguments;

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

/* Adding a node, setting it in its graph and updating it in an executable take the same values. */
typedef struct {
    enum { EDIT_ADD, EDIT_SET, EDIT_UPDATE } action;
    const HipDevice *device;
    void *owner; /* the graph that is added to, or the executable */
    void **node;
    size_t dependency_count;
    HipArguments *arguments;
} HipNodeEdit;

#define HIP_NEW_NODE(edit)                                                                         \
    (edit)->node, (edit)->owner,                                                                   \
        (edit)->dependency_count ? (edit)->arguments->dependencies : NULL,                         \
        (edit)->dependency_count

/* Makes the call add_KIND, set_KIND or update_KIND. */
#define HIP_EDIT_NODE(edit, module, problem, kind, ...)                                            \
    ((edit)->action == EDIT_ADD ? HIP_INVOKE_THROUGH((edit)->device, module, problem, add_##kind,  \
                                                     HIP_NEW_NODE(edit), __VA_ARGS__)              \
     : (edit)->action == EDIT_SET                                                                  \
         ? HIP_INVOKE_THROUGH((edit)->device, module, problem, set_##kind, *(edit)->node,          \
                              __VA_ARGS__)                                                         \
         : HIP_INVOKE_THROUGH((edit)->device, module, problem, update_##kind, (edit)->owner,       \
                              *(edit)->node, __VA_ARGS__))

/* A node's parameters in a form that both APIs share, for comparing. Unused members are 0. */
typedef struct {
    size_t to, from, to_pitch, from_pitch, to_rows, from_rows, width, height, depth;
    size_t element_size, value;
    size_t function, blocks, threads;
} HipNodeValues;

typedef struct {
    /* Fills the arguments for a copy, fill or kernel. */
    bool (*encode)(const HipDevice *device, const MemoryOperation *op, HipArguments *arguments,
                   Problem **problem);
    /* Also sets `parameters` for a kernel. */
    HipNodeValues (*decode)(const MemoryOperation *op, HipArguments *arguments);
    /* Makes the call for an encoded copy or fill. */
    bool (*edit)(const HipNodeEdit *edit, const MemoryOperation *op, Problem **problem);
} HipNodeDialect;

extern const HipNodeDialect hip_nodes, cuda_nodes;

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
