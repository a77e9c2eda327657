/* Changing a node's parameters, and what must not change them. */
#include "suites/graph/graph.h"
#include "suites/kit/recorder.h"

#include <string.h>

enum { SIZE = 2000 };

typedef enum { COPY, BOX_COPY, TO_SYMBOL, FROM_SYMBOL, FILL, KERNEL, SUBJECT_COUNT } GraphSubject;
static const char *const subject_names[] = {"memcpy",      "memcpy-3d", "to-symbol",
                                            "from-symbol", "fill",      "kernel"};

/* A graph whose node 0 is under test, with other parameters for it. Node 1 copies what either
 * wrote, so it shows that an update keeps the edges. */
typedef struct {
    GraphPlan *plan;
    MemoryOperation before, after;
} GraphChange;

static GraphChange new_change(Test *t)
{
    static const MemoryBox boxes[] = {{{13, 7, 5}, {{3, 2, 1}, 17, 11}, {{5, 1, 2}, 29, 8}},
                                      {{9, 3, 2}, {{1, 0, 0}, 32, 4}, {{0, 2, 1}, 16, 6}}};
    GraphSubject subject = *(const GraphSubject *)test_data(t);
    ByteModel *model = byte_model_new(t);
    GraphChange change = {graph_plan_new(t, model)};
    Memory *from =
        byte_model_add(model, subject == FROM_SYMBOL ? MEMORY_SYMBOL : MEMORY_DEVICE, SIZE);
    Memory *to = byte_model_add(model, subject == TO_SYMBOL ? MEMORY_SYMBOL : MEMORY_DEVICE, SIZE);
    Memory *other = subject == FROM_SYMBOL ? from : byte_model_add(model, MEMORY_DEVICE, SIZE);
    if (subject == BOX_COPY) {
        change.before = box_copy_of(to, from, &boxes[0]);
        change.after = box_copy_of(to, other, &boxes[1]);
    } else if (subject == FILL) {
        /* CUDA promises only a new address and value in an executable graph. */
        change.before = fill_of(at(to, 0), 1000, 1, 1);
        change.after = fill_of(at(to, 512), 1000, 1, 2);
    } else if (subject == KERNEL) {
        change.before = byte_model_kernel(model, at(to, 0), at(from, 1), 700, 1);
        change.after = byte_model_kernel(model, at(to, 301), at(other, 7), 1500, 2);
        change.after.kernel = change.before.kernel;
    } else {
        change.before = copy_of(at(to, 0), at(from, 1), 700);
        change.after = copy_of(at(to, 301), at(other, 7), 1500);
    }
    GraphNodeSet first = graph_plan_add(change.plan, change.before, 0);
    Memory *witness = byte_model_add(model, MEMORY_DEVICE, SIZE);
    graph_plan_add(change.plan, copy_of(at(witness, 0), at(to, 0), SIZE), first);
    return change;
}

static bool run_as(GraphPlan *plan, const MemoryOperation *op, const char *when)
{
    plan->ops[0] = *op;
    byte_model_reset(plan->model);
    return graph_plan_run(plan, when);
}

static void verify(GraphPlan *plan, const GraphEditor *editor, const MemoryOperation *op)
{
    CALL_DRIVER(plan->t, "reading a node's parameters",
                editor->verify_node(plan->graph, 0, op, &problem));
}

static void set_node(GraphPlan *plan, const GraphEditor *editor, const MemoryOperation *op)
{
    CALL_DRIVER(plan->t, "setting a node's parameters",
                editor->set_node(plan->graph, 0, op, &problem));
}

/* New parameters read back, and reach a new executable but not one made before. */
static void update_graph(Test *t)
{
    GraphChange change = new_change(t);
    GraphPlan *plan = change.plan;
    const GraphEditor *editor = graph_plan_editor(plan, "nodes apart from what is launched");
    graph_plan_instantiate(plan);
    verify(plan, editor, &change.before);
    set_node(plan, editor, &change.after);
    verify(plan, editor, &change.after);
    if (!run_as(plan, &change.before, "the executable made before the change"))
        return;
    graph_plan_instantiate(plan);
    run_as(plan, &change.after, "an executable made after the change");
}

/* An update of the executable holds from the next launch, and leaves the source graph alone. */
static void update_executable(Test *t)
{
    GraphChange change = new_change(t);
    GraphPlan *plan = change.plan;
    plan->options.updatable = true;
    if (test_running(t) && !plan->driver->update_node)
        test_skip(t, "%s cannot be updated", plan->driver->noun);
    if (!graph_plan_run(plan, "before the update"))
        return;
    CALL_DRIVER(t, "updating an executable graph",
                plan->driver->update_node(plan->executable, 0, &change.after, &problem));
    if (!run_as(plan, &change.after, "after the update") ||
        !run_as(plan, &change.after, "two launches after the update") || !plan->driver->editor)
        return;
    verify(plan, plan->driver->editor, &change.before);
    graph_plan_instantiate(plan);
    run_as(plan, &change.before, "a new executable of the source graph");
}

/* The executable takes every parameter from a second graph of the same structure. */
static void update_from_graph(Test *t)
{
    GraphChange change = new_change(t);
    GraphPlan *plan = change.plan, *other = graph_plan_copy(plan);
    const GraphEditor *editor = graph_plan_editor(plan, "update from another graph");
    other->ops[0] = change.after;
    graph_plan_record(other);
    if (!graph_plan_run(plan, "before the update"))
        return;
    CALL_DRIVER(t, "updating an executable graph",
                editor->update_from(plan->executable, other->graph, &problem));
    if (!run_as(plan, &change.after, "after the update"))
        return;
    graph_plan_instantiate(plan);
    run_as(plan, &change.before, "a new executable of the source graph");
}

/* A clone runs as its original does, and a change to it leaves the original alone. */
static void update_clone(Test *t)
{
    GraphChange change = new_change(t);
    GraphPlan *plan = change.plan, *clone = graph_plan_copy(plan);
    const GraphEditor *editor = graph_plan_editor(plan, "clones");
    graph_plan_record(plan);
    CALL_DRIVER(t, "cloning a graph", clone->graph = editor->clone(plan->graph, &problem));
    if (!run_as(clone, &change.before, "the clone"))
        return;
    set_node(clone, editor, &change.after);
    graph_plan_instantiate(clone);
    if (run_as(clone, &change.after, "the changed clone"))
        run_as(plan, &change.before, "the original");
}

/* After recording, the caller reuses everything that it passed by address. */
static void captured_arguments(Test *t)
{
    GraphChange change = new_change(t);
    GraphPlan *plan = change.plan, *expected = graph_plan_copy(plan);
    if (test_running(t) && change.before.kind == OP_FILL && !plan->driver->captures_patterns)
        test_skip(t, "%s does not promise to copy a fill's pattern", plan->driver->noun);
    graph_plan_record(plan);
    if (!test_running(t))
        return;
    plan->ops[0] = change.after;
    for (size_t i = 0; change.before.kind == OP_KERNEL && i < change.before.launch->arg_count;
         i++) {
        const Arg *arg = &change.before.launch->args[i];
        if (!arg->buffer)
            memset((void *)arg->value, 0, arg->size);
    }
    recorder_add(STEP_SPOIL_ARGUMENTS);
    if (plan->driver->editor)
        plan->driver->editor->spoil_arguments(plan->graph);
    graph_plan_instantiate(plan);
    expected->executable = g_steal_pointer(&plan->executable);
    graph_plan_run(expected, NULL);
}

/* A launch outside the graph sets other arguments on the kernel that the graph recorded. */
static void captured_kernel_state(Test *t)
{
    GraphChange change = new_change(t);
    graph_plan_record(change.plan);
    for (unsigned i = 1; i <= 2; i++) {
        byte_model_run(change.plan->model, &change.after, false);
        byte_model_finish(change.plan->model);
        if (!graph_plan_run(change.plan, test_format(t, "launch %u", i)))
            return;
    }
}

/* A disabled node is passed by, and its dependents still run. */
static void disable_node(Test *t)
{
    GraphPlan *plan = new_change(t).plan;
    const GraphEditor *editor = graph_plan_editor(plan, "disabled nodes");
    graph_plan_instantiate(plan);
    for (int enabled = 0; enabled <= 1; enabled++) {
        CALL_DRIVER(t, "enabling or disabling a node",
                    editor->enable_node(plan->executable, 0, enabled, &problem));
        plan->inactive = enabled ? 0 : NODE(0);
        if (!graph_plan_run(plan, enabled ? "enabled again" : "disabled"))
            return;
    }
}

void graph_add_update_cases(Catalog *catalog)
{
    static const GraphSubject subjects[] = {COPY, BOX_COPY, TO_SYMBOL, FROM_SYMBOL, FILL, KERNEL};
    enum { ALL = (1 << SUBJECT_COUNT) - 1, PLAIN = 1 << COPY | 1 << FILL | 1 << KERNEL };
    /* CUDA updates an executable's copies only if they are linear. */
    static const struct {
        const char *name;
        void (*run)(Test *t);
        unsigned subjects;
    } rows[] = {
        {"graph", update_graph, ALL},
        {"executable", update_executable, ALL & ~(1 << BOX_COPY)},
        {"from-graph", update_from_graph, PLAIN},
        {"clone", update_clone, PLAIN},
        {"disable", disable_node, PLAIN},
        {"captured-arguments", captured_arguments, PLAIN | 1 << BOX_COPY},
        {"captured-state", captured_kernel_state, 1 << KERNEL},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(rows); i++)
        for (size_t j = 0; j < SUBJECT_COUNT; j++)
            if (rows[i].subjects & 1U << j)
                catalog_add(catalog,
                            &(Case){.run = rows[i].run, .data = &subjects[j], .requires = "graph"},
                            "graph/update/%s/%s", rows[i].name, subject_names[j]);
}
