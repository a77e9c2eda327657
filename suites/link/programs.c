/* What each program must compute. */
#include "suites/link/programs.h"

/* MIX in kernels/words.cl. With an odd key it loses nothing of x, so no step can go unnoticed. */
static uint32_t mix(uint32_t x, uint32_t key)
{
    return (x ^ x >> 7) * key + 1;
}

static void calls(const uint32_t *in, unsigned i, uint32_t *out)
{
    out[0] = mix(mix(mix(in[i], 3), 5), 7);
    out[1] = mix(in[(i + 1) % ITEMS], 9);
    out[2] = mix(in[i], 11);
    out[3] = mix((uint32_t)(int8_t)in[i] + (uint16_t)(in[i] >> 8), 13);
}

static void work_items(const uint32_t *in, unsigned i, uint32_t *out)
{
    out[0] = i * 1000 + i / GROUP * 10 + i % GROUP;
    out[1] = mix(in[i / GROUP * GROUP + (i + 1) % GROUP], 3);
}

static void math_library(const uint32_t *in, unsigned i, uint32_t *out)
{
    out[0] = (1U << (in[i] % 8 + 4)) - 1;
    out[1] = in[i] % 1000;
}

static void static_names(const uint32_t *in, unsigned i, uint32_t *out)
{
    out[0] = mix(in[i], 3) + 10 + in[i] % 2;
    out[1] = mix(in[i], 5) + 20 + in[i] % 2;
    out[2] = mix(in[i], 7) + 30 + in[i] % 2;
}

static void constants(const uint32_t *in, unsigned i, uint32_t *out)
{
    static const uint32_t primes[] = {2, 3, 5, 7, 11, 13, 17, 19};
    out[0] = primes[in[i] % 8];
    out[1] = primes[in[i] / 8 % 8];
    out[2] = in[i] * 77 + 0x12345678;
}

/* After two launches. */
static void variables(const uint32_t *in, unsigned i, uint32_t *out)
{
    out[0] = mix(mix(0, 3) + in[i], 3) + in[i];
    out[1] = 40 + i % 4;
}

static void host_variable(const uint32_t *in, unsigned i, uint32_t *out)
{
    out[0] = mix(in[i], 3);
}

static void three_helpers(const uint32_t *in, unsigned i, uint32_t *out)
{
    out[0] = mix(in[i], 3);
    out[1] = mix(mix(in[i], 3), 5);
    out[2] = mix(in[i], 7);
}

static void structs(const uint32_t *in, unsigned i, uint32_t *out)
{
    uint32_t x = in[i], sum = 0;
    for (uint32_t k = 0; k < 20; k++)
        sum = sum * 31 + mix(x + k, 5);
    out[0] = mix(x, 3);
    out[1] = x; /* each callee changes its copy, and the caller's must stay */
    out[2] = (uint8_t)(x + 1) + (uint16_t)(x + 2) + (x + 3) + (x % 1024 + 4);
    out[3] = (uint8_t)x + (uint16_t)x + x + x % 1024;
    out[4] = sum;
    out[5] = x + 19;
}

/* Each vector has lanes x + k, and comes back reversed and mixed. */
static void vectors(const uint32_t *in, unsigned i, uint32_t *out)
{
    static const struct {
        uint32_t lanes, mask;
    } shapes[] = {{2, ~0U}, {3, ~0U}, {4, ~0U}, {4, 0xff}, {3, 0xffff}, {8, ~0U}, {16, ~0U}};
    for (size_t s = 0; s < G_N_ELEMENTS(shapes); s++) {
        out[s] = 0;
        for (uint32_t k = shapes[s].lanes; k-- > 0;)
            out[s] = out[s] * 31 + (((in[i] + k) * 3 + 1) & shapes[s].mask);
    }
}

/* Three units of eight stages, each for four types. */
static void overloads(const uint32_t *in, unsigned i, uint32_t *out)
{
    static const uint32_t masks[] = {0xff, 0xffff, ~0U, 0x7fffffff};
    for (uint32_t type = 0; type < G_N_ELEMENTS(masks); type++) {
        out[type] = in[i] & masks[type];
        for (uint32_t stage = 0; stage < 24; stage++)
            out[type] = (mix(out[type], 2 * stage + 3) + type) & masks[type];
    }
}

static void one_helper(const uint32_t *in, unsigned i, uint32_t *out)
{
    out[0] = mix(mix(in[i], 3), 5);
}

void link_other_definition(const uint32_t *in, unsigned i, uint32_t *out)
{
    out[0] = mix(mix(in[i], 7), 5);
}

const Program link_programs[] = {
    {"calls", calls, 4, QUICK_BY_EVERY_ROUTE | QUICK_UNOPTIMISED},
    {"work-item-calls", work_items, 2},
    {"math-library", math_library, 2, QUICK_BY_EVERY_ROUTE},
    {"kernel-calls-kernel", one_helper, 1, ONLY_OPENCL_C},
    {"static-names", static_names, 3, ONLY_APART},
    {"constants", constants, 3},
    {"variables", variables, 2, USES_VARIABLES},
    {"host-variable", host_variable, 1, USES_VARIABLES | HOST_SETS_VARIABLE},
    {"inline", three_helpers, 3, ONLY_APART | QUICK_UNOPTIMISED},
    {"extern-inline", three_helpers, 3, USES_EXTERN},
    {"noinline", three_helpers, 3},
    {"always-inline", three_helpers, 3},
    {"structs", structs, 6, QUICK_UNOPTIMISED},
    {"vectors", vectors, 7},
    {"overloads", overloads, 4},
    {"duplicate-function", one_helper, 1, ONLY_APART | DEFINES_TWICE, "defined_twice"},
    {"missing-function", .traits = QUICK_BY_EVERY_ROUTE, .symbol = "never_defined"},
    {"missing-visible-function", .traits = ONLY_HIP, .symbol = "never_defined"},
    {"missing-variable", .traits = USES_EXTERN | IMPORTS_VARIABLE, .symbol = "never_defined"},
    {NULL},
};
