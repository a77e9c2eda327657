#include "suites/vector/type.h"

const char *vector_spelling(VectorType type, Language language)
{
    const ScalarInfo *info = &scalar_types[type.scalar];
    if (type.width == 1)
        return language == LANGUAGE_HIP ? info->hip : info->opencl;
    const char *stem = language == LANGUAGE_OPENCL ? info->opencl
                       : type.scalar == SCALAR_F16 ? info->hip
                                                   : info->hip_vector;
    g_autofree char *spelling = g_strdup_printf("%s%u", stem, type.width);
    return g_intern_string(spelling);
}

char *vector_text(VectorType type, const uint64_t *lanes)
{
    GString *text = g_string_new(type.width > 1 ? "(" : "");
    for (unsigned lane = 0; lane < type.width; lane++) {
        g_autofree char *value = scalar_exact_text(type.scalar, lanes[lane]);
        g_string_append_printf(text, "%s%s", lane ? ", " : "", value);
    }
    g_string_append(text, type.width > 1 ? ")" : "");
    return g_string_free(text, FALSE);
}

/* OpenCL C pads three lanes to four, and the layout of HIP's types has cases of its own. */
static bool moves_by_lanes(VectorType type, Language language)
{
    return language == LANGUAGE_HIP ? type.width > 1 && type.scalar != SCALAR_F16 : type.width == 3;
}

void vector_append_read(GString *source, const char *name, VectorType type, const char *array,
                        Language language)
{
    const char *spelling = vector_spelling(type, language);
    if (!moves_by_lanes(type, language)) {
        g_string_append_printf(source, "        %s %s = ((GLOBAL const %s *)(%s))[i];\n", spelling,
                               name, spelling, array);
        return;
    }
    g_string_append_printf(source, "        %s %s;\n", spelling, name);
    for (unsigned lane = 0; lane < type.width; lane++)
        g_string_append_printf(
            source, "        %s.%c = ((GLOBAL const %s *)(%s))[%u * i + %u];\n", name, "xyzw"[lane],
            vector_spelling((VectorType){type.scalar, 1}, language), array, type.width, lane);
}

void vector_append_write(GString *source, const char *name, VectorType type, const char *array,
                         Language language)
{
    if (!moves_by_lanes(type, language)) {
        g_string_append_printf(source, "        ((GLOBAL %s *)(%s))[i] = %s;\n",
                               vector_spelling(type, language), array, name);
        return;
    }
    for (unsigned lane = 0; lane < type.width; lane++)
        g_string_append_printf(source, "        ((GLOBAL %s *)(%s))[%u * i + %u] = %s.%c;\n",
                               vector_spelling((VectorType){type.scalar, 1}, language), array,
                               type.width, lane, name, "xyzw"[lane]);
}
