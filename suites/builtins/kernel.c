#include "suites/builtins/kernel.h"

#include "core/base/resource.h"
#include "suites/kit/values.h"

#include <string.h>

/* A slot holds the widest vector. The input has one for each scalar type and argument position, so
 * that the compiler knows neither the arguments nor that two are equal. */
enum { SLOT = 128, POSITIONS = 4, RETURNED = 1 };

char *calls_header(G_GNUC_UNUSED const Device *device)
{
    return g_strdup_printf("#define SLOT %d\n#define RETURNED %d\n%s", SLOT, RETURNED,
                           resource_text("suites/builtins/kernels/calls.cl"));
}

static void append_pointer(GString *call, const char *type, guint ordinal)
{
    g_autoptr(GString) cast = g_string_new(type);
    g_string_replace(cast, "generic ", "", 0);
    g_string_replace(cast, "local ", "LOCAL_POINTER ", 0);
    const char *memory = strstr(type, "constant ")  ? "constants"
                         : strstr(type, "local ")   ? "local_memory"
                         : strstr(type, "private ") ? "private_memory"
                                                    : "global_memory";
    g_string_append_printf(call, "(%s)(%s + %u * SLOT)", cast->str, memory, ordinal);
}

static char *call_of(const char *function, const char *parameter_list, Language language)
{
    GString *call = g_string_new(function);
    g_string_append_c(call, '(');
    g_auto(GStrv) parameters = g_strsplit(parameter_list, ", ", -1);
    for (guint i = 0, pointers = 0; parameters[i]; i++) {
        const char *type = parameters[i], *fixed = strchr(type, '=');
        g_string_append(call, i ? ", " : "");
        if (fixed) {
            g_string_append(call, fixed + 1);
        } else if (g_str_has_suffix(type, "*")) {
            append_pointer(call, type, pointers++);
        } else {
            ScalarType scalar;
            bool known = builtin_scalar_of(type, language, &scalar);
            g_assert(known && i < POSITIONS);
            g_string_append_printf(call, "ARGUMENT(%s, %d)", type, (int)(scalar * POSITIONS + i));
        }
    }
    g_string_append_c(call, ')');
    return g_string_free(call, FALSE);
}

static void append_statement(GString *source, const Overload *overload, guint index,
                             Language language)
{
    g_auto(GStrv) parts = g_strsplit_set(overload->prototype, "()", 3);
    g_auto(GStrv) head = g_strsplit(parts[0], " ", 2);
    g_autofree char *name = overload_name(overload);
    g_autofree char *call = call_of(head[1], parts[1], language);
    const char *result = head[0];
    g_string_append_printf(source, "#line 1 \"%s\"\n    ", name);
    if (g_str_equal(result, "void"))
        g_string_append_printf(source, "%s;", call);
    else if (g_str_equal(result, "bool"))
        g_string_append_printf(source, "RESULT(int, %u) = %s;", index, call);
    else if (language == LANGUAGE_OPENCL && !g_ascii_isdigit(result[strlen(result) - 1]))
        g_string_append_printf(source, "SCALAR_RESULT(%s, %u, %s)", result, index, call);
    else
        g_string_append_printf(source, "RESULT(%s, %u) = %s;", result, index, call);
    g_string_append_printf(source, " marks[%u] = RETURNED;\n", index);
}

char *calls_source(const char *kernel_name, const Overload *const *overloads, guint count,
                   Language language)
{
    if (!count)
        return g_strdup("");
    g_autoptr(GString) body = g_string_new(NULL);
    for (guint i = 0; i < count; i++)
        append_statement(body, overloads[i], i, language);
    bool local = strstr(body->str, "local_memory"), private = strstr(body->str, "private_memory");
    return g_strdup_printf("KERNEL void %s(PARAMETERS)\n{\n%s%s%s#line 1 \"end\"\n%s%s}\n",
                           kernel_name, local ? "    BEGIN(LOCAL_ARRAY, local_memory)\n" : "",
                           private ? "    BEGIN(, private_memory)\n" : "", body->str,
                           local ? "    END(local_memory, 2)\n" : "",
                           private ? "    END(private_memory, 3)\n" : "");
}

/* Argument n is n in every lane: ordered limits for clamp, and nothing that takes long. */
static void fill_slot(uint8_t *slot, ScalarType type, int value)
{
    for (size_t lane = 0; lane < SLOT / scalar_size(type); lane++)
        scalar_store(type, slot, lane, scalar_encode(type, value));
}

bool calls_launch(Test *t, Kernel *kernel, guint count)
{
    uint8_t arguments[SCALAR_COUNT][POSITIONS][SLOT], zeros[4 * SLOT] = {0};
    for (int type = 0; type < SCALAR_COUNT; type++)
        for (int position = 0; position < POSITIONS; position++)
            fill_slot(arguments[type][position], type, position + 1);
    Buffer *in = test_buffer_from(t, arguments, sizeof arguments);
    Buffer *constants = test_buffer_from(t, zeros, sizeof zeros);
    Buffer *memory = test_buffer_from(t, zeros, sizeof zeros);
    Buffer *out = test_buffer(t, (size_t)count * SLOT);
    Buffer *marks = test_buffer(t, count * sizeof(int32_t));
    int32_t *marked = test_alloc(t, count * sizeof *marked);
    test_launch(t, kernel, &(Launch){{1}, {1}, ARGS({marks}, {out}, {in}, {constants}, {memory})});
    int32_t *returned = test_alloc(t, count * sizeof *returned);
    for (guint i = 0; i < count; i++)
        returned[i] = RETURNED;
    return test_read(t, marks, 0, marked, count * sizeof *marked) &&
           values_hold(&(Expected){SCALAR_I32, count, returned}, marked);
}
