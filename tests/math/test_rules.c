/* The oracle against values written out from the OpenCL C specification. */
#include "oracle/assess/assess.h"
#include "oracle/inputs/edges.h"
#include "oracle/inputs/inputs.h"

#include <math.h>

typedef struct {
    const char *function;
    double x[4];
    double right, wrong;
    unsigned result;
} Example;

static Assessment assess_value(const MathOperation *operation, TruthSource source,
                               const Example *example, double value)
{
    uint64_t arguments[MAX_VALUES], got[MAX_VALUES];
    for (unsigned i = 0; i < operation->input_count; i++)
        arguments[i] = scalar_encode(operation->inputs[i], example->x[i]);
    for (unsigned i = 0; i < operation->output_count; i++)
        got[i] = i == example->result ? scalar_encode(operation->outputs[i], value)
                                      : assess_range(operation, arguments, i).nearest;
    return assess(operation, source, arguments, got);
}

static void check_examples(const Example *examples, size_t count, ScalarType type,
                           MathConditions conditions)
{
    for (const Example *example = examples; example < examples + count; example++) {
        const MathFunction *function = math_function_named(example->function);
        bool whole = function->operands && function->operands[0] == 'T';
        MathOperation operation = operation_make(function, type, whole ? 2 : 1, conditions);
        if (assess_value(&operation, BY_MPFR, example, example->right).ruling != RULING_RIGHT ||
            assess_value(&operation, BY_MPFR, example, example->wrong).ruling != RULING_WRONG ||
            assess_value(&operation, BY_ESTIMATE, example, example->right).ruling == RULING_WRONG ||
            assess_value(&operation, BY_ESTIMATE, example, example->wrong).ruling == RULING_RIGHT)
            g_error("%s(%a, %a) in %s must take %a and refuse %a", example->function, example->x[0],
                    example->x[1], scalar_names[type], example->right, example->wrong);
    }
}

static void edge_cases_are_prescribed(void)
{
    static const Example examples[] = {
        {"acospi", {1}, 0.0, -0.0},
        {"atanpi", {-INFINITY}, -0.5, -0.5005},
        {"atan2pi", {-0.0, -0.0}, -1, 1},
        {"atan2pi", {INFINITY, -INFINITY}, 0.75, 0.7505},
        {"ceil", {-0.5}, -0.0, 0.0},
        {"cos", {-0.0}, 1, 0.9995},
        {"cospi", {-2.5}, 0.0, -0.0},
        {"exp10", {-INFINITY}, 0.0, -0.0},
        {"fdim", {1, NAN}, NAN, 0},
        {"fmax", {NAN, -3}, -3, NAN},
        {"fmod", {-4, 2}, -0.0, 0.0},
        {"fract", {-INFINITY}, -0.0, NAN},
        {"fract", {-0.0}, -0.0, 0.0, 1},
        {"frexp", {NAN}, 0, 1, 1},
        {"hypot", {NAN, -INFINITY}, INFINITY, NAN},
        {"ilogb", {0}, -INT32_MAX, 0},
        {"lgamma", {2}, 0.0, 1e-4},
        {"lgamma_r", {-3}, 0, 1, 1},
        {"lgamma_r", {-0.5}, -1, 1, 1},
        {"modf", {-INFINITY}, -0.0, NAN},
        {"normalize", {-INFINITY, 5}, -1, NAN},
        {"normalize", {-0.0, 0}, -0.0, 0.0},
        {"pow", {-0.0, -INFINITY}, INFINITY, -INFINITY},
        {"pow", {1, 0.25}, 1, 1.001},
        {"pown", {NAN, 0}, 1, NAN},
        {"pown", {-0.0, -3}, -INFINITY, INFINITY},
        {"powr", {1, INFINITY}, NAN, 1},
        {"powr", {-0.0, -1}, INFINITY, -INFINITY},
        {"powr", {-2, 2}, NAN, 4},
        {"remquo", {-263, 2}, -4, 4, 1},
        {"remquo", {1, 0}, 0, 1, 1},
        {"rint", {-0.5}, -0.0, 0.0},
        {"rootn", {-0.0, 2}, 0.0, -0.0},
        {"rootn", {8, 0}, NAN, 1},
        {"round", {2.5}, 3, 2},
        {"sign", {-0.0}, -0.0, 0.0},
        {"sinpi", {-3}, -0.0, 0.0},
        {"sinpi", {1}, 0.0, -0.0},
        {"smoothstep", {1, 2, 3}, 1, 0.99},
        {"step", {NAN, 0}, 1, 0},
        {"sub", {3, 3}, 0.0, -0.0},
        {"tanpi", {1}, -0.0, 0.0},
        {"tanpi", {1.5}, -INFINITY, INFINITY},
    };
    for (ScalarType type = SCALAR_F16; type <= SCALAR_F64; type++)
        check_examples(examples, G_N_ELEMENTS(examples), type, (MathConditions){0});
}

static void ulp_is_as_defined(void)
{
    static const Example examples[] = {
        /* At a power of two an ULP is the smaller gap, so 3 ULP reach one float up and three down.
         */
        {"sqrt", {4}, 0x1.000002p1, 0x1.000004p1},
        {"sqrt", {4}, 0x1.fffffap0, 0x1.fffff8p0},
        /* Infinity counts as the number after the greatest. */
        {"div", {0x1.fffffcp127, 1}, INFINITY, -INFINITY},
        {"div", {0x1.fffffap127, 1}, FLT_MAX, INFINITY},
        {"add", {1, 0x1p-24}, 1, 0x1.000002p0},
        {"add", {1, 0x1.000002p-24}, 0x1.000002p0, 1},
        {"mul", {-0x1p-100, 0x1p-100}, -0.0, 0.0},
        {"fma", {0x1.001p0, 0x1.001p0, 0x1p-140}, 0x1.002002p0, 0x1.002p0},
        {"mad", {0x1.001p0, 0x1.001p0, 0x1p-140}, 0x1.002p0, 0x1.001ffep0},
        {"dot", {1, 1, 1, -1}, 0x3p-23, 0x4p-23},
        {"mix", {0, 1000, 0.5}, 500.0009, 500.002},
        {"fract", {-0x1p-40}, 0x1.fffffep-1, 1},
    };
    check_examples(examples, G_N_ELEMENTS(examples), SCALAR_F32, (MathConditions){0});
    const Example embedded = {"sqrt", {2.25}, 0x1.800008p0, 0x1.80000ap0};
    check_examples(&embedded, 1, SCALAR_F32, (MathConditions){.embedded = true});
    const Example cuda = {"sqrt", {2.25}, 1.5, 0x1.800002p0};
    check_examples(&cuda, 1, SCALAR_F32, (MathConditions){.cuda_bounds = true});
}

static void only_a_flushing_device_may_flush(void)
{
    static const Example examples[] = {
        {"mul", {0x1p-100, 0x1p-30}, -0.0, 0x1p-126}, {"mul", {0x1p-130, 0x1p100}, 0.0, 0x1p-31},
        {"log", {0x1p-140}, -INFINITY, NAN},          {"add", {0x1p-126, 0x1p-127}, 0x1p-126, 0.0},
        {"nextafter", {0, -1}, -0x1p-126, 0x1p-126},
    };
    check_examples(examples, G_N_ELEMENTS(examples), SCALAR_F32,
                   (MathConditions){.flushes[SCALAR_F32] = true});
    for (size_t i = 0; i < G_N_ELEMENTS(examples); i++) {
        MathOperation operation = operation_make(math_function_named(examples[i].function),
                                                 SCALAR_F32, 1, (MathConditions){0});
        g_assert_cmpint(assess_value(&operation, BY_MPFR, &examples[i], examples[i].right).ruling,
                        ==, RULING_WRONG);
    }
}

static void halves_survive_a_round_trip(void)
{
    for (uint64_t bits = 0; bits <= UINT16_MAX; bits++)
        if ((bits & 0x7fff) <= 0x7c00)
            g_assert_cmphex(scalar_encode(SCALAR_F16, scalar_decode(SCALAR_F16, bits)), ==, bits);
    g_assert_cmphex(scalar_encode(SCALAR_F16, 65520), ==, 0x7c00);
    g_assert_cmphex(scalar_encode(SCALAR_F16, 0x1.8p-24), ==, 2);
}

/* The worst cases that the literature on argument reduction gives for the two types. */
static void hardest_arguments_are_found(void)
{
    g_assert_cmpfloat(g_array_index(hardest_to_reduce(SCALAR_F32), double, 95), ==,
                      ldexp(16367173, 72));
    g_assert_cmpfloat(g_array_index(hardest_to_reduce(SCALAR_F64), double, 849), ==,
                      ldexp(6381956970095103, 797));
}

static void samples_depend_on_seed_and_number_alone(void)
{
    enum { FIRST = 20000, COUNT = 4096 };
    static uint32_t whole[COUNT], part[COUNT];
    MathOperation operation =
        operation_make(math_function_named("log"), SCALAR_F32, 4, (MathConditions){0});
    Inputs *inputs = inputs_new(&operation, 1), *other = inputs_new(&operation, 2);
    inputs_sample(inputs, FIRST, COUNT, &(InputBlock){.operands = {whole}});
    inputs_sample(inputs, FIRST + 1000, 100, &(InputBlock){.operands = {part}});
    g_assert_cmpmem(whole + 1000, 400, part, 400);
    inputs_sample(other, FIRST, COUNT, &(InputBlock){.operands = {part}});
    g_assert_true(memcmp(whole, part, sizeof whole) != 0);
    /* A test frees its inputs after the case has returned, and its operation with it. */
    memset(&operation, 0xff, sizeof operation);
    inputs_free(inputs);
    inputs_free(other);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/rules/edge-cases", edge_cases_are_prescribed);
    g_test_add_func("/rules/ulp", ulp_is_as_defined);
    g_test_add_func("/rules/flush-to-zero", only_a_flushing_device_may_flush);
    g_test_add_func("/rules/halves", halves_survive_a_round_trip);
    g_test_add_func("/rules/hardest-arguments", hardest_arguments_are_found);
    g_test_add_func("/rules/samples", samples_depend_on_seed_and_number_alone);
    return g_test_run();
}
