/* Runs a collective case: finds out the teams, gives each its operands, and holds the results
 * against the model. */
#include "suites/group/collective.h"

#include "core/numeric/random.h"
#include "suites/kit/recorder.h"

/* Enough for the deciding lane (see operands.c) to visit each of 100. */
enum { QUICK_GROUPS = 136, FULL_GROUPS = 400, LARGEST_GROUPS = 6, SHOWN_LANES = 16 };

/* A slot is one call by one work-item: all first calls come before the second ones. */
typedef struct {
    Test *t;
    const GroupCollective *self;
    GroupResultType result;
    Kernel *kernel;
    GroupLayout *layout;
    size_t slots;
    GroupControl *controls;
    void *in, *expected;
    uint32_t *marks;
    Buffer *place_buffer, *out_buffer, *mark_buffer;
    unsigned trials;
    uint64_t random;
} CollectiveRun;

static size_t in_size(const CollectiveRun *run)
{
    return run->slots * run->self->width * scalar_size(run->self->type);
}

static size_t out_size(const CollectiveRun *run)
{
    return run->slots * run->result.width * scalar_size(run->result.type);
}

static void launch(CollectiveRun *run)
{
    Test *t = run->t;
    uint32_t count = run->layout->item_count, calls = run->self->flow->calls;
    run->place_buffer = test_buffer(t, count * sizeof(GroupPlace));
    Buffer *controls = test_buffer_from(t, run->controls, run->slots * sizeof *run->controls);
    Buffer *in = test_buffer_from(t, run->in, in_size(run));
    run->out_buffer = test_buffer(t, out_size(run));
    run->mark_buffer = test_buffer_from(t, run->marks, count * sizeof *run->marks);
    const Arg args[] = {{run->place_buffer}, {controls},   {in},        {run->out_buffer},
                        {run->mark_buffer},  VALUE(count), VALUE(calls)};
    Launch shape = group_layout_launch(run->layout);
    shape.args = args;
    shape.arg_count = G_N_ELEMENTS(args);
    test_launch(t, run->kernel, &shape);
}

static bool find_warps(CollectiveRun *run)
{
    Test *t = run->t;
    uint32_t size = 0;
    Buffer *buffer = test_buffer(t, sizeof size);
    test_launch(t, test_kernel(t, run->kernel->module, "group_warp_size"),
                &(Launch){.global = {1}, .local = {1}, ARGS({buffer})});
    return test_read(t, buffer, 0, &size, sizeof size) && !recorder_is_dry() &&
           group_layout_use_warps(t, run->layout, size);
}

/* Sub-groups may differ from kernel to kernel, so this one runs once with all operands 0. */
static bool find_sub_groups(CollectiveRun *run)
{
    Test *t = run->t;
    const GroupFunction *function = run->self->function;
    launch(run);
    if (!group_layout_read(t, run->layout, run->place_buffer) ||
        !group_layout_expect_teams(t, run->layout) || !group_layout_expect_lanes(t, run->layout))
        return false;
    if ((group_function_takes_mask(function) || group_function_gives_mask(function)) &&
        run->layout->places[0].max_size > GROUP_MASK_BITS)
        test_skip(t, "the sub-groups have more work-items than a mask has bits");
    return test_running(t);
}

static bool sub_groups_are_as_found(CollectiveRun *run)
{
    size_t size = run->layout->item_count * sizeof(GroupPlace);
    void *places = test_alloc(run->t, size);
    if (test_read(run->t, run->place_buffer, 0, places, size) &&
        memcmp(places, run->layout->places, size) != 0)
        return expect_true(
            run->t, false, KIND_WRONG_RESULT,
            "the work-items' sub-groups changed between two launches of one kernel and size");
    return test_running(run->t);
}

static void store_lane(CollectiveRun *run, size_t slot, const GroupLane *lane, uint64_t callers)
{
    const GroupCollective *self = run->self;
    run->controls[slot] =
        (GroupControl){lane->a,     lane->b,        lane->c, {(uint32_t)callers, callers >> 32},
                       lane->calls, lane->undefined};
    for (unsigned part = 0; part < self->width; part++)
        scalar_store(self->type, run->in, slot * self->width + part, lane->x[part]);
    const uint64_t *result = lane->undefined ? lane->x : lane->result;
    bool one_mask = group_function_gives_mask(self->function) && run->result.width == 1;
    for (unsigned part = 0; lane->calls && part < run->result.width; part++)
        scalar_store(run->result.type, run->expected, slot * run->result.width + part,
                     one_mask ? result[0] | result[1] << 32 : result[part]);
}

/* Sub-groups need not be full, so only the host knows where each one's part of an array starts. */
static void give_place_in_array(const GroupLayout *layout, size_t group, unsigned team,
                                GroupCall *call)
{
    unsigned first = 0;
    for (size_t i = group * layout->group_size; i < (group + 1) * layout->group_size; i++)
        first += layout->places[i].team < team;
    for (unsigned lane = 0; lane < call->size; lane++)
        call->lanes[lane].c = first;
}

static void plan_team(CollectiveRun *run, size_t group, unsigned team, unsigned size,
                      uint64_t group_seed)
{
    const GroupCollective *self = run->self;
    const GroupLayout *layout = run->layout;
    uint64_t team_seed = random_next(&run->random);
    for (unsigned n = 0; n < self->flow->calls; n++) {
        g_autofree GroupLane *lanes = g_new0(GroupLane, size);
        GroupCall call = {self->function, self->type,   self->width,
                          lanes,          size,         layout->places[0].max_size,
                          layout->extent, run->trials++};
        group_flow_choose(self->flow, &call, n, group_seed, team_seed);
        group_choose_operands(&call, &run->random);
        if (self->function->traits & GROUP_BARRIER)
            give_place_in_array(layout, group, team, &call);
        group_model(&call);
        uint64_t callers = 0;
        for (unsigned lane = 0; lane < MIN(size, 64); lane++)
            callers |= (uint64_t)lanes[lane].calls << lane;
        for (size_t i = group * layout->group_size; i < (group + 1) * layout->group_size; i++)
            if (layout->places[i].team == team)
                store_lane(run, n * layout->item_count + i, &lanes[layout->places[i].lane],
                           callers);
    }
}

static void plan(CollectiveRun *run)
{
    const GroupLayout *layout = run->layout;
    g_autofree unsigned *sizes = g_new(unsigned, layout->group_size);
    memset(run->expected, POISON_BYTE, out_size(run));
    for (size_t group = 0; group < layout->group_count; group++) {
        uint64_t group_seed = random_next(&run->random);
        unsigned teams = group_layout_team_sizes(layout, group, sizes);
        for (unsigned team = 0; team < teams; team++)
            plan_team(run, group, team, sizes[team], group_seed);
    }
    /* In every other group, all take the detour. */
    for (size_t i = 0; run->self->flow->detours && i < layout->item_count; i++)
        run->controls[i].detour = i / layout->group_size % 2 + random_below(&run->random, 3);
}

static void append_x(GString *text, const CollectiveRun *run, size_t slot)
{
    const GroupCollective *self = run->self;
    for (unsigned part = 0; part < self->width; part++) {
        g_autofree char *value = scalar_exact_text(
            self->type, scalar_load(self->type, run->in, slot * self->width + part));
        g_string_append_printf(text, "%s%s", part ? ":" : "", value);
    }
}

/* The x of the team's first lanes, with - for those that do not call. */
static void append_team(GString *text, const CollectiveRun *run, size_t slot)
{
    const GroupLayout *layout = run->layout;
    size_t item = slot % layout->item_count, local = item % layout->group_size;
    const GroupPlace *places = layout->places + item - local;
    unsigned size = 0;
    size_t slots[SHOWN_LANES] = {0};
    for (size_t i = 0; i < layout->group_size; i++) {
        if (places[i].team != places[local].team)
            continue;
        size++;
        if (places[i].lane < SHOWN_LANES)
            slots[places[i].lane] = slot - local + i;
    }
    g_string_append_printf(text, "lane %u of %u", places[local].lane, size);
    if (run->self->width > 1)
        return;
    g_string_append(text, ", whose x are");
    for (unsigned lane = 0; lane < MIN(size, SHOWN_LANES); lane++) {
        g_string_append(text, run->controls[slots[lane]].calls ? " " : " -");
        if (run->controls[slots[lane]].calls)
            append_x(text, run, slots[lane]);
    }
    g_string_append(text, size > SHOWN_LANES ? " ..." : "");
}

static void append_operands(GString *text, const CollectiveRun *run, size_t slot)
{
    const GroupControl *control = &run->controls[slot];
    const GroupFunction *function = run->self->function;
    g_auto(GStrv) words = g_strsplit(group_collective_arguments(run->self), ", ", -1);
    for (size_t i = 0; words[i]; i++) {
        g_string_append(text, i ? ", " : "");
        if (g_str_equal(words[i], "x"))
            append_x(text, run, slot);
        else if (g_str_equal(words[i], "mask"))
            g_string_append_printf(text, "0x%08x%08x", control->mask[1], control->mask[0]);
        else if (g_str_has_suffix(words[i], "a"))
            g_string_append_printf(text, "%u", control->a);
        else if (g_str_has_suffix(words[i], "b"))
            g_string_append_printf(text, "%u", words[i][1] ? 1U << control->b : control->b);
        else if (g_str_equal(words[i], "c"))
            g_string_append_printf(text, "%u", control->c);
        else
            g_string_append(text, words[i]);
    }
    if (function->traits & GROUP_CLUSTERED)
        g_string_append_printf(text, ", %u", 1U << control->b);
}

static char *describe_result(size_t index, const void *context)
{
    const CollectiveRun *run = context;
    const GroupFunction *function = run->self->function;
    size_t slot = index / run->result.width;
    g_autofree char *who = group_layout_item_text(run->layout, slot % run->layout->item_count);
    GString *text = g_string_new(NULL);
    g_string_append_printf(text, "%s is ", who);
    append_team(text, run, slot);
    if (!run->controls[slot].calls) {
        g_string_append_printf(text, "\nit must not call %s, but its result", function->name);
        return g_string_free(text, FALSE);
    }
    g_string_append_c(text, '\n');
    if (function->traits & GROUP_BARRIER)
        g_string_append_printf(text, "what lane %u stored before ", run->controls[slot].a);
    g_string_append_printf(text, "%s(", function->name);
    append_operands(text, run, slot);
    g_string_append(text, group_function_gives_truth(function) ? ") != 0" : ")");
    if (run->result.width > 1)
        g_string_append_printf(text, ".s%zx", index % run->result.width);
    return g_string_free(text, FALSE);
}

static char *describe_mark(size_t index, const void *context)
{
    g_autofree char *who = group_layout_item_text(context, index);
    return g_strdup_printf("what %s stored on its way to the call", who);
}

static void check(CollectiveRun *run)
{
    expect_values(run->t, run->out_buffer,
                  &(Expected){run->result.type, run->slots * run->result.width, run->expected,
                              .describe = describe_result, .context = run});
    if (!run->self->flow->detours)
        return;
    for (size_t i = 0; i < run->layout->item_count; i++)
        run->marks[i] = run->controls[i].detour;
    expect_values(run->t, run->mark_buffer,
                  &(Expected){SCALAR_U32, run->layout->item_count, run->marks,
                              .describe = describe_mark, .context = run->layout});
}

void group_collective_run(Test *t)
{
    const GroupCollective *self = test_data(t);
    Language language = test_device(t)->driver->language;
    const char *unpromised = group_collective_unpromised(self, test_device(t));
    if (unpromised)
        test_skip(t, "%s", unpromised);
    if (self->type == SCALAR_F16 ? test_device(t)->reduced_fp16
                                 : self->type == SCALAR_F32 && test_device(t)->reduced_fp32)
        test_skip(t, "the device may lack infinities in this type");
    CollectiveRun run = {t, self, group_collective_result(self, language), group_kernel(t),
                         .random = test_seed(t)};
    if (!run.kernel)
        return;
    run.layout = group_layout_new(t, run.kernel, self->shape,
                                  !self->shape->extent[0]        ? LARGEST_GROUPS
                                  : test_level(t) == LEVEL_QUICK ? QUICK_GROUPS
                                                                 : FULL_GROUPS);
    run.slots = self->flow->calls * run.layout->item_count;
    run.controls = test_alloc(t, run.slots * sizeof *run.controls);
    run.in = test_alloc(t, in_size(&run));
    run.expected = test_alloc(t, out_size(&run));
    run.marks = test_alloc(t, run.layout->item_count * sizeof *run.marks);

    bool whole = self->function->traits & GROUP_WHOLE, hip = language == LANGUAGE_HIP;
    if (!whole && !(hip ? find_warps(&run) : find_sub_groups(&run)))
        return;
    if (!whole)
        test_measure(t, "sub_group_size", json_integer(run.layout->places[0].max_size));
    plan(&run);
    launch(&run);
    if (whole || hip || sub_groups_are_as_found(&run))
        check(&run);
}
