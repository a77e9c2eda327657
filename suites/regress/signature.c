#include "suites/regress/case_file.h"

#include <string.h>

static bool mentions(const char *code, const char *expression)
{
    return g_regex_match_simple(expression, code, G_REGEX_RAW, 0);
}

/* All the units as one text, with spaces for comments. */
static char *code_of(const CaseFile *file)
{
    char *code = g_strjoinv("\n", file->units);
    for (char *at = code; *at; at++) {
        char *end = NULL;
        if (*at == '"') {
            while (at[1] && at[1] != '\n' && *++at != '"')
                at += *at == '\\' && at[1];
        } else if (at[0] == '/' && at[1] == '/') {
            end = strchrnul(at, '\n');
        } else if (at[0] == '/' && at[1] == '*') {
            end = strstr(at + 2, "*/");
            end = end ? end + 2 : strchr(at, '\0');
        }
        if (end)
            at = (char *)memset(at, ' ', end - at) + (end - at) - 1;
    }
    return code;
}

/* NULL unless the code has one definition with a plain list of parameters. */
static char **parameters_of(const char *code, const char *kernel)
{
    g_autofree char *expression =
        g_strdup_printf("\\bvoid\\s++%s\\s*+\\(([^()<>]*+)\\)\\s*+\\{", kernel);
    g_autoptr(GRegex) regex = g_regex_new(expression, G_REGEX_RAW, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    if (!g_regex_match(regex, code, 0, &match))
        return NULL;
    g_autofree char *list = g_strstrip(g_match_info_fetch(match, 1));
    if (g_match_info_next(match, NULL))
        return NULL;
    return g_strsplit(g_str_equal(list, "void") ? "" : list, ",", -1);
}

/* 0 unless the parameter is declared with a scalar type of the language itself. */
static size_t scalar_size(const char *parameter)
{
    static const struct {
        const char *words;
        size_t size;
    } types[] = {{"\\b(u?long|double)\\b", 8},
                 {"\\b(u?short|half)\\b", 2},
                 {"\\bu?char\\b", 1},
                 {"\\b(u?int|unsigned|float)\\b", 4}};
    for (size_t i = 0; i < G_N_ELEMENTS(types); i++)
        if (mentions(parameter, types[i].words))
            return types[i].size;
    return 0;
}

static bool check_parameter(char *parameter, const CaseArg *arg, const Node *node, GError **error)
{
    g_strstrip(parameter);
    bool pointer = strpbrk(parameter, "*[") != NULL;
    size_t size = scalar_size(parameter);
    if (pointer && mentions(parameter, "\\b(__)?local\\b"))
        return node_error(node, error,
                          "a case file cannot pass '%s'; declare the array in the kernel",
                          parameter);
    if (pointer)
        return arg->is_buffer ||
               node_error(node, error, "the parameter '%s' needs a buffer, not a scalar",
                          parameter);
    if (size && arg->is_buffer)
        return node_error(node, error, "the parameter '%s' needs a scalar, not a buffer",
                          parameter);
    bool is_float = mentions(parameter, "\\b(half|float|double)\\b");
    return !size || (size == element_size(arg->type) && is_float == element_is_float(arg->type)) ||
           node_error(node, error, "the parameter '%s' cannot take a scalar of type %s", parameter,
                      element_type_names[arg->type]);
}

static bool check_name(const CaseFile *file, const char *code, const Node *node, GError **error)
{
    if (!mentions(file->kernel, "^[A-Za-z_]\\w{0,254}$"))
        return node_error(node, error, "'%s' is not a kernel's name", file->kernel);
    g_autofree char *word = g_strdup_printf("\\b%s\\b", file->kernel);
    bool hidden =
        mentions(code, "##|#\\s*+include") || (file->options && strstr(file->options, "-D"));
    if (!hidden && !mentions(code, word))
        return node_error(node, error, "the source has no kernel '%s'", file->kernel);
    if (file->language == LANGUAGE_HIP && !mentions(code, "\\bextern\\s*+\"C\"") &&
        !g_str_has_prefix(file->kernel, "_Z"))
        return node_error(node, error,
                          "declare the kernel '%s' as extern \"C\", so that it keeps its name",
                          file->kernel);
    return true;
}

bool case_file_check_signature(const CaseFile *file, const Node *root, GError **error)
{
    g_autofree char *code = code_of(file);
    if (!check_name(file, code, node_get(root, "kernel"), error))
        return false;
    g_auto(GStrv) parameters = parameters_of(code, file->kernel);
    /* A macro may stand for any number of parameters. */
    bool macros =
        mentions(code, "#\\s*+(define|if)") || (file->options && strstr(file->options, "-D"));
    if (!parameters || macros || file->refusal != REFUSAL_NONE)
        return true;
    const Node *args = node_get(root, "args");
    if (g_strv_length(parameters) != file->arg_count)
        return node_error(args, error, "the kernel '%s' takes %u argument(s), but args lists %u",
                          file->kernel, g_strv_length(parameters), file->arg_count);
    for (guint i = 0; i < file->arg_count; i++)
        if (!check_parameter(parameters[i], &file->args[i], node_item(args, i), error))
            return false;
    return true;
}
