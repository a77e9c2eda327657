/* Graphs as objects: queries, edits, clones, children and stream capture. */
#include "suites/graph/graph.h"

#include <inttypes.h>

enum { SIZE = 4000 };

static void expect_set(Test *t, const char *what, GraphNodeSet seen, GraphNodeSet expected)
{
    expect_true(t, seen == expected, KIND_API,
                "the %s are 0x%" PRIx64 ", expected 0x%" PRIx64 " (bit i is node i)", what, seen,
                expected);
}

/* Holds every query of the graph's structure against the plan, less its inactive nodes. */
static void expect_shape(GraphPlan *plan, const GraphEditor *editor)
{
    Test *t = plan->t;
    GraphShape *shape = test_alloc(t, sizeof *shape);
    CALL_DRIVER(t, "querying a graph", editor->read_shape(plan->graph, shape, &problem));
    GraphNodeSet nodes = (NODE(plan->count) - 1) & ~plan->inactive, roots = 0;
    for (unsigned i = 0; i < plan->count; i++) {
        if (!(nodes & NODE(i)))
            continue;
        GraphNodeSet after = plan->after[i] & nodes, dependents = 0;
        for (unsigned j = i; j < plan->count; j++)
            dependents |= plan->after[j] & NODE(i) ? NODE(j) : 0;
        roots |= after ? 0 : NODE(i);
        expect_set(t, test_format(t, "edges into node %u", i), shape->edges_into[i], after);
        expect_set(t, test_format(t, "dependencies of node %u", i), shape->dependencies[i], after);
        expect_set(t, test_format(t, "dependents of node %u", i), shape->dependents[i],
                   dependents & nodes);
        expect_true(t, shape->kinds[i] == (int)plan->ops[i].kind, KIND_API,
                    "the type of node %u is not %s", i, operation_kind_names[plan->ops[i].kind]);
    }
    expect_set(t, "nodes", shape->nodes, nodes);
    expect_set(t, "roots", shape->roots, roots);
}

static void query_structure(Test *t)
{
    GraphPlan *plan = graph_diamond(t, SIZE);
    const GraphEditor *editor = graph_plan_editor(plan, "queries of its structure");
    graph_plan_add(plan, (MemoryOperation){OP_EMPTY}, 0);
    graph_plan_record(plan);
    expect_shape(plan, editor);
}

static void query_types(Test *t)
{
    ByteModel *model = byte_model_new(t);
    GraphPlan *child = graph_plan_new(t, model), *plan = graph_plan_new(t, model);
    const GraphEditor *editor = graph_plan_editor(plan, "queries of its nodes");
    Memory *a = byte_model_add(model, MEMORY_DEVICE, SIZE),
           *b = byte_model_add(model, MEMORY_DEVICE, SIZE);
    graph_plan_add(child, (MemoryOperation){OP_EMPTY}, 0);
    GraphNodeSet last = graph_plan_add(plan, copy_of(at(b, 0), at(a, 0), SIZE), 0);
    last = graph_plan_add(plan, fill_of(at(a, 0), SIZE, 1, 1), last);
    last = graph_plan_add(plan, byte_model_kernel(model, at(a, 0), at(b, 0), SIZE, 1), last);
    last = graph_plan_add(plan, (MemoryOperation){OP_EMPTY}, last);
    graph_plan_add_child(plan, child, last);
    graph_plan_record(plan);
    expect_shape(plan, editor);
}

/* The node holds a clone of the child, which keeps its nodes when the original loses one. */
static void query_child(Test *t)
{
    GraphPlan *child = graph_diamond(t, SIZE), *parent = graph_plan_new(t, child->model);
    GraphPlan *held = graph_plan_copy(child);
    const GraphEditor *editor = graph_plan_editor(parent, "child graphs");
    graph_plan_add_child(parent, child, 0);
    graph_plan_record(parent);
    CALL_DRIVER(t, "removing a node", editor->remove_node(child->graph, 3, &problem));
    CALL_DRIVER(t, "asking for a child graph",
                held->graph = editor->child_of(parent->graph, 0, &problem));
    expect_true(t, held->graph && held->graph->node_count == child->count, KIND_API,
                "the child node's graph has %u nodes, expected %u",
                held->graph ? held->graph->node_count : 0, child->count);
    graph_plan_run(parent, NULL);
}

/* A clone has the original's structure, and outlives it. */
static void query_clone(Test *t)
{
    GraphPlan *plan = graph_diamond(t, SIZE), *clone = graph_plan_copy(plan);
    const GraphEditor *editor = graph_plan_editor(plan, "clones");
    graph_plan_record(plan);
    CALL_DRIVER(t, "cloning a graph", clone->graph = editor->clone(plan->graph, &problem));
    test_release(t, plan);
    expect_shape(clone, editor);
    graph_plan_run(clone, NULL);
}

static void move_edge(Test *t)
{
    GraphPlan *plan = graph_diamond(t, SIZE);
    const GraphEditor *editor = graph_plan_editor(plan, "edges apart from its nodes");
    graph_plan_record(plan);
    CALL_DRIVER(t, "removing an edge", editor->set_edge(plan->graph, 1, 3, false, &problem));
    CALL_DRIVER(t, "adding an edge", editor->set_edge(plan->graph, 1, 2, true, &problem));
    plan->after[3] &= ~NODE(1);
    plan->after[2] |= NODE(1);
    expect_shape(plan, editor);
    graph_plan_run(plan, NULL);
}

/* A node goes with its edges. */
static void remove_node(Test *t)
{
    GraphPlan *plan = graph_diamond(t, SIZE);
    const GraphEditor *editor = graph_plan_editor(plan, "way to remove a node");
    graph_plan_record(plan);
    CALL_DRIVER(t, "removing a node", editor->remove_node(plan->graph, 1, &problem));
    plan->inactive = NODE(1);
    expect_shape(plan, editor);
    graph_plan_run(plan, NULL);
}

static void executable_outlives_graph(Test *t)
{
    GraphPlan *plan = graph_diamond(t, SIZE);
    graph_plan_editor(plan, "executable apart from what was recorded");
    graph_plan_instantiate(plan);
    CALL_DRIVER(t, "destroying a graph", plan->driver->release(g_steal_pointer(&plan->graph)));
    graph_plan_run(plan, NULL);
}

/* Capture runs nothing, and its graph then runs as the streams would have. */
static void capture_and_run(GraphPlan *plan)
{
    Test *t = plan->t;
    const GraphEditor *editor = graph_plan_editor(plan, "stream capture");
    CALL_DRIVER(t, "capturing a stream",
                plan->graph = editor->capture(test_native_device(t), plan->ops, plan->after,
                                              plan->count, &problem));
    if (!byte_model_check(plan->model, "after the capture, before any launch"))
        return;
    if (!graph_plan_run(plan, "first launch"))
        return;
    byte_model_reset(plan->model);
    graph_plan_run(plan, "with new inputs");
}

static void capture_round_trip(Test *t)
{
    ByteModel *model = byte_model_new(t);
    Memory *host = byte_model_add(model, MEMORY_PINNED, SIZE),
           *in = byte_model_add(model, MEMORY_DEVICE, SIZE);
    Memory *out = byte_model_add(model, MEMORY_DEVICE, SIZE);
    GraphPlan *plan = graph_plan_new(t, model);
    graph_plan_editor(plan, "stream capture");
    GraphNodeSet last = graph_plan_add(plan, copy_of(at(in, 0), at(host, 0), SIZE), 0);
    last = graph_plan_add(plan, fill_of(at(in, 101), 999, 1, 1), last);
    last = graph_plan_add(plan, byte_model_kernel(model, at(out, 0), at(in, 0), SIZE, 1), last);
    graph_plan_add(plan, copy_of(at(host, 0), at(out, 0), SIZE), last);
    capture_and_run(plan);
}

static void capture_fork_and_join(Test *t)
{
    capture_and_run(graph_diamond(t, MIB));
}

static void capture_status(Test *t)
{
    const GraphEditor *editor = graph_plan_editor(graph_plan_new(t, NULL), "stream capture");
    CALL_DRIVER(t, "asking whether a stream is capturing",
                editor->verify_capture_status(test_native_device(t), &problem));
    test_checked(t);
}

void graph_add_edit_cases(Catalog *catalog)
{
    static const Case cases[] = {
        {"graph/update/move-edge", move_edge},
        {"graph/update/remove-node", remove_node},
        {"graph/update/destroy-source-graph", executable_outlives_graph},
        {"graph/query/structure", query_structure},
        {"graph/query/node-types", query_types},
        {"graph/query/child", query_child},
        {"graph/query/clone", query_clone},
        {"graph/capture/round-trip", capture_round_trip},
        {"graph/capture/fork-and-join", capture_fork_and_join},
        {"graph/capture/status", capture_status},
    };
    graph_add_all(catalog, cases, G_N_ELEMENTS(cases));
}
