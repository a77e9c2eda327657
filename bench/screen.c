/* Usage: bench_screen [GLOB...]
 * The host's CPU time for each result of an exhaustive sweep, with no device: one span in 127 of
 * all floats, with correctly rounded results, for each instruction set. The globs choose among the
 * cases of one f32 argument, such as 'math/sin/f32'; HIP's own have CUDA's bounds. */
#include "oracle/screen.h"
#include "suites/math/math.h"
#include "suites/suites.h"

#include <time.h>

enum { SPAN_STRIDE = 127 };

static double cpu_seconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

static void fill_right_results(const Operation *operation, Block *block)
{
    for (size_t i = 0; i < block->count; i++) {
        double x = format_decode_double(FORMAT_F32, block->first_bits + i);
        for (unsigned j = 0; j < operation->result_count; j++) {
            double value = operation->function->estimate->narrow(&x, operation, j);
            Format format = operation->outputs[j];
            format_store(format, block->results[j], i,
                         format_encode(format, format_round(format, value, 0,
                                                            operation->function->rounding)));
        }
    }
}

static void measure(const char *name, Operation operation)
{
    static uint64_t results[MAX_RESULTS][MAX_SPAN];
    const Simd *const *simds = simd_available();
    size_t count = g_strv_length((char **)simds);
    g_autofree Score *scores = g_new0(Score, count);
    g_autofree double *seconds = g_new0(double, count);
    Block block = {.count = MAX_SPAN, .consecutive = true, .results = {results[0], results[1]}};
    double inputs = 0;
    for (uint64_t first = 0; first <= UINT32_MAX; first += (uint64_t)SPAN_STRIDE * MAX_SPAN) {
        block.position = block.first_bits = first;
        fill_right_results(&operation, &block);
        inputs += MAX_SPAN;
        for (size_t i = 0; i < count; i++) {
            double start = cpu_seconds();
            screen_block(&(Screen){&operation, simds[i], 1, &scores[i]}, &block);
            seconds[i] += cpu_seconds() - start;
        }
    }
    printf("%-32s", name);
    for (size_t i = 0; i < count; i++)
        printf(" %s %5.2f ns ", simds[i]->name, seconds[i] / inputs * 1e9);
    printf(" MPFR on 1 in %.0f\n", inputs / (double)scores[0].by_mpfr);
}

static bool is_chosen(const char *name, char *const *globs)
{
    for (size_t i = 0; globs[i]; i++)
        if (g_pattern_match_simple(globs[i], name))
            return true;
    return !globs[0];
}

static void measure_cases(const Catalog *catalog, const Catalog *done, char *const *globs)
{
    const GPtrArray *cases = catalog_cases(catalog);
    for (guint i = 0; i < cases->len; i++) {
        const Case *each = cases->pdata[i];
        if (!g_str_has_prefix(each->name, "math/") || !is_chosen(each->name, globs) ||
            (done && catalog_find(done, each->name)))
            continue;
        Operation operation = math_operation(each, (Conditions){done != NULL, .hip = done != NULL});
        if (operation.format == FORMAT_F32 && operation.width == 1 && operation.input_count == 1)
            measure(each->name, operation);
    }
}

int main(G_GNUC_UNUSED int argc, char **argv)
{
    Settings settings = {0};
    g_autoptr(Catalog) opencl = suites_catalog(BACKEND_OPENCL, &settings, NULL);
    g_autoptr(Catalog) hip = suites_catalog(BACKEND_HIP, &settings, NULL);
    measure_cases(opencl, NULL, argv + 1);
    measure_cases(hip, opencl, argv + 1);
    return 0;
}
