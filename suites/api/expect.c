#include "suites/api/test_private.h"
#include "suites/api/transcript.h"
#include "suites/api/values.h"

#include <errno.h>
#include <math.h>
#include <stdio.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

bool expect_true(Test *t, bool condition, FindingKind kind, const char *format, ...)
{
    test_checked(t);
    if (!condition) {
        va_list args;
        va_start(args, format);
        g_autofree char *message = g_strdup_vprintf(format, args);
        va_end(args);
        test_fail(t, kind, "%s", message);
    }
    return condition && test_running(t);
}

/* The farthest value on one side (-1 or 1) of the expected one that is still right. */
static uint64_t bound(const Expected *expected, size_t index, int side)
{
    ElementType type = expected->type;
    uint64_t bits = element_get(type, expected->values, index);
    if (expected->ulp == 0 || !isfinite(element_to_real(type, bits)))
        return bits;
    long double value = element_to_real(type, bits);
    long double limit = value + side * expected->ulp * element_ulp(type, value);
    bits = element_from_real(type, limit);
    long double rounded = element_to_real(type, bits);
    if (side * (rounded - limit) > 0)
        return fabsl(rounded) > fabsl(limit) ? bits - 1 : bits + 1;
    return rounded == 0 ? element_from_real(type, side * 0.0L) : bits;
}

static bool is_right(const Expected *expected, size_t index, uint64_t bits)
{
    ElementType type = expected->type;
    uint64_t wanted = element_get(type, expected->values, index);
    if (bits == wanted)
        return true;
    if (element_is_nan(type, wanted) || element_is_nan(type, bits))
        return element_is_nan(type, wanted) && element_is_nan(type, bits);
    uint64_t order = element_order(type, bits);
    return order >= element_order(type, bound(expected, index, -1)) &&
           order <= element_order(type, bound(expected, index, 1));
}

static double error_in_ulp(const Expected *expected, size_t index, uint64_t bits)
{
    ElementType type = expected->type;
    long double wanted = element_to_real(type, element_get(type, expected->values, index));
    long double distance = fabsl(element_to_real(type, bits) - wanted);
    return isfinite(distance) ? (double)(distance / element_ulp(type, wanted)) : INFINITY;
}

static FindingKind kind_of_miss(const Expected *expected, uint64_t wanted)
{
    if (!element_is_float(expected->type))
        return KIND_WRONG_RESULT;
    long double value = element_to_real(expected->type, wanted);
    if (!isfinite(value) || (value == 0 && expected->ulp == 0))
        return KIND_SPECIAL_VALUE;
    return expected->ulp > 0 ? KIND_ACCURACY : KIND_WRONG_RESULT;
}

static Finding *report(Test *t, const Expected *expected, size_t wrong, size_t first, uint64_t seen)
{
    ElementType type = expected->type;
    uint64_t wanted = element_get(type, expected->values, first), poison = 0;
    memset(&poison, POISON_BYTE, element_size(type));
    g_autofree char *name = expected->describe ? expected->describe(first, expected->context)
                                               : g_strdup_printf("value %zu", first);
    g_autofree char *seen_text = element_format(type, seen);
    g_autofree char *wanted_text = element_format(type, wanted);
    const char *slack = expected->ulp > 0 ? test_format(t, " within %g ULP", expected->ulp) : "";
    return test_fail(t, kind_of_miss(expected, wanted),
                     "%zu of %zu values are wrong\n%s is %s%s, expected %s%s", wrong,
                     expected->count, name, seen_text, seen == poison ? " (never written)" : "",
                     wanted_text, slack);
}

static void transcribe(Test *t, const Buffer *buffer, const Expected *expected)
{
    size_t size = expected->count * element_size(expected->type);
    g_autofree void *low = g_malloc(size), *high = g_malloc(size);
    for (size_t i = 0; i < expected->count; i++) {
        element_put(expected->type, low, i, bound(expected, i, -1));
        element_put(expected->type, high, i, bound(expected, i, 1));
    }
    transcript_note_check(t->transcript, buffer, expected->type, low, high, size);
}

bool expect_values(Test *t, Buffer *buffer, const Expected *expected)
{
    if (t->transcript && test_running(t)) {
        transcribe(t, buffer, expected);
        return true;
    }
    size_t size = expected->count * element_size(expected->type);
    g_autofree void *got = memset(g_malloc(size + 1), POISON_BYTE, size);
    if (!test_read(t, buffer, 0, got, size))
        return false;
    size_t wrong = 0, first = 0;
    double worst = 0;
    for (size_t i = expected->count; i-- > 0;) {
        uint64_t bits = element_get(expected->type, got, i);
        if (is_right(expected, i, bits))
            continue;
        wrong++;
        first = i;
        if (expected->ulp > 0)
            worst = fmax(worst, error_in_ulp(expected, i, bits));
    }
    if (expected->count)
        test_checked(t);
    if (!wrong)
        return true;
    Finding *finding = report(t, expected, wrong, first, element_get(expected->type, got, first));
    if (finding->kind == KIND_ACCURACY)
        finding->max_ulp = worst;
    return false;
}

bool expect_i32(Test *t, Buffer *buffer, const int32_t *expected, size_t count)
{
    return expect_values(t, buffer, &(Expected){ELEMENT_I32, count, expected});
}

bool expect_elements(Test *t, Buffer *buffer, const void *expected, size_t count, size_t size)
{
    return expect_values(t, buffer, &(Expected){element_unsigned(size), count, expected});
}

/* Returns up to `limit` bytes of what the launch wrote to standard output. */
static char *launch_captured(Test *t, Kernel *kernel, const Launch *launch, size_t limit)
{
    char *text = test_alloc(t, limit + 1);
    fflush(stdout);
    int capture = memfd_create("printed", MFD_CLOEXEC), saved = dup(STDOUT_FILENO);
    if (capture < 0 || saved < 0 || dup2(capture, STDOUT_FILENO) < 0)
        test_error(t, "cannot capture standard output: %s", g_strerror(errno));
    test_launch(t, kernel, launch);
    test_finish(t);
    fflush(stdout);
    dup2(saved, STDOUT_FILENO);
    for (ssize_t i = pread(capture, text, limit, 0); i-- > 0;)
        text[i] = text[i] ? text[i] : '?';
    close(saved);
    close(capture);
    return text;
}

bool expect_printed(Test *t, Kernel *kernel, const Launch *launch, const char *expected)
{
    enum { SURPLUS_SHOWN = 4096 };
    if (t->transcript) {
        if (test_launch(t, kernel, launch))
            transcript_note_printed(t->transcript, expected);
        return test_running(t);
    }
    const char *printed = launch_captured(t, kernel, launch, strlen(expected) + SURPLUS_SHOWN);
    size_t start = 0, line = 1;
    for (size_t i = 0; printed[i] && printed[i] == expected[i]; i++) {
        if (printed[i] == '\n') {
            start = i + 1;
            line++;
        }
    }
    return expect_true(t, g_str_equal(printed, expected), KIND_WRONG_RESULT,
                       "line %zu of the output is wrong\nprinted  \"%.*s\"\nexpected \"%.*s\"",
                       line, (int)strcspn(printed + start, "\n"), printed + start,
                       (int)strcspn(expected + start, "\n"), expected + start);
}
