/* The symbols that a module leaves for others to define. */
#include "drivers/spirv/spirv.h"

#include <stdlib.h>
#include <string.h>

/* From the SPIR-V specification. */
enum { HEADER_WORDS = 5, OP_DECORATE = 71, LINKAGE_ATTRIBUTES = 41, LINKAGE_IMPORT = 1 };

void spirv_linkage(GBytes *module, GPtrArray *imports, GPtrArray *exports)
{
    size_t size;
    const uint32_t *words = g_bytes_get_data(module, &size);
    size_t count = size / sizeof *words;
    for (size_t at = HEADER_WORDS, length; at < count; at += length) {
        length = words[at] >> 16;
        if (length == 0 || length > count - at)
            return;
        /* OpDecorate, the target, the decoration, the name, the linkage type. */
        if ((words[at] & 0xffff) != OP_DECORATE || length < 5 ||
            words[at + 2] != LINKAGE_ATTRIBUTES)
            continue;
        g_autofree char *name =
            g_strndup((const char *)&words[at + 3], (length - 4) * sizeof *words);
        /* Built-in variables are written as imports, yet are part of the environment. */
        if (!g_str_has_prefix(name, "__spirv_BuiltIn"))
            g_ptr_array_add(words[at + length - 1] == LINKAGE_IMPORT ? imports : exports,
                            g_steal_pointer(&name));
    }
}

bool spirv_source_names(const char *source, const char *symbol)
{
    char *start = (char *)symbol;
    size_t length = g_str_has_prefix(symbol, "_Z") ? strtoul(symbol + 2, &start, 10) : SIZE_MAX;
    g_autofree char *escaped = g_regex_escape_string(start, (int)strnlen(start, length));
    g_autofree char *word = g_strdup_printf("\\b%s\\b", escaped);
    return g_regex_match_simple(word, source, G_REGEX_RAW, 0);
}

static char *list_of(const GPtrArray *names)
{
    GString *list = g_string_new(NULL);
    for (guint i = 0; i < names->len; i++)
        g_string_append_printf(list, "%s%s", i ? ", " : "", (const char *)names->pdata[i]);
    return g_string_free(list, FALSE);
}

void spirv_explain(const SpirvProgram *program, Problem *problem)
{
    if (!program || problem->blame != BLAME_RUNTIME ||
        program->invented->len + program->undefined->len == 0)
        return;
    g_autofree char *refusal = problem->message;
    bool invented = program->invented->len;
    g_autofree char *names = list_of(invented ? program->invented : program->undefined);
    problem->kind = invented ? KIND_TOOLCHAIN : KIND_LINK;
    problem->message =
        invented
            ? g_strdup_printf("the host's clang made the SPIR-V import %s, which the source "
                              "never names and no unit defines\n%s",
                              names, refusal)
            : g_strdup_printf("%s\nthe SPIR-V imports %s, which no unit defines", refusal, names);
}

bool spirv_check_resolved(const SpirvProgram *program, const char *call, Problem **problem)
{
    /* A mangled name may be an extension's built-in function, which the runtime does define. */
    for (guint i = 0; i < program->undefined->len; i++)
        if (!g_str_has_prefix(program->undefined->pdata[i], "_Z"))
            return problem_finding(
                problem, KIND_LINK,
                "%s succeeded, though the SPIR-V imports %s, which no unit defines", call,
                (const char *)program->undefined->pdata[i]);
    return true;
}
