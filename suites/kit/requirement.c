#include "suites/kit/requirement.h"

#include "core/base/version.h"

/* OpenCL C 2.0 has these without saying so. */
static const char *const features_of_2_0[] = {
    "__opencl_c_atomic_order_acq_rel",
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

const char *newest_language_option(const Device *device)
{
    return is_at_least(device, "3.0")   ? "-cl-std=CL3.0"
           : is_at_least(device, "2.0") ? "-cl-std=CL2.0"
                                        : NULL;
}

static bool has_one_of(const Device *device, const char *choices)
{
    g_auto(GStrv) names = g_strsplit(choices, "|", -1);
    for (char **name = names; *name; name++) {
        bool implied = g_strv_contains(features_of_2_0, *name) && !is_at_least(device, "3.0");
        if (g_ascii_isdigit(**name) ? is_at_least(device, *name)
            : implied               ? is_at_least(device, "2.0")
                                    : capabilities_have_name(device->capabilities, *name))
            return true;
    }
    return false;
}

char *requirements_first_lacking(const Device *device, const char *names)
{
    g_auto(GStrv) words = g_strsplit(names ? names : "", " ", -1);
    for (char **word = words; *word; word++)
        if (**word && !has_one_of(device, *word))
            return g_strconcat(g_ascii_isdigit(**word) ? "OpenCL C " : "", *word, NULL);
    return NULL;
}

bool requirements_met(const Device *device, const char *names)
{
    g_autofree char *lacking = requirements_first_lacking(device, names);
    return !lacking;
}

bool requirements_are_valid(const char *names)
{
    g_auto(GStrv) words = g_strsplit_set(names ? names : "", " |", -1);
    for (char **word = words; *word; word++)
        if (**word && !g_ascii_isdigit(**word) && !capability_name_is_valid(*word))
            return false;
    return true;
}

const char *requirements_of(uint32_t capabilities, const char *more)
{
    g_autoptr(GString) names = g_string_new(NULL);
    for (unsigned bit = 0; capability_names[bit]; bit++)
        if (capabilities & (1U << bit))
            g_string_append_printf(names, "%s ", capability_names[bit]);
    g_string_append(names, more ? more : "");
    return g_intern_string(g_strchomp(names->str));
}
