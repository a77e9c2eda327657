#include "suites/kit/promise.h"

/* By HIP's math API reference. The directed conversions are no part of this, and always exist. */
const char *unpromised_function(const Device *device, const char *name)
{
    if (facts_equal(device->facts, "runtime", "rocm") &&
        g_regex_match_simple("^([fd](sqrt|rcp|add|sub|mul|div)|fmaf?)_r[zud]$", name, 0, 0))
        return NOT_PROMISED "by default, ROCm's arithmetic rounds only to nearest";
    return NULL;
}

const char *unpromised_below_sm(const Device *device, unsigned least)
{
    const char *arch = facts_get(device->facts, "arch");
    const char *digits = arch ? strpbrk(arch, "0123456789") : NULL;
    guint64 sm = digits ? g_ascii_strtoull(digits, NULL, 10) : 0;
    bool too_old = device->driver->backend == BACKEND_CUDA && sm < least;
    return too_old ? NOT_PROMISED "the function needs a higher compute capability" : NULL;
}
