#include "suites/builtins/dialect.h"

#include "harness/core/version.h"

/* The features in the table of built-ins that OpenCL C 2.0 has without saying so. */
static const char *const features_of_2_0[] = {
    "__opencl_c_atomic_order_seq_cst",
    "__opencl_c_atomic_scope_device",
    "__opencl_c_generic_address_space",
    "__opencl_c_work_group_collective_functions",
    NULL,
};

static bool is_at_least(const Device *device, const char *wanted)
{
    const char *fact = facts_get(device->facts, "opencl_c");
    Version version, bound;
    return fact && version_scan(fact, &version) && version_scan(wanted, &bound) &&
           version_compare(&version, &bound) >= 0;
}

const char *dialect_option(const Device *device)
{
    return is_at_least(device, "3.0")   ? "-cl-std=CL3.0"
           : is_at_least(device, "2.0") ? "-cl-std=CL2.0"
                                        : NULL;
}

bool dialect_has(const Device *device, const char *name)
{
    const char *bar = strchr(name, '|');
    if (bar) {
        g_autofree char *first = g_strndup(name, bar - name);
        return dialect_has(device, first) || dialect_has(device, bar + 1);
    }
    if (g_ascii_isdigit(*name))
        return is_at_least(device, name);
    if (g_strv_contains(features_of_2_0, name) && !is_at_least(device, "3.0"))
        return is_at_least(device, "2.0");
    return capabilities_have_name(device->capabilities, name);
}
