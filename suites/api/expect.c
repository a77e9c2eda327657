#include "suites/api/test.h"

#include <inttypes.h>
#include <string.h>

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

static uint64_t element(const void *data, size_t index, size_t size)
{
    uint64_t bits = 0;
    memcpy(&bits, (const char *)data + index * size, size);
    return bits;
}

static char *element_text(uint64_t bits, size_t size, bool as_i32)
{
    return as_i32 ? g_strdup_printf("%d", (int32_t)bits)
                  : g_strdup_printf("0x%0*" PRIx64, (int)size * 2, bits);
}

static bool compare(Test *t, Buffer *buffer, const void *expected, size_t count, size_t size,
                    bool as_i32)
{
    g_autofree void *got = memset(g_malloc(count * size + 1), POISON_BYTE, count * size);
    if (!test_read(t, buffer, 0, got, count * size))
        return false;
    uint64_t poison = 0;
    memset(&poison, POISON_BYTE, size);
    size_t wrong = 0, first = 0;
    for (size_t i = count; i-- > 0;) {
        if (element(got, i, size) != element(expected, i, size)) {
            wrong++;
            first = i;
        }
    }
    if (count)
        test_checked(t);
    if (!wrong)
        return true;
    g_autofree char *seen = element_text(element(got, first, size), size, as_i32);
    g_autofree char *wanted = element_text(element(expected, first, size), size, as_i32);
    test_fail(t, KIND_WRONG_RESULT, "%zu of %zu values are wrong\nvalue %zu is %s%s, expected %s",
              wrong, count, first, seen,
              element(got, first, size) == poison ? " (never written)" : "", wanted);
    return false;
}

bool expect_i32(Test *t, Buffer *buffer, const int32_t *expected, size_t count)
{
    return compare(t, buffer, expected, count, sizeof *expected, true);
}

bool expect_elements(Test *t, Buffer *buffer, const void *expected, size_t count, size_t size)
{
    return compare(t, buffer, expected, count, size, false);
}
