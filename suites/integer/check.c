#include "suites/integer/check.h"

#include "suites/integer/inputs.h"
#include "suites/integer/kernel.h"
#include "suites/kit/recorder.h"
#include "suites/kit/values.h"

/* A round is one launch. The quick level needs only one. */
enum { ROUND_VALUES = 1 << 17 };

static const struct {
    uint64_t all_up_to, random_values;
} amounts[] = {
    [LEVEL_QUICK] = {1 << 16, 1 << 10},
    [LEVEL_FULL] = {1 << 24, 1 << 16},
    [LEVEL_EXHAUSTIVE] = {1 << 24, 1 << 22},
};

typedef struct {
    Test *t;
    Module *module;
    const char *kernel_name;
    const IntegerCall *call;
    uint32_t which;
    void *operands[INTEGER_MAX_OPERANDS], *results;
    size_t items, capacity;
    bool follows_another, failed;
} Round;

static char *describe(size_t index, const void *context)
{
    const Round *round = context;
    const IntegerCall *call = round->call;
    size_t item = index / call->width;
    g_auto(GStrv) operands = g_new0(char *, INTEGER_MAX_OPERANDS + 1);
    for (unsigned i = 0; i < call->operand_count; i++) {
        ScalarType type = call->operand_types[i];
        size_t at = integer_operand_width(call, i) == 1 ? item : index;
        operands[i] = scalar_text(type, scalar_load(type, round->operands[i], at));
    }
    g_autofree char *expression = integer_call_text(call, operands);
    GString *text = g_string_new(expression);
    if (call->operation->result == RESULT_ASSIGNED)
        g_string_append_printf(text, " with x = %s", operands[0]);
    if (call->width > 1)
        g_string_append_printf(text, " in lane %zu", index % call->width);
    if (call->form == FORM_CONSTANT) {
        unsigned constants = integer_statement_constants(call, item / INTEGER_ROW_ITEMS);
        bool is_all = constants == (1U << call->operand_count) - 1;
        const char *subject = is_all ? "all" : constants & 1 ? "the first" : "all but the first";
        g_string_append_printf(text, " (%s constant)", subject);
    }
    return g_string_free(text, FALSE);
}

/* Repeats the last work-item until the rows are whole. */
static void pad(void *array, size_t item_size, size_t items, size_t padded)
{
    for (size_t i = items; i < padded; i++)
        memcpy((char *)array + i * item_size, (char *)array + (items - 1) * item_size, item_size);
}

static void run_round(Round *round)
{
    Test *t = round->t;
    const IntegerCall *call = round->call;
    size_t items = (round->items + INTEGER_ROW_ITEMS - 1) / INTEGER_ROW_ITEMS * INTEGER_ROW_ITEMS;
    if (round->follows_another)
        recorder_begin_round();
    Kernel *kernel = test_kernel(t, round->module, round->kernel_name);
    size_t limit = test_group_limit(t, kernel), extent = test_device(t)->max_group_extent[0];
    size_t group = INTEGER_ROW_ITEMS;
    while (group > limit || (extent && group > extent))
        group /= 2;

    Buffer *in[INTEGER_MAX_OPERANDS] = {0};
    for (unsigned i = 0; i < call->operand_count; i++) {
        size_t size = scalar_size(call->operand_types[i]) * integer_operand_width(call, i);
        pad(round->operands[i], size, round->items, items);
        in[i] = test_buffer_from(t, round->operands[i], items * size);
    }
    for (unsigned i = call->operand_count; i < INTEGER_MAX_OPERANDS; i++)
        in[i] = in[0];
    Buffer *out = test_buffer(t, items * call->width * scalar_size(call->result_type));
    size_t rows = call->form == FORM_CONSTANT ? 1 : items / INTEGER_ROW_ITEMS;
    test_launch(t, kernel,
                &(Launch){{INTEGER_ROW_ITEMS, rows},
                          {group, 1},
                          ARGS({out}, {in[0]}, {in[1]}, {in[2]}, {in[3]}, VALUE(round->which))});
    Expected expected = {call->result_type, round->items * call->width, round->results,
                         .describe = describe, .context = round};
    round->failed = !expect_values(t, out, &expected);
    round->follows_another = true;
    round->items = 0;
    if (round->failed)
        return;
    test_release(t, out);
    for (unsigned i = 0; i < call->operand_count; i++)
        test_release(t, in[i]);
    test_release(t, kernel);
    test_progress(t);
}

static bool take(const IntegerItem *item, void *data)
{
    Round *round = data;
    const IntegerCall *call = round->call;
    if (round->items == round->capacity)
        run_round(round);
    if (round->failed)
        return false;
    for (unsigned i = 0; i < call->operand_count; i++) {
        size_t width = integer_operand_width(call, i);
        for (size_t lane = 0; lane < width; lane++)
            scalar_store(call->operand_types[i], round->operands[i], round->items * width + lane,
                         item->lanes[lane].at[i]);
    }
    for (size_t lane = 0; lane < call->width; lane++)
        scalar_store(call->result_type, round->results, round->items * call->width + lane,
                     integer_call_result(call, &item->lanes[lane]));
    round->items++;
    return true;
}

/* Oclgrind interprets each instruction, and would take a second for a case of 65,536 inputs. */
static uint64_t all_up_to(const Test *t)
{
    bool interprets = test_is_simulated(t);
    Level level = test_level(t);
    if (interprets && level != LEVEL_EXHAUSTIVE)
        return level == LEVEL_QUICK ? 1 << 8 : 1 << 16;
    return amounts[level].all_up_to;
}

static void *values_new(Test *t, ScalarType type)
{
    return test_own(t, g_malloc(ROUND_VALUES * scalar_size(type)), g_free);
}

void integer_check(Test *t, Module *module, const IntegerCall *calls, unsigned which)
{
    const IntegerCall *call = &calls[which];
    g_autofree char *name = integer_kernel_name(calls);
    if (!test_running(t) || test_device(t)->depth != DEPTH_EXECUTE) {
        test_kernel(t, module, name);
        test_checked(t);
        return;
    }
    Round round = {t,
                   module,
                   name,
                   call,
                   which,
                   .results = values_new(t, call->result_type),
                   .capacity =
                       (size_t)ROUND_VALUES / call->width / INTEGER_ROW_ITEMS * INTEGER_ROW_ITEMS};
    for (unsigned i = 0; i < call->operand_count; i++)
        round.operands[i] = values_new(t, call->operand_types[i]);
    IntegerSink sink = {take, &round};
    if (call->form == FORM_CONSTANT) {
        integer_inputs_constant(call, test_seed(t), &sink);
    } else {
        integer_inputs_edges(call, &sink);
        integer_inputs_random(call, amounts[test_level(t)].random_values / call->width,
                              test_seed(t), &sink);
        integer_inputs_all(call, all_up_to(t), &sink);
    }
    if (!round.failed)
        run_round(&round);
}
