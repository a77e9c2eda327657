/* The screen against MPFR alone, on results planted either side of each bound. */
#include "oracle/inputs.h"
#include "oracle/random.h"
#include "oracle/screen.h"

#include <math.h>

enum { SAMPLES = 160 };

static Block block_new(const Operation *operation, size_t count)
{
    Block block = {.count = count};
    for (unsigned i = 0; i < operation->operand_count; i++)
        block.operands[i] = g_malloc0(operand_size(&operation->operands[i], count));
    for (unsigned i = 0; i < operation->result_count; i++)
        block.results[i] = g_malloc0(operand_size(&operation->results[i], count));
    return block;
}

static void block_clear(Block *block)
{
    for (size_t i = 0; i < MAX_OPERANDS; i++)
        g_free(block->operands[i]);
    for (size_t i = 0; i < MAX_RESULTS; i++)
        g_free(block->results[i]);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Block, block_clear)

static void complain(const Operation *operation, const uint64_t *arguments, const uint64_t *got,
                     const char *what)
{
    g_autoptr(GString) text = g_string_new(NULL);
    for (unsigned i = 0; i < operation->input_count + operation->output_count; i++) {
        unsigned result = i - operation->input_count;
        g_autofree char *value = i < operation->input_count
                                     ? format_text(operation->inputs[i], arguments[i])
                                     : format_text(operation->outputs[result], got[result]);
        g_string_append_printf(text, " %s%s", result == 0 ? "-> " : "", value);
    }
    g_test_fail_printf("%s/%s%s: %s", operation->function->name, formats[operation->format].name,
                       text->str, what);
    g_test_message("%s/%s%s: %s", operation->function->name, formats[operation->format].name,
                   text->str, what);
}

static Ruling compare_authorities(const Operation *operation, const uint64_t *arguments,
                                  const uint64_t *got)
{
    Assessment fast = assess(operation, BY_ESTIMATE, arguments, got);
    Assessment exact = assess(operation, BY_MPFR, arguments, got);
    if (exact.ruling == RULING_OPEN)
        complain(operation, arguments, got, "MPFR left it open");
    else if (fast.ruling != RULING_OPEN && fast.ruling != exact.ruling)
        complain(operation, arguments, got, "the rulings differ");
    else if (fast.ruling != RULING_OPEN && exact.error > fast.error_limit * (1 + 1e-9) + 1e-9)
        complain(operation, arguments, got, "the error is beyond the margin");
    return exact.ruling;
}

/* Returns how many of the planted results were wrong. */
static unsigned plant_around_bound(const Operation *operation, const uint64_t *arguments,
                                   uint64_t choice)
{
    uint64_t got[MAX_VALUES];
    unsigned chosen = choice % operation->output_count;
    Expectation range = {0};
    for (unsigned i = 0; i < operation->output_count; i++) {
        Expectation expected = expectation_of(operation, arguments, i);
        got[i] = expected.nearest;
        range = i == chosen ? expected : range;
    }
    uint64_t end = choice >> 63 ? range.low : range.high;
    got[chosen] = end;
    if (compare_authorities(operation, arguments, got) == RULING_WRONG)
        complain(operation, arguments, got, "the end of the expected range is refused");
    unsigned wrong = 0;
    for (int step = -1; step <= 1; step += 2) {
        got[chosen] = (end + step) & format_mask(operation->outputs[chosen]);
        wrong += compare_authorities(operation, arguments, got) == RULING_WRONG;
    }
    return wrong;
}

static void check_operation(const Operation *operation, unsigned samples)
{
    Inputs *inputs = inputs_new(operation, 1);
    g_auto(Block) block = block_new(operation, 1);
    unsigned wrong = 0;
    uint64_t state = 7, arguments[MAX_VALUES];
    for (unsigned i = 0; i < samples; i++) {
        /* The first edge values, then the crossed ones, then the random ones. */
        uint64_t number = i < 32 ? i : random_below(&state, i % 3 ? 1 << 24 : 1 << 12);
        inputs_sample(inputs, number, 1, &block);
        block_arguments(&block, operation, 0, arguments);
        wrong += plant_around_bound(operation, arguments, random_next(&state));
    }
    if (wrong == 0 && operation->bound != UNDEFINED &&
        operation->function != math_function_named("nan"))
        g_test_fail_printf("%s refused no planted result", operation->function->name);
    inputs_free(inputs);
}

static void estimates_agree_with_mpfr(void)
{
    for (size_t i = 0; i < math_function_count; i++) {
        const Function *function = &math_functions[i];
        bool whole = function->operands && function->operands[0] == 'T';
        for (Format format = FORMAT_F16; format <= FORMAT_F64; format++) {
            if (function->types && !(function->types & TYPE(format)))
                continue;
            for (int flushes = 0; flushes <= (format != FORMAT_F64); flushes++) {
                Operation operation = operation_make(function, format, whole ? 3 : 1,
                                                     (Conditions){.flushes = {flushes, flushes}});
                check_operation(&operation, g_test_thorough() ? 25 * SAMPLES : SAMPLES);
            }
        }
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/screen/estimates-agree-with-mpfr", estimates_agree_with_mpfr);
    return g_test_run();
}
