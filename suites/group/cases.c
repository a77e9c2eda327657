/* Functions that the work-items of a sub-group, warp or work-group call together. */
#include "suites/group/group.h"

#include "core/numeric/random.h"
#include "suites/suites.h"

char *group_kernel_name(const Case *self)
{
    /* C++ reserves names with two underscores in a row. */
    GString *name = g_string_new(self->name);
    g_string_replace(name, "/__", "/", 0);
    return g_strdelimit(g_string_free(name, FALSE), "/-", '_');
}

Kernel *group_kernel(Test *t)
{
    g_autofree char *name = group_kernel_name(test_case(t));
    Kernel *kernel = test_kernel(t, test_build_shared(t), name);
    return test_can_launch(t) ? kernel : NULL;
}

char *group_type_name(ScalarType type, unsigned width)
{
    return width > 1 ? g_strdup_printf("%sx%u", scalar_names[type], width)
                     : g_strdup(scalar_names[type]);
}

char *group_type_spelling(ScalarType type, unsigned width, Language language)
{
    const char *name =
        language == LANGUAGE_HIP ? scalar_types[type].hip : scalar_types[type].opencl;
    return width > 1 ? g_strdup_printf("%s%u", name, width) : g_strdup(name);
}

uint64_t group_random_value(ScalarType type, uint64_t *random)
{
    uint64_t bits;
    do
        bits = random_next(random) & scalar_mask(type);
    while (scalar_classify(type, bits) != SCALAR_ORDINARY);
    return bits;
}

bool group_add_cases(Catalog *catalog, G_GNUC_UNUSED GError **error)
{
    if (catalog_language(catalog) == LANGUAGE_OPENCL) {
        group_add_copy_cases(catalog);
        group_add_query_cases(catalog);
    }
    group_add_collective_cases(catalog);
    return true;
}
