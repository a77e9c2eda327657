#include "suites/kit/promise.h"

/* By HIP's math API reference. The directed conversions are no part of this, and always exist. */
const char *unpromised_function(const Device *device, const char *name)
{
    if (facts_equal(device->facts, "runtime", "rocm") &&
        g_regex_match_simple("^([fd](sqrt|rcp|add|sub|mul|div)|fmaf?)_r[zud]$", name, 0, 0))
        return NOT_PROMISED "by default, ROCm's arithmetic rounds only to nearest";
    return NULL;
}
