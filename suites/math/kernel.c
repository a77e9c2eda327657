/* The source of an operation's kernel, in OpenCL C or HIP. */
#include "suites/math/math.h"

static const char operand_names[] = "abcd", result_names[] = "rs";

static const char *scalar_type(ScalarType type, Language language)
{
    return language == LANGUAGE_HIP ? scalar_types[type].hip : scalar_types[type].opencl;
}

static void append_type(GString *out, ScalarType type, unsigned width, Language language)
{
    g_string_append(out, scalar_type(type, language));
    if (width > 1)
        g_string_append_printf(out, "%u", width);
}

static void append_expanded(GString *out, const char *text, const MathOperation *operation,
                            Language language)
{
    for (; *text; text++) {
        if (*text != '$')
            g_string_append_c(out, *text);
        else if (*++text == 'T')
            append_type(out, operation->type, operation->width, language);
        else if (*text == 'f' && operation->type == SCALAR_F32)
            g_string_append_c(out, 'f');
        else if (*text == 'N' || (*text == 'n' && operation->width > 1))
            g_string_append_printf(out, "%u", operation->width);
    }
}

static void append_default_call(GString *out, const MathOperation *operation)
{
    g_string_append_printf(out, "%s(a", operation->function->name);
    for (unsigned i = 1; i < operation->operand_count; i++)
        g_string_append_printf(out, ", %c", operand_names[i]);
    g_string_append(out, operation->result_count > 1 ? ", &s)" : ")");
}

/* The element of an array that is this work-item's. */
static void append_element(GString *out, const char *array, unsigned number, ScalarType type,
                           unsigned width, Language language)
{
    if (width == 1) {
        g_string_append_printf(out, "%s%u[i]", array, number);
        return;
    }
    g_string_append_printf(out, "((GLOBAL %s%s%u *)%s%u)[i]", *array == 'i' ? "const " : "",
                           scalar_type(type, language), width, array, number);
}

/* Three lanes go one by one, so that a fault in vload3 is not held against every function. */
static void append_load(GString *out, const MathOperation *operation, unsigned i, Language language)
{
    const MathOperand *operand = &operation->operands[i];
    unsigned width = operand->span * operation->lanes;
    const char *letters = operation->function->operands;
    bool pointer = language == LANGUAGE_HIP && letters && letters[i] == 'T';
    g_string_append(out, pointer ? "    const " : "    ");
    append_type(out, operand->type, pointer || operand->shared ? 1 : width, language);
    g_string_append_printf(out, " %s%c = ", pointer ? "*" : "", operand_names[i]);
    if (pointer)
        g_string_append_printf(out, "in%u + %u * i", i, width);
    else if (operand->shared)
        g_string_append_printf(out, "in%u[%u * i]", i, width);
    else if (width == 3 && language == LANGUAGE_OPENCL)
        g_string_append_printf(out, "(%s3)(in%u[3 * i], in%u[3 * i + 1], in%u[3 * i + 2])",
                               scalar_type(operand->type, language), i, i, i);
    else
        append_element(out, "in", i, operand->type, width, language);
    g_string_append(out, ";\n");
}

static void append_store(GString *out, const MathOperation *operation, unsigned i,
                         Language language)
{
    unsigned width = operation->results[i].span * operation->lanes;
    if (width == 3 && language == LANGUAGE_OPENCL) {
        for (unsigned lane = 0; lane < 3; lane++)
            g_string_append_printf(out, "    out%u[3 * i + %u] = %c.s%u;\n", i, lane,
                                   result_names[i], lane);
        return;
    }
    g_string_append(out, "    ");
    append_element(out, "out", i, operation->results[i].type, width, language);
    g_string_append_printf(out, " = %c;\n", result_names[i]);
}

static void append_body(GString *out, const MathOperation *operation, const char *call,
                        Language language)
{
    for (unsigned i = 0; i < operation->operand_count; i++)
        append_load(out, operation, i, language);
    for (unsigned i = operation->result_count; i-- > 0;) {
        const MathOperand *result = &operation->results[i];
        g_string_append(out, "    ");
        append_type(out, result->type, result->span * operation->lanes, language);
        g_string_append_printf(out, " %c%s", result_names[i], i ? ";\n" : " = ");
    }
    if (call)
        append_expanded(out, call, operation, language);
    else
        append_default_call(out, operation);
    g_string_append(out, ";\n");
    for (unsigned i = 0; i < operation->result_count; i++)
        append_store(out, operation, i, language);
}

char *math_kernel_source(const MathOperation *operation, Language language, const char *kernel_name)
{
    const MathFunction *function = operation->function;
    const char *call = language == LANGUAGE_HIP ? function->hip : function->call;
    GString *out = g_string_new(function->preamble);
    g_string_append_printf(out, "\nKERNEL void %s(", kernel_name);
    for (unsigned i = 0; i < operation->result_count; i++)
        g_string_append_printf(out, "%sGLOBAL %s *out%u", i ? ", " : "",
                               scalar_type(operation->results[i].type, language), i);
    for (unsigned i = 0; i < operation->operand_count; i++)
        g_string_append_printf(out, ", GLOBAL const %s *in%u",
                               scalar_type(operation->operands[i].type, language), i);
    g_string_append(out, ")\n{\n    size_t i = GLOBAL_ID(0);\n");
    if (call && g_str_has_suffix(call, ";")) {
        g_string_append(out, "    ");
        append_expanded(out, call, operation, language);
        g_string_append_c(out, '\n');
    } else {
        append_body(out, operation, call, language);
    }
    g_string_append(out, "}\n");
    return g_string_free(out, FALSE);
}
