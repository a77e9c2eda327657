/* Dependencies. Branches differ in length, and a node reads the end of what it waits for, so that a
 * lost edge shows whether the runtime starts ready nodes at once or in turn. */
#include "suites/graph/graph.h"

enum { BRANCHES = 4, SIZE = 256 * KIB, TAIL = 100 };

/* Passes `size` bytes along `length` copies, each to new memory; returns the last of those. */
static Memory *add_chain(GraphPlan *plan, Memory *from, size_t size, unsigned length,
                         GraphNodeSet *last)
{
    for (unsigned i = 0; i < length; i++) {
        Memory *to = byte_model_add(plan->model, MEMORY_DEVICE, size);
        *last = graph_plan_add(plan, copy_of(at(to, 0), at(from, 0), size), *last);
        from = to;
    }
    return from;
}

static void run_twice(GraphPlan *plan)
{
    if (!graph_plan_run(plan, "first launch"))
        return;
    byte_model_reset(plan->model);
    graph_plan_run(plan, "second launch");
}

static GraphPlan *new_plan(Test *t)
{
    GraphPlan *plan = graph_plan_new(t, byte_model_new(t));
    if (test_data(t))
        plan->options = *(const GraphOptions *)test_data(t);
    return plan;
}

/* Copies and kernels in turn, each overwriting what the one before read. */
static void chain(Test *t)
{
    GraphPlan *plan = new_plan(t);
    Memory *a = byte_model_add(plan->model, MEMORY_DEVICE, 32 * KIB);
    Memory *b = byte_model_add(plan->model, MEMORY_DEVICE, 32 * KIB);
    GraphNodeSet last = 0;
    for (size_t i = 0; i < MAX_NODES / 2; i++) {
        last = graph_plan_add(plan, copy_of(at(b, i), at(a, 1), 31 * KIB), last);
        last = graph_plan_add(plan, byte_model_kernel(plan->model, at(a, 0), at(b, 0), 31 * KIB, i),
                              last);
    }
    run_twice(plan);
}

GraphPlan *graph_diamond(Test *t, size_t size)
{
    GraphPlan *plan = graph_plan_new(t, byte_model_new(t));
    Memory *a = byte_model_add(plan->model, MEMORY_DEVICE, size);
    Memory *b = byte_model_add(plan->model, MEMORY_DEVICE, size);
    Memory *c = byte_model_add(plan->model, MEMORY_DEVICE, size);
    size_t half = size / 2;
    GraphNodeSet top = graph_plan_add(plan, copy_of(at(b, 0), at(a, 0), size), 0);
    GraphNodeSet sides = graph_plan_add(plan, copy_of(at(c, 0), at(b, half), half), top);
    sides |= graph_plan_add(plan, copy_of(at(c, half), at(b, 0), half), top);
    graph_plan_add(plan, copy_of(at(a, 1), at(c, 0), size - 1), sides);
    return plan;
}

static void diamond(Test *t)
{
    run_twice(graph_diamond(t, MIB));
}

/* Each branch in turn is the longest. */
static void fan_in(Test *t)
{
    for (unsigned longest = 0; longest < BRANCHES && !test_finding_count(t); longest++) {
        GraphPlan *plan = new_plan(t);
        ByteModel *model = plan->model;
        Memory *source = byte_model_add(model, MEMORY_DEVICE, SIZE);
        Memory *gathered = byte_model_add(model, MEMORY_DEVICE, BRANCHES * TAIL);
        GraphNodeSet ends = 0;
        for (size_t i = 0; i < BRANCHES; i++) {
            GraphNodeSet last = 0;
            Memory *end = add_chain(plan, source, SIZE, i == longest ? 6 : 0, &last);
            ends |= graph_plan_add(
                plan, copy_of(at(gathered, i * TAIL), at(end, SIZE - TAIL), TAIL), last);
        }
        add_chain(plan, gathered, BRANCHES * TAIL, 1, &ends);
        run_twice(plan);
        test_release(t, plan);
        test_release(t, model);
    }
}

static void fan_out(Test *t)
{
    GraphPlan *plan = new_plan(t);
    GraphNodeSet trunk = 0;
    Memory *end =
        add_chain(plan, byte_model_add(plan->model, MEMORY_DEVICE, SIZE), SIZE, 4, &trunk);
    Memory *leaves = byte_model_add(plan->model, MEMORY_DEVICE, 32 * TAIL);
    for (size_t i = 0; i < 32; i++)
        graph_plan_add(plan, copy_of(at(leaves, i * TAIL), at(end, SIZE - TAIL - i), TAIL), trunk);
    run_twice(plan);
}

/* A launch is not over until its longest branch is, which is neither the first nor the last. */
static void unjoined_branches(Test *t)
{
    static const unsigned lengths[] = {1, 8, 2};
    GraphPlan *plan = new_plan(t);
    Memory *source = byte_model_add(plan->model, MEMORY_DEVICE, SIZE);
    for (size_t i = 0; i < G_N_ELEMENTS(lengths); i++)
        add_chain(plan, source, SIZE, lengths[i], &(GraphNodeSet){0});
    graph_plan_run_promptly(plan);
}

/* A write waits for an earlier read of the same bytes, and for an earlier write. */
static void overwrites(Test *t)
{
    GraphPlan *plan = new_plan(t);
    Memory *a = byte_model_add(plan->model, MEMORY_DEVICE, SIZE);
    Memory *b = byte_model_add(plan->model, MEMORY_DEVICE, SIZE);
    GraphNodeSet last = 0;
    Memory *c = add_chain(plan, b, SIZE, 3, &last);
    last = graph_plan_add(plan, copy_of(at(c, 0), at(a, 0), SIZE), last);
    graph_plan_add(plan, copy_of(at(a, SIZE - TAIL), at(b, 0), TAIL), last);
    graph_plan_add(plan, copy_of(at(c, SIZE - TAIL), at(b, TAIL), TAIL), last);
    run_twice(plan);
}

/* The nodes are added last first and the edges afterwards, so the order of adding is no help. */
static void edges_added_later(Test *t)
{
    GraphPlan *plan = graph_diamond(t, SIZE);
    const GraphEditor *editor = graph_plan_editor(plan, "edges apart from its nodes");
    unsigned last = plan->count - 1;
    CALL_DRIVER(t, "creating a graph",
                plan->graph =
                    plan->driver->create(test_native_device(t), &plan->options, &problem));
    for (unsigned i = 0; i <= last; i++)
        CALL_DRIVER(t, "adding a node",
                    plan->driver->add(plan->graph, &plan->ops[last - i], 0, &problem));
    for (unsigned to = 0; to <= last; to++)
        for (unsigned from = 0; from < to; from++)
            if (plan->after[to] & NODE(from))
                CALL_DRIVER(t, "adding an edge",
                            editor->set_edge(plan->graph, last - from, last - to, true, &problem));
    run_twice(plan);
}

void graph_add_order_cases(Catalog *catalog)
{
    static const GraphOptions in_order = {.in_order = true};
    static const Case cases[] = {
        {"graph/order/chain", chain},
        {"graph/order/diamond", diamond},
        {"graph/order/fan-in", fan_in},
        {"graph/order/fan-out", fan_out},
        {"graph/order/unjoined-branches", unjoined_branches},
        {"graph/order/overwrites", overwrites},
        {"graph/order/edges-added-later", edges_added_later},
    };
    static const Case opencl_cases[] = {
        {"graph/order/in-order-queue/chain", chain, &in_order},
        {"graph/order/in-order-queue/fan-in", fan_in, &in_order},
    };
    graph_add_all(catalog, cases, G_N_ELEMENTS(cases));
    if (catalog_backend(catalog) == BACKEND_OPENCL)
        graph_add_all(catalog, opencl_cases, G_N_ELEMENTS(opencl_cases));
}
