/* Work that is recorded once and launched many times: HIP and CUDA graphs, OpenCL command buffers
 * and Level Zero command lists. The caller keeps each operation alive as long as its graph. */
#pragma once

#include "drivers/memory.h"

/* Nodes are numbered as they are added, and bit i of a set stands for node i. */
typedef uint64_t GraphNodeSet;
enum { MAX_NODES = 64 };
#define NODE(index) ((GraphNodeSet)1 << (index))

/* What must be asked for in advance, where an API needs that. */
typedef struct {
    bool updatable;       /* update_node will be called */
    bool queued_launches; /* a launch may follow another with no wait between */
    bool in_order;        /* record on an in-order queue, even if there is another kind */
} GraphOptions;

struct Graph {
    Device *device;
    unsigned node_count;
};

typedef struct {
    Device *device;
    Graph *graph; /* what it was made from; with an editor, only updates need that to live */
} GraphExecutable;

/* A graph's structure, from each of the runtime's queries. */
typedef struct {
    GraphNodeSet nodes, roots;
    GraphNodeSet edges_into[MAX_NODES], dependencies[MAX_NODES], dependents[MAX_NODES];
    int kinds[MAX_NODES]; /* a MemoryOperationKind, or -1 for any other type */
} GraphShape;

/* For APIs whose graph is an object apart from its executables. */
typedef struct {
    /* The clone's nodes have the numbers of the original's. */
    Graph *(*clone)(Graph *graph, Problem **problem);
    /* Records the operations from streams, joined by events. The first must come before all others
     * and the last after them. The nodes have no numbers. */
    Graph *(*capture)(Device *device, const MemoryOperation *ops, const GraphNodeSet *after,
                      unsigned count, Problem **problem);
    /* It is a finding unless a stream says that it is capturing, and afterwards that it is not. */
    bool (*verify_capture_status)(Device *device, Problem **problem);
    bool (*set_node)(Graph *graph, unsigned node, const MemoryOperation *op, Problem **problem);
    /* Reads the node's parameters back; it is a finding if they are not the operation's. */
    bool (*verify_node)(Graph *graph, unsigned node, const MemoryOperation *op, Problem **problem);
    bool (*set_edge)(Graph *graph, unsigned from, unsigned to, bool present, Problem **problem);
    bool (*remove_node)(Graph *graph, unsigned node, Problem **problem);
    bool (*read_shape)(Graph *graph, GraphShape *shape, Problem **problem);
    /* The graph that a child node holds. Releasing it leaves the node alone. */
    Graph *(*child_of)(Graph *graph, unsigned node, Problem **problem);
    /* Overwrites every structure that was passed to the runtime for the graph's nodes. */
    void (*spoil_arguments)(Graph *graph);

    /* Takes all parameters from a graph of the same structure. */
    bool (*update_from)(GraphExecutable *executable, Graph *graph, Problem **problem);
    /* Also reads the setting back. */
    bool (*enable_node)(GraphExecutable *executable, unsigned node, bool enabled,
                        Problem **problem);
} GraphEditor;

struct GraphDriver {
    const char *noun;          /* such as "an OpenCL command buffer" */
    bool captures_patterns;    /* the specification frees a fill's pattern once it is recorded */
    const GraphEditor *editor; /* or NULL */

    /* Whether the API promises to record this. It makes no call that could be a finding. */
    bool (*accepts)(Device *device, const MemoryOperation *op, Problem **problem);
    Graph *(*create)(Device *device, const GraphOptions *options, Problem **problem);
    void (*release)(Graph *graph);
    bool (*add)(Graph *graph, const MemoryOperation *op, GraphNodeSet after, Problem **problem);

    /* With no editor, this ends the recording, and the graph must outlive the executable. */
    GraphExecutable *(*instantiate)(Graph *graph, Problem **problem);
    void (*release_executable)(GraphExecutable *executable);
    /* The device's queue must be idle. */
    bool (*launch)(GraphExecutable *executable, Problem **problem);
    bool (*wait)(GraphExecutable *executable, Problem **problem);
    /* Changes the executable alone. NULL if the API cannot. */
    bool (*update_node)(GraphExecutable *executable, unsigned node, const MemoryOperation *op,
                        Problem **problem);
};

/* For APIs in which the recording itself is launched. */
GraphExecutable *executable_new(Graph *graph);
void executable_free(GraphExecutable *executable);
