/* Seeded random graphs, and shrinking one that fails. */
#include "suites/graph/graph.h"
#include "suites/kit/recorder.h"
#include "suites/kit/shrink.h"

enum {
    NODES = 24,
    MEMORIES = 5,
    SIZE = 8 * KIB,
    TRIES = 3, /* launches that a smaller graph must survive, since a race may not show */
};

typedef struct {
    Test *t;
    ByteModel *model;
    const GraphDriver *driver;
    Memory *memories[MEMORIES];
    GRand *random;
    MemoryOperation ops[NODES];
    GraphNodeSet extra[NODES]; /* dependencies that the data does not need */
} RandomGraph;

static size_t below(RandomGraph *graph, size_t limit)
{
    return g_rand_int_range(graph->random, 0, (gint32)limit);
}

static MemoryOperation draw_box(RandomGraph *graph, Memory *to, Memory *from)
{
    bool solid = below(graph, 2);
    MemoryBox box = {{0, 0, 1}};
    for (size_t i = 0; i < (solid ? 3 : 2); i++)
        box.extent[i] = 1 + below(graph, i ? 6 : 60);
    struct MemoryBoxSide *sides[] = {&box.to, &box.from};
    for (size_t i = 0; i < G_N_ELEMENTS(sides); i++) {
        sides[i]->origin[0] = below(graph, 8);
        sides[i]->origin[1] = below(graph, 3);
        sides[i]->row_pitch = box.extent[0] + 8 + below(graph, 20);
        sides[i]->slice_rows = solid ? box.extent[1] + 3 : 0;
    }
    return box_copy_of(to, from, &box);
}

/* Each draw is a statement of its own, since C leaves the order of arguments open. */
static MemoryOperation draw(RandomGraph *graph, bool copies_only)
{
    size_t index = below(graph, MEMORIES);
    Memory *to = graph->memories[index];
    Memory *from = graph->memories[(index + 1 + below(graph, MEMORIES - 1)) % MEMORIES];
    size_t size = 1 + below(graph, (SIZE / 2) >> below(graph, 4));
    size_t to_offset = below(graph, SIZE / 2), from_offset = below(graph, SIZE / 2);
    size_t unit = (size_t)1 << below(graph, 3), salt = below(graph, 256);
    size_t choice = copies_only ? 0 : below(graph, 20);
    if (choice < 6)
        return copy_of(at(to, to_offset), at(from, from_offset), size);
    if (choice < 9)
        return draw_box(graph, to, from);
    if (choice < 13)
        return fill_of(at(to, to_offset / unit * unit), (size + unit - 1) / unit * unit, unit,
                       salt);
    if (choice == 19 || to->kind != MEMORY_DEVICE || from->kind != MEMORY_DEVICE)
        return (MemoryOperation){OP_EMPTY};
    return byte_model_kernel(graph->model, at(to, to_offset), at(from, from_offset), size, salt);
}

static bool accepted(RandomGraph *graph, const MemoryOperation *op)
{
    g_autoptr(Problem) reason = NULL;
    bool yes = true;
    CALL_DRIVER(graph->t, "asking what a graph can hold",
                yes = graph->driver->accepts(test_native_device(graph->t), op, &reason));
    return yes;
}

static void generate(RandomGraph *graph, bool copies_only)
{
    for (unsigned i = 0; i < NODES; i++) {
        do
            graph->ops[i] = draw(graph, copies_only);
        while (!accepted(graph, &graph->ops[i]));
        graph->extra[i] = i && below(graph, 4) == 0 ? NODE(below(graph, i)) : 0;
    }
}

/* The chosen nodes, each with only the edges that no other path implies. */
static GraphPlan *plan_of(const RandomGraph *graph, GraphNodeSet chosen)
{
    GraphPlan *plan = graph_plan_new(graph->t, graph->model);
    unsigned originals[NODES];
    for (unsigned i = 0; i < NODES; i++) {
        if (!(chosen & NODE(i)))
            continue;
        GraphNodeSet after = 0, implied = 0;
        for (unsigned j = plan->count; j-- > 0;) {
            bool needed = operations_conflict(&graph->ops[i], &plan->ops[j]) ||
                          graph->extra[i] & NODE(originals[j]);
            if (needed && !(implied & NODE(j))) {
                after |= NODE(j);
                implied |= graph_plan_ancestors(plan, j);
            }
        }
        originals[plan->count] = i;
        graph_plan_add(plan, graph->ops[i], after);
    }
    return plan;
}

typedef struct {
    FindingKind kind;
    const char *message; /* NULL if nothing failed */
    const ByteDifference *difference;
    const Problem *refusal;
    const char *listing;
} RandomGraphFailure;

static RandomGraphFailure try_nodes(const RandomGraph *graph, GraphNodeSet nodes, unsigned tries)
{
    RandomGraphFailure failure = {KIND_WRONG_RESULT};
    for (unsigned i = 0; i < tries && !failure.message && test_running(graph->t); i++) {
        byte_model_reset(graph->model);
        GraphPlan *plan = plan_of(graph, nodes);
        graph_plan_launch(plan);
        graph_plan_wait(plan);
        failure.difference = byte_model_compare(graph->model);
        failure.message = failure.difference ? failure.difference->text : NULL;
        const Problem *refusal = test_take_refusal(graph->t);
        if (refusal)
            failure = (RandomGraphFailure){refusal->kind, refusal->message, .refusal = refusal};
        if (failure.message)
            failure.listing = graph_plan_describe(plan);
        test_release(graph->t, plan);
    }
    return failure;
}

typedef struct {
    const RandomGraph *graph;
    RandomGraphFailure *failure; /* of the smallest graph so far */
} RandomGraphSearch;

static bool still_fails(const bool *kept, void *data)
{
    const RandomGraphSearch *search = data;
    GraphNodeSet nodes = 0;
    for (unsigned i = 0; i < NODES; i++)
        nodes |= kept[i] ? NODE(i) : 0;
    RandomGraphFailure smaller = try_nodes(search->graph, nodes, TRIES);
    if (!smaller.message || smaller.kind != search->failure->kind)
        return false;
    *search->failure = smaller;
    return true;
}

static void random_graphs(Test *t)
{
    static const unsigned counts[] = {
        [LEVEL_QUICK] = 40, [LEVEL_FULL] = 1000, [LEVEL_EXHAUSTIVE] = 10000};
    const bool *copies_only = test_data(t);
    g_autoptr(GRand) random = g_rand_new_with_seed(test_seed(t));
    RandomGraph graph = {t, byte_model_new(t), .random = random};
    graph.driver = graph_plan_new(t, graph.model)->driver;
    for (size_t i = 0; i < MEMORIES; i++)
        graph.memories[i] = byte_model_add(graph.model, i ? MEMORY_DEVICE : MEMORY_PINNED, SIZE);
    for (unsigned i = 0; i < counts[test_level(t)] && test_running(t); i++) {
        generate(&graph, *copies_only);
        RandomGraphFailure failure = try_nodes(&graph, NODE(NODES) - 1, 1);
        if (!failure.message)
            continue;
        bool kept[NODES];
        recorder_begin_probe("shrinking a graph");
        size_t left =
            shrink_sequence(kept, NODES, still_fails, &(RandomGraphSearch){&graph, &failure});
        Finding *finding =
            test_fail(t, failure.kind, "%s\nin random graph %u, shrunk from %d nodes to %zu:\n%s",
                      failure.message, i, NODES, left, failure.listing);
        if (failure.refusal)
            finding_from_problem(finding, failure.refusal);
        else
            finding_set_evidence(finding, failure.difference->checked,
                                 &failure.difference->evidence);
        recorder_end_probe();
        return;
    }
}

void graph_add_random_cases(Catalog *catalog)
{
    static const bool yes = true, no = false;
    static const Case cases[] = {
        {"graph/order/random/copies", random_graphs, &yes},
        {"graph/order/random/mixed", random_graphs, &no},
    };
    graph_add_all(catalog, cases, G_N_ELEMENTS(cases));
}
