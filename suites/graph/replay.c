/* The first launch, and those after it. */
#include "suites/graph/graph.h"

enum { SIZE = 1000 };

/* Only the first launch is checked: a second would cover up work that the first left unfinished.
 * Each branch is a large copy and then a small one of its last bytes. */
static void first_launch(Test *t)
{
    enum { BRANCHES = 4, LARGE = 8 * MIB };
    const MemoryKind *kinds = test_data(t);
    ByteModel *model = byte_model_new(t);
    GraphPlan *plan = graph_plan_new(t, model);
    Memory *from = byte_model_add(model, kinds[0], LARGE + BRANCHES);
    Memory *tails = byte_model_add(model, MEMORY_DEVICE, BRANCHES * SIZE);
    for (size_t i = 0; i < BRANCHES && test_running(t); i++) {
        Memory *to = byte_model_add(model, kinds[1], LARGE);
        GraphNodeSet copy = graph_plan_add(plan, copy_of(at(to, 0), at(from, i), LARGE), 0);
        graph_plan_add(plan, copy_of(at(tails, i * SIZE), at(to, LARGE - SIZE), SIZE), copy);
    }
    graph_plan_run_promptly(plan);
}

/* Recording and instantiating run nothing, and read nothing. */
static void nothing_before_launch(Test *t)
{
    GraphPlan *plan = graph_diamond(t, SIZE);
    graph_plan_instantiate(plan);
    if (!byte_model_check(plan->model, "before any launch"))
        return;
    byte_model_reset(plan->model);
    graph_plan_run(plan, "with inputs written after instantiation");
}

/* A copy from `input`, and a kernel that adds it to what earlier launches left. */
static GraphPlan *accumulator(Test *t, MemoryKind kind, Memory **input)
{
    ByteModel *model = byte_model_new(t);
    *input = byte_model_add(model, kind, SIZE);
    Memory *staged = byte_model_add(model, MEMORY_DEVICE, SIZE);
    Memory *total = byte_model_add(model, MEMORY_DEVICE, SIZE);
    GraphPlan *plan = graph_plan_new(t, model);
    GraphNodeSet copy = graph_plan_add(plan, copy_of(at(staged, 0), at(*input, 0), SIZE), 0);
    graph_plan_add(plan, byte_model_kernel(model, at(total, 0), at(staged, 0), SIZE, 1), copy);
    return plan;
}

static void changed_inputs(Test *t)
{
    Memory *input;
    GraphPlan *plan = accumulator(t, *(const MemoryKind *)test_data(t), &input);
    for (unsigned i = 1; i <= 8 && graph_plan_run(plan, test_format(t, "launch %u", i)); i++)
        byte_model_refill(plan->model, input);
}

/* Each launch follows the moment that the one before is reported complete. */
void graph_replay_quickly(Test *t, void (*wait)(GraphPlan *plan))
{
    unsigned count = test_level(t) == LEVEL_QUICK ? 500 : 20000;
    Memory *input;
    GraphPlan *plan = accumulator(t, MEMORY_DEVICE, &input);
    graph_plan_instantiate(plan);
    bool ok = true;
    for (unsigned i = 1; ok && i <= count; i++) {
        graph_plan_relaunch(plan);
        wait(plan);
        /* Often enough that the kernel's bytes, which repeat after 256 launches, cannot. */
        ok = i % 250 ? test_running(t)
                     : byte_model_check(plan->model, test_format(t, "launch %u", i));
        test_progress(t);
    }
}

static void quick_replays(Test *t)
{
    graph_replay_quickly(t, graph_plan_wait);
}

static void queued_launches(Test *t)
{
    Memory *input;
    GraphPlan *plan = accumulator(t, MEMORY_DEVICE, &input);
    plan->options.queued_launches = true;
    for (unsigned i = 0; i < 25; i++)
        graph_plan_launch(plan);
    graph_plan_wait(plan);
    byte_model_check(plan->model, "after 25 launches");
}

/* Two graphs take turns, and neither runs the other's nodes. */
static void two_graphs(Test *t)
{
    Memory *input;
    GraphPlan *first = accumulator(t, MEMORY_DEVICE, &input);
    GraphPlan *second = graph_plan_new(t, first->model);
    graph_plan_add(second,
                   byte_model_kernel(first->model, at(input, 1), first->ops[1].to, SIZE - 1, 2), 0);
    graph_plan_instantiate(first);
    graph_plan_instantiate(second);
    for (unsigned i = 0; i < 6; i++)
        if (!graph_plan_run(i % 2 ? second : first, test_format(t, "turn %u", i + 1)))
            return;
}

void graph_add_replay_cases(Catalog *catalog)
{
    static const MemoryKind within[] = {MEMORY_DEVICE, MEMORY_DEVICE},
                            upload[] = {MEMORY_PINNED, MEMORY_DEVICE},
                            download[] = {MEMORY_DEVICE, MEMORY_PINNED},
                            pageable[] = {MEMORY_PAGEABLE, MEMORY_DEVICE}, shared = MEMORY_SHARED;
    static const Case cases[] = {
        {"graph/replay/first-launch/device-to-device", first_launch, within},
        {"graph/replay/first-launch/pinned-to-device", first_launch, upload},
        {"graph/replay/first-launch/device-to-pinned", first_launch, download},
        {"graph/replay/first-launch/pageable-to-device", first_launch, pageable},
        {"graph/replay/nothing-before-launch", nothing_before_launch},
        {"graph/replay/changed-inputs/device", changed_inputs, within},
        {"graph/replay/changed-inputs/pinned", changed_inputs, upload},
        {"graph/replay/changed-inputs/pageable", changed_inputs, pageable},
        {"graph/replay/changed-inputs/shared", changed_inputs, &shared},
        {"graph/replay/quick-succession", quick_replays},
        {"graph/replay/queued", queued_launches},
        {"graph/replay/two-graphs", two_graphs},
    };
    graph_add_all(catalog, cases, G_N_ELEMENTS(cases));
}
