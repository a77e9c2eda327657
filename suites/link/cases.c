/* link/ROUTE/PROGRAM/BUILD: the same programs by each route that a backend has. */
#include "suites/kit/refusal.h"
#include "suites/link/programs.h"
#include "suites/suites.h"

#include <string.h>

enum {
    OPENCL = 1 << BACKEND_OPENCL,
    LEVEL_ZERO = 1 << BACKEND_LEVEL_ZERO,
    HIP_AND_CUDA = 1 << BACKEND_HIP | 1 << BACKEND_CUDA,
    EVERY_BACKEND = OPENCL | LEVEL_ZERO | HIP_AND_CUDA,
};

typedef struct {
    const char *name;
    Route route;
    unsigned backends;
    uint32_t requires;
    bool apart;        /* the units are compiled one by one */
    unsigned main_for; /* the backends whose quick level builds every program this way */
} Way;

static const Way ways[] = {
    {"direct", ROUTE_DIRECT, EVERY_BACKEND, .main_for = HIP_AND_CUDA},
    {"separate", ROUTE_LINK, EVERY_BACKEND, CAP_LINK, .apart = true, .main_for = EVERY_BACKEND},
    {"library", ROUTE_LIBRARY, EVERY_BACKEND, CAP_LINK, .apart = true},
    {"binary", ROUTE_BINARY, EVERY_BACKEND},
    {"spirv", ROUTE_SPIRV, OPENCL, CAP_SPIRV},
    {"spirv-separate", ROUTE_SPIRV, OPENCL, CAP_SPIRV | CAP_LINK, .apart = true},
    {"dynamic", ROUTE_DYNAMIC_LINK, LEVEL_ZERO, .apart = true, .main_for = LEVEL_ZERO},
    {"ahead-of-time", ROUTE_AHEAD_OF_TIME, HIP_AND_CUDA, CAP_AHEAD_OF_TIME},
    {"ahead-of-time-rdc", ROUTE_AHEAD_OF_TIME_RDC, HIP_AND_CUDA, CAP_AHEAD_OF_TIME, .apart = true},
    {"ahead-of-time-static", ROUTE_AHEAD_OF_TIME_STATIC, HIP_AND_CUDA, CAP_AHEAD_OF_TIME,
     .apart = true},
};

typedef struct {
    const Way *way;
    const Program *program;
    Optimization optimization;
} LinkVariant;

static const char *const *units_of(Test *t, const LinkVariant *variant)
{
    const char *file = test_source(t, test_format(t, "link/%s", variant->program->name));
    g_auto(GStrv) parts = g_strsplit(file, "//// unit\n", -1);
    const char *header =
        test_format(t, "%s#define APART %d\n%s%s", prelude_text(test_device(t)->driver->language),
                    variant->way->apart, test_source(t, "link/words"), parts[0]);
    const char **units = test_alloc(t, g_strv_length(parts) * sizeof *units);
    for (size_t i = 1; parts[i]; i++) {
        const char **unit = &units[variant->way->apart ? i - 1 : 0];
        *unit = test_format(t, "%s%s", *unit ? *unit : header, parts[i]);
    }
    return units;
}

/* OpenCL C has writable variables at program scope in 2.0, and as an option in 3.0. */
static const char *flags_for_variables(Test *t)
{
    const Device *device = test_device(t);
    const char *version = facts_get(device->facts, "opencl_c");
    if (device->driver->language != LANGUAGE_OPENCL)
        return NULL;
    if (capabilities_have_name(device->capabilities, "__opencl_c_program_scope_global_variables"))
        return "-cl-std=CL3.0";
    if (!version || version[0] != '2')
        test_skip(t, "the target does not advertise variables at program scope");
    return "-cl-std=CL2.0";
}

static uint32_t *expected_values(Test *t, const Program *program, const uint32_t *in)
{
    uint32_t *values = test_alloc(t, sizeof *values * ITEMS * program->slots);
    for (unsigned i = 0; i < ITEMS; i++)
        program->model(in, i, values + i * program->slots);
    return values;
}

/* A linker that accepts two definitions may take either, but must take one. */
static const uint32_t *either_definition(Test *t, Buffer *out, const uint32_t *in,
                                         const uint32_t *first)
{
    const uint32_t *other = expected_values(t, &(Program){.model = link_other_definition, 1}, in);
    uint32_t value = 0;
    test_read(t, out, 0, &value, sizeof value);
    return value == other[0] ? other : first;
}

static void check_values(Test *t, const Program *program, Kernel *kernel)
{
    uint32_t *in = test_alloc(t, sizeof *in * ITEMS);
    g_autoptr(GRand) random = g_rand_new_with_seed((guint32)test_seed(t));
    for (unsigned i = 0; i < ITEMS; i++)
        in[i] = g_rand_int(random);
    size_t count = ITEMS * program->slots;
    const uint32_t *expected = expected_values(t, program, in);
    Buffer *input = test_buffer_from(t, in, sizeof *in * ITEMS);
    Buffer *out = test_buffer(t, sizeof *expected * count);
    if (program->traits & HOST_SETS_VARIABLE)
        test_write(t, test_global(t, kernel->module, "from_host"), 0, in, sizeof *in * ITEMS);
    for (int launch = 0; launch < (program->traits & USES_VARIABLES ? 2 : 1); launch++)
        test_launch(t, kernel, &(Launch){{ITEMS}, {GROUP}, ARGS({out}, {input})});
    if (program->traits & DEFINES_TWICE)
        expected = either_definition(t, out, in, expected);
    expect_elements(t, out, expected, count, sizeof *expected);
    if (program->traits & HOST_SETS_VARIABLE)
        expect_elements(t, test_global(t, kernel->module, "to_host"), expected, count,
                        sizeof *expected);
}

static void build_and_run(Test *t)
{
    const LinkVariant *variant = test_data(t);
    const Program *program = variant->program;
    const char *const *units = units_of(t, variant);
    BuildOptions options = {variant->way->route, variant->optimization,
                            .flags =
                                program->traits & USES_VARIABLES ? flags_for_variables(t) : NULL};
    if ((program->traits & USES_EXTERN) && (facts_equal(test_device(t)->facts, "opencl_c", "1.0") ||
                                            facts_equal(test_device(t)->facts, "opencl_c", "1.1")))
        test_skip(t, "OpenCL C has 'extern' only from 1.2");
    if (!program->model) {
        expect_link_refusal(t, units, &options, "run", program->symbol);
        return;
    }
    Kernel *kernel = program->traits & DEFINES_TWICE
                         ? link_or_refuse(t, units, &options, "run", program->symbol)
                         : test_kernel(t, test_build_units(t, units, &options), "run");
    if (kernel && test_device(t)->depth == DEPTH_EXECUTE)
        check_values(t, program, kernel);
    else if (kernel)
        test_checked(t);
}

static bool applies(const Catalog *catalog, const Way *way, unsigned traits)
{
    Backend backend = catalog_backend(catalog);
    /* Level Zero forbids the application to offer two definitions to zeModuleDynamicLink. */
    bool forbidden = (traits & DEFINES_TWICE) && way->route == ROUTE_DYNAMIC_LINK;
    if ((traits & IMPORTS_VARIABLE) && backend == BACKEND_CUDA)
        traits |= ONLY_APART;
    return (way->backends & 1U << backend) && (way->apart || !(traits & ONLY_APART)) &&
           !forbidden &&
           !(traits & (catalog_language(catalog) == LANGUAGE_HIP ? ONLY_OPENCL_C : ONLY_HIP)) &&
           !((traits & HOST_SETS_VARIABLE) && backend == BACKEND_OPENCL);
}

static Level level_of(Backend backend, const LinkVariant *variant)
{
    unsigned traits = variant->program->traits;
    bool quick = (variant->way->main_for & 1U << backend) || (traits & QUICK_BY_EVERY_ROUTE);
    if (variant->optimization == OPTIMIZE_OFF)
        quick = quick && (traits & QUICK_UNOPTIMISED);
    return quick ? LEVEL_QUICK : LEVEL_FULL;
}

static void add_variant(Catalog *catalog, const LinkVariant *variant)
{
    bool host_access = variant->program->traits & HOST_SETS_VARIABLE;
    Case model = {
        .run = build_and_run,
        .data = catalog_copy(catalog, variant, sizeof *variant),
        .requires = requirements_of(variant->way->requires | (host_access ? CAP_GLOBALS : 0), NULL),
        .needs = NEEDS_COMPILER,
        .level = level_of(catalog_backend(catalog), variant)};
    catalog_add(catalog, &model, "link/%s/%s/%s", variant->way->name, variant->program->name,
                variant->optimization == OPTIMIZE_OFF ? "unoptimised" : "optimised");
}

bool link_add_cases(Catalog *catalog, G_GNUC_UNUSED GError **error)
{
    /* For SPIR-V the default leaves optimising to the runtime; the host's clang at -O2 often emits
     * invalid modules, which would never reach a linker. */
    Optimization optimised =
        catalog_language(catalog) == LANGUAGE_HIP ? OPTIMIZE_FULL : OPTIMIZE_DEFAULT;
    for (const Way *way = ways; way < ways + G_N_ELEMENTS(ways); way++) {
        for (const Program *program = link_programs; program->name; program++) {
            if (!applies(catalog, way, program->traits))
                continue;
            add_variant(catalog, &(LinkVariant){way, program, optimised});
            add_variant(catalog, &(LinkVariant){way, program, OPTIMIZE_OFF});
        }
    }
    return true;
}
