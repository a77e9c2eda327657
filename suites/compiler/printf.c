/* printf from a kernel. Each line is printed twice: with operands from a buffer, then as constants.
 */
#include "core/base/version.h"
#include "suites/compiler/compiler.h"

#include <inttypes.h>
#include <string.h>

enum { OPERANDS = 16 };

/* The buffer; every type from i8 up holds them, and floating ones take a quarter of each. */
static const int32_t operands[OPERANDS] = {42,  -7, 0,   127, -128, 65,  1, -1,
                                           100, 9,  -33, 10,  77,   -90, 5, 123};

/* In `arguments`, I(n) is operand n as an int, and F(n) a quarter of it as a float. */
typedef struct {
    const char *name, *format, *arguments, *printed;
    const char *requires;
} Line;

static const Line lines[] = {
    {"integers", "%d %i %u %x %X %o", "I(0), I(1), I(7), I(1), I(3), I(5)",
     "42 -7 4294967295 fffffff9 7F 101"},
    {"integer-flags", "[%5d] [%-5d] [%05d] [%+d] [% d] [%.3d] [%#x] [%#o]",
     "I(0), I(0), I(1), I(0), I(0), I(9), I(3), I(9)",
     "[   42] [42   ] [-0007] [+42] [ 42] [009] [0x7f] [011]"},
    {"short-integers", "%hd %hu", "(i16)I(4), (u16)I(7)", "-128 65535"},
    {"long-integers", "%ld %d %lu %lx",
     "I(1) * 10000000000L, I(0), (unsigned long)I(7), I(3) * 0x100000001UL",
     "-70000000000 42 18446744073709551615 7f0000007f", "int64"},
    {"floats", "%f %.2f %e %E %g", "F(0), F(1), F(3), F(6), F(8)",
     "10.500000 -1.75 3.175000e+01 2.500000E-01 25"},
    {"float-flags", "[%8.2f] [%-8.2f] [%08.2f] [%+.1f] [%.0f]", "F(0), F(0), F(1), F(0), F(8)",
     "[   10.50] [10.50   ] [-0001.75] [+10.5] [25]"},
    {"doubles", "%f %.10f", "I(0) + 4294967296.5, I(6) / 1024.0 + 1024",
     "4294967338.500000 1024.0009765625", "fp64"},
    {"text", "%s [%5s] [%-5s] %c 100%%", "\"word\", \"ab\", \"ab\", I(5)",
     "word [   ab] [ab   ] A 100%"},
    {"mixed", "%c %.2f %d %s %.2f %u %d %.2f %x %d %.2f %d",
     "I(5), F(1), I(4), \"-\", F(9), I(8), I(10), F(11), I(12), I(13), F(14), I(15)",
     "A -1.75 -128 - 2.25 100 -33 2.50 4d -90 1.25 123"},
};

static const unsigned vector_widths[] = {2, 3, 4, 8, 16};

/* The statements use I(n) and F(n). */
static char *kernel_source(const Case *self, const char *statements)
{
    GString *source = compiler_source_new(self);
    compiler_define(source, "F(n)", "((float)I(n) * 0.25f)");
    g_string_append(source,
                    "KERNEL void OWN(run)(GLOBAL const i32 *in)\n{\n    const i32 constants[] = {");
    for (int i = 0; i < OPERANDS; i++)
        g_string_append_printf(source, "%d, ", operands[i]);
    g_string_append(source, "};\n");
    for (int constant = 0; constant < 2; constant++) {
        compiler_define(source, "I(n)", "%s[n]", constant ? "constants" : "in");
        g_string_append(source, statements);
    }
    return g_string_free(g_string_append(source, "}\n"), FALSE);
}

static void expect_twice(Test *t, Kernel *kernel, const char *text)
{
    Buffer *in = test_buffer_from(t, operands, sizeof operands);
    expect_printed(t, kernel, &(Launch){.global = {1}, ARGS({in})},
                   test_format(t, "%s%s", text, text));
}

static char *line_source(const Case *self, G_GNUC_UNUSED const Device *device)
{
    const Line *line = self->data;
    g_autofree char *statement =
        g_strdup_printf("    printf(\"%s\\n\", %s);\n", line->format, line->arguments);
    return kernel_source(self, statement);
}

static void check_line(Test *t, Kernel *kernel)
{
    expect_twice(t, kernel, test_format(t, "%s\n", ((const Line *)test_data(t))->printed));
}

/* A scalar follows each vector, to show how much of the arguments the vector took. */
static char *vector_source(const Case *self, G_GNUC_UNUSED const Device *device)
{
    ScalarType type = *(const ScalarType *)self->data;
    const char *name = scalar_types[type].opencl;
    size_t size = scalar_size(type);
    const char *length = size == 1 ? "hh" : size == 2 ? "h" : size == 4 ? "hl" : "l";
    const char *conversion = scalar_is_float(type) ? "f" : scalar_is_signed(type) ? "d" : "u";
    g_autoptr(GString) statements = g_string_new(NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(vector_widths); i++) {
        unsigned width = vector_widths[i];
        g_string_append_printf(statements, "    printf(\"%%v%u%s%s %%d\\n\", (%s%u)(", width,
                               length, conversion, name, width);
        for (unsigned lane = 0; lane < width; lane++)
            g_string_append_printf(statements, "%s(%s)%c(%u)", lane ? ", " : "", name,
                                   scalar_is_float(type) ? 'F' : 'I', lane);
        g_string_append(statements, "), I(0));\n");
    }
    return kernel_source(self, statements->str);
}

static void check_vector(Test *t, Kernel *kernel)
{
    ScalarType type = *(const ScalarType *)test_data(t);
    g_autoptr(GString) text = g_string_new(NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(vector_widths); i++) {
        for (unsigned lane = 0; lane < vector_widths[i]; lane++) {
            int64_t value = operands[lane];
            g_string_append(text, lane ? "," : "");
            if (scalar_is_float(type))
                g_string_append_printf(text, "%f", (double)value / 4);
            else if (scalar_is_signed(type))
                g_string_append_printf(text, "%" PRId64, value);
            else
                g_string_append_printf(text, "%" PRIu64, scalar_load(type, &value, 0));
        }
        g_string_append_printf(text, " %d\n", operands[0]);
    }
    expect_twice(t, kernel, text->str);
}

static void run_printf(Test *t, void (*check)(Test *t, Kernel *kernel))
{
    Version version;
    const char *language = facts_get(test_device(t)->facts, "opencl_c");
    if (language && version_scan(language, &version) &&
        version_compare(&version, &(Version){{1, 2}, 2}) < 0)
        test_skip(t, "printf came with OpenCL C 1.2, and the target has %s", language);
    compiler_check_builds(t, check);
}

static void run_line(Test *t)
{
    run_printf(t, check_line);
}

static void run_vector(Test *t)
{
    run_printf(t, check_vector);
}

void compiler_add_printf(Catalog *catalog)
{
    static const Sharing line_sharing = {.source = line_source, .max_cases = G_N_ELEMENTS(lines)};
    static const Sharing vector_sharing = {.source = vector_source, .max_cases = SCALAR_COUNT};
    for (size_t i = 0; i < G_N_ELEMENTS(lines); i++) {
        const Case model = {.run = run_line,
                            .data = &lines[i],
                            .requires = lines[i].requires,
                            .needs = NEEDS_COMPILER,
                            .sharing = &line_sharing};
        catalog_add(catalog, &model, "compiler/printf/%s", lines[i].name);
    }
    for (int i = 0; catalog_language(catalog) == LANGUAGE_OPENCL && i < SCALAR_COUNT; i++) {
        ScalarType type = scalar_integers_first[i];
        const Case model = {.run = run_vector,
                            .data = catalog_copy(catalog, &type, sizeof type),
                            .requires = requirements_of(scalar_types[type].capability, NULL),
                            .needs = NEEDS_COMPILER,
                            .sharing = &vector_sharing};
        catalog_add(catalog, &model, "compiler/printf/vector-%s", scalar_names[type]);
    }
}
