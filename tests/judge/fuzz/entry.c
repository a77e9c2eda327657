/* libFuzzer's entry point. The variable FUZZ_CHECK names the check. */
#include "tests/judge/fuzz/checks.h"

#include <glib.h>
#include <stdint.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const FuzzCheck *check = fuzz_checks;
    while (check->name && g_strcmp0(check->name, g_getenv("FUZZ_CHECK")) != 0)
        check++;
    if (!check->name)
        g_error("FUZZ_CHECK must name a check in checks.c");
    check->check((const char *)data, size);
    return 0;
}
