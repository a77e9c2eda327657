/* Usage: bench_screen [FUNCTION...]
 * The host's CPU time for each result of an exhaustive sweep, with no device: one span in 127 of
 * all floats, with correctly rounded results, for each instruction set. */
#include "oracle/screen.h"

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
            if (operation->outputs[j] == FORMAT_F32)
                ((float *)block->results[j])[i] = (float)value;
            else
                ((int32_t *)block->results[j])[i] = (int32_t)value;
        }
    }
}

static void measure(const Function *function)
{
    static uint32_t results[MAX_RESULTS][MAX_SPAN];
    const Simd *const *simds = simd_available();
    size_t count = g_strv_length((char **)simds);
    Operation operation = operation_make(function, FORMAT_F32, 1, (Conditions){0});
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
    printf("%-12s", function->name);
    for (size_t i = 0; i < count; i++)
        printf(" %s %5.2f ns ", simds[i]->name, seconds[i] / inputs * 1e9);
    printf(" MPFR on 1 in %.0f\n", inputs / (double)scores[0].by_mpfr);
}

int main(int argc, char **argv)
{
    for (size_t i = 0; i < math_function_count; i++) {
        const Function *function = &math_functions[i];
        bool unary = !function->operands || g_str_equal(function->operands, "t");
        if (unary && (argc == 1 || g_strv_contains((const char **)argv + 1, function->name)))
            measure(function);
    }
    return 0;
}
