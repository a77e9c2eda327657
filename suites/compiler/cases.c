#include "core/base/pattern.h"
#include "core/base/resource.h"
#include "suites/compiler/compiler.h"
#include "suites/suites.h"

#include <string.h>

static char *identifier_of(const Case *self)
{
    return g_strdelimit(g_strdup(strchr(self->name, '/') + 1), "/-", '_');
}

/* The idioms are about the host's optimiser. In the other families it mostly makes SPIR-V that is
 * invalid, which would keep the kernel from the runtime's. */
static Optimization optimised(const Test *t)
{
    bool spirv = test_device(t)->driver->backend == BACKEND_LEVEL_ZERO;
    return spirv && !pattern_matches("compiler/idiom", test_case(t)->name) ? OPTIMIZE_DEFAULT
                                                                           : OPTIMIZE_FULL;
}

void compiler_check_builds(Test *t, void (*check)(Test *t, Kernel *kernel))
{
    const struct {
        Optimization optimization;
        const char *label;
    } builds[] = {{optimised(t), "optimised build"}, {OPTIMIZE_OFF, "unoptimised build"}};
    g_autofree char *identifier = identifier_of(test_case(t));
    const char *name = test_format(t, "%s_run", identifier);
    for (size_t i = 0; i < G_N_ELEMENTS(builds); i++) {
        test_part(t, builds[i].label);
        Kernel *kernel = test_kernel(t, test_build_shared_at(t, builds[i].optimization), name);
        if (test_can_launch(t))
            check(t, kernel);
    }
}

const char *compiler_file(const char *file)
{
    g_autofree char *path = g_strdup_printf("suites/compiler/kernels/%s.cl", file);
    return resource_text(path);
}

char *compiler_spirv_header(G_GNUC_UNUSED const Device *device)
{
    return g_strconcat("#define BUILT_BY_HOST_CLANG\n", compiler_file("common"), NULL);
}

char *compiler_header(const Device *device)
{
    return device->driver->backend == BACKEND_LEVEL_ZERO ? compiler_spirv_header(device)
                                                         : g_strdup(compiler_file("common"));
}

void compiler_define(GString *source, const char *name, const char *format, ...)
{
    g_string_append_printf(source, "#undef %.*s\n#define %s ", (int)strcspn(name, "("), name, name);
    va_list args;
    va_start(args, format);
    g_string_append_vprintf(source, format, args);
    va_end(args);
    g_string_append_c(source, '\n');
}

GString *compiler_source_new(const Case *self)
{
    g_autofree char *identifier = identifier_of(self);
    GString *source = g_string_new("\n");
    compiler_define(source, "OWN(name)", "%s_##name", identifier);
    return source;
}

void compiler_append_section(GString *source, const char *file, const char *macro, const char *name)
{
    static const char closing[] = "\n}\n";
    g_autofree char *any = g_strdup_printf("\n%s(", macro);
    g_autofree char *wanted = g_strdup_printf("%s%s)\n", any, name);
    const char *text = compiler_file(file);
    const char *function = strstr(text, wanted);
    const char *previous = g_strrstr_len(text, function - text, any);
    const char *start =
        previous ? strstr(previous, closing) + strlen(closing) : strstr(text, "\n\n");
    g_string_append_len(source, start, strstr(function, closing) + strlen(closing) - start);
}

const char *compiler_case_word(Catalog *catalog, const char *identifier)
{
    return catalog_keep(catalog, g_strdelimit(g_strdup(identifier), "_", '-'), g_free);
}

GRand *compiler_random(Test *t)
{
    return test_own(t, g_rand_new_with_seed(test_seed(t)), (GDestroyNotify)g_rand_free);
}

uint64_t compiler_random_bits(GRand *random)
{
    uint64_t high = g_rand_int(random);
    return high << 32 | g_rand_int(random);
}

bool compiler_add_cases(Catalog *catalog, G_GNUC_UNUSED GError **error)
{
    compiler_add_idioms(catalog);
    compiler_add_barriers(catalog);
    compiler_add_carry_chains(catalog);
    compiler_add_arguments(catalog);
    compiler_add_printf(catalog);
    compiler_add_everyday_kernels(catalog);
    return true;
}
