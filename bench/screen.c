/* Usage: bench_screen [--backend NAME] [--simd NAME] [GLOB...]
 * The host's CPU time for an exhaustive sweep of correctly rounded results, with no device. It is
 * scaled up from one span in 31, which takes in every binade of either sign. The globs choose among
 * the backend's cases of one f32 argument, such as 'math/sin/f32'. HIP has CUDA's bounds. */
#include "oracle/screen/screen.h"
#include "suites/math/math.h"
#include "suites/suites.h"

#include <time.h>

enum { SPAN_STRIDE = 31 };

static double cpu_seconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

/* A model is not exact enough for every bound, but far faster than the estimate. */
static bool fill_from_model(const MathOperation *operation, InputBlock *block, unsigned result)
{
    static WaveTables tables;
    SpanModel model = model_fit(operation, result, block->first_bits, block->count, &tables);
    if (model.kind < MODEL_WORDS || (model.kind > MODEL_WORDS && operation->bound == ROUNDED))
        return false;
    for (size_t first = 0; first < block->count; first += CHUNK) {
        double values[CHUNK];
        if (model.kind != MODEL_WORDS)
            model_evaluate(&model, simd_available()[0], &tables, first, values);
        for (size_t i = 0; i < CHUNK; i++)
            if (model.kind == MODEL_WORDS)
                scalar_store(operation->outputs[result], block->results[result], first + i,
                             model.high);
            else
                ((float *)block->results[result])[first + i] = (float)values[i];
    }
    return true;
}

static void fill_right_results(const MathOperation *operation, InputBlock *block, unsigned result)
{
    if (scalar_classify(SCALAR_F32, block->first_bits) < SCALAR_SPECIAL &&
        fill_from_model(operation, block, result))
        return;
    ScalarType type = operation->outputs[result];
    mpfr_rnd_t rounding = operation->function->rounding;
    for (size_t i = 0; i < block->count; i++) {
        double x = scalar_decode_double(SCALAR_F32, block->first_bits + i);
        Real value = operation->function->estimate->narrow(&x, operation, result);
        if (type != SCALAR_F32 || rounding != MPFR_RNDN)
            value = scalar_round(type, value, 0, rounding);
        scalar_store(type, block->results[result], i, scalar_encode(type, value));
    }
}

/* Returns the seconds for all floats. */
static double measure(const char *name, const MathOperation *operation, const Simd *simd)
{
    static uint64_t results[MAX_RESULTS][MAX_SPAN];
    g_autofree Score *score = g_new0(Score, 1);
    Screen screen = {operation, simd, 1, score};
    InputBlock block = {
        .count = MAX_SPAN, .consecutive = true, .results = {results[0], results[1]}};
    double seconds = 0, slowest = 0, slowest_input = 0;
    for (uint64_t first = 0; first <= UINT32_MAX; first += (uint64_t)SPAN_STRIDE * MAX_SPAN) {
        block.position = block.first_bits = first;
        for (unsigned i = 0; i < operation->result_count; i++)
            fill_right_results(operation, &block, i);
        double start = cpu_seconds();
        screen_block(&screen, &block);
        /* No other span is like the first, which holds a zero. */
        double taken = (cpu_seconds() - start) * (first ? SPAN_STRIDE : 1);
        seconds += taken;
        if (taken > slowest) {
            slowest = taken;
            slowest_input = scalar_decode_double(SCALAR_F32, first);
        }
    }
    printf("%-32s %7.1f s, of which %5.1f near %-10.3g MPFR on 1 in %.0f\n", name, seconds, slowest,
           slowest_input, 0x1p32 / SPAN_STRIDE / (double)score->by_mpfr);
    fflush(stdout);
    return seconds;
}

static bool is_chosen(const char *name, char *const *globs)
{
    for (size_t i = 0; globs[i]; i++)
        if (g_pattern_match_simple(globs[i], name))
            return true;
    return !globs[0];
}

static int measure_cases(const Catalog *catalog, const Simd *simd, char *const *globs)
{
    const GPtrArray *cases = catalog_cases(catalog);
    bool hip = catalog_language(catalog) == LANGUAGE_HIP;
    unsigned count = 0;
    double seconds = 0;
    for (guint i = 0; i < cases->len; i++) {
        const Case *each = cases->pdata[i];
        if (!g_str_has_prefix(each->name, "math/") || !is_chosen(each->name, globs))
            continue;
        MathOperation operation =
            math_operation(each, (MathConditions){.cuda_bounds = hip, .hip = hip});
        if (operation.inputs[0] != SCALAR_F32 || operation.width > 1 || operation.input_count > 1)
            continue;
        seconds += measure(each->name, &operation, simd);
        count++;
    }
    printf("%u cases take %.0f CPU seconds with %s\n", count, seconds, simd->name);
    return count == 0;
}

int main(int argc, char **argv)
{
    g_autofree char *backend = NULL, *simd_name = NULL;
    const GOptionEntry options[] = {
        {"backend", 0, 0, G_OPTION_ARG_STRING, &backend, "opencl (default), hip or cuda", "NAME"},
        {"simd", 0, 0, G_OPTION_ARG_STRING, &simd_name, "avx512, avx2 or portable", "NAME"},
        {0},
    };
    g_autoptr(GOptionContext) context = g_option_context_new("[GLOB...]");
    g_option_context_add_main_entries(context, options, NULL);
    g_autoptr(GError) error = NULL;
    if (!g_option_context_parse(context, &argc, &argv, &error)) {
        fprintf(stderr, "%s\n", error->message);
        return 2;
    }
    const Simd *const *simd = simd_available();
    while (*simd && simd_name && !g_str_equal((*simd)->name + strlen("simd_"), simd_name))
        simd++;
    Backend chosen = !backend || g_str_equal(backend, "opencl") ? BACKEND_OPENCL
                     : g_str_equal(backend, "hip")              ? BACKEND_HIP
                     : g_str_equal(backend, "cuda")             ? BACKEND_CUDA
                                                                : BACKEND_COUNT;
    if (!*simd || chosen == BACKEND_COUNT) {
        fprintf(stderr, "no such %s here\n", *simd ? "backend" : "instruction set");
        return 2;
    }
    g_autoptr(Catalog) catalog = suites_catalog(chosen, &(Settings){0}, NULL);
    return measure_cases(catalog, *simd, argv + 1);
}
