#include "suites/regress/case_file.h"

#include <string.h>

static bool mentions(const char *code, const char *expression)
{
    return g_regex_match_simple(expression, code, G_REGEX_RAW, 0);
}

/* Just past the parenthesis that closes the first one. */
static char *end_of_attribute(char *at)
{
    for (int depth = 0; *at; at++) {
        depth += (*at == '(') - (*at == ')');
        if (*at == ')' && depth == 0)
            return at + 1;
    }
    return at;
}

/* All the units as one text, with spaces for comments and attributes. */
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
        } else if (strncmp(at, "__attribute__", strlen("__attribute__")) == 0) {
            end = end_of_attribute(at);
            g_autofree char *attribute = g_strndup(at, end - at);
            if (mentions(attribute, "vector|mode")) { /* these change a type's size */
                at = end - 1;
                continue;
            }
        }
        if (end)
            at = (char *)memset(at, ' ', end - at) + (end - at) - 1;
    }
    return code;
}

/* The names that the code or the options define as macros. */
static GHashTable *macros_of(const char *code, const char *options)
{
    GHashTable *macros = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autofree char *both = g_strjoin("\n", code, options, NULL);
    g_autoptr(GRegex) regex =
        g_regex_new("(?:#[ \\t]*+define|-D)[ \\t]*+(\\w++)", G_REGEX_RAW, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    for (g_regex_match(regex, both, 0, &match); g_match_info_matches(match);
         g_match_info_next(match, NULL))
        g_hash_table_add(macros, g_match_info_fetch(match, 1));
    return macros;
}

/* A macro may stand for any number of parameters. */
static bool uses_macros(const char *list, const char *code, const char *options)
{
    g_autoptr(GHashTable) macros = macros_of(code, options);
    g_auto(GStrv) words = g_strsplit_set(list, " \t\r\n,*&[]", -1);
    for (size_t i = 0; words[i]; i++)
        if (g_hash_table_contains(macros, words[i]))
            return true;
    return false;
}

/* Sets parameter_list and kernel_unit, if the code has one definition with a plain list. */
static void find_parameter_list(const char *code, CaseFile *file)
{
    g_autofree char *expression = g_strdup_printf(
        "\\bvoid\\s++(?:__\\w++\\s*+(?:\\([^()]*+\\)\\s*+)?){0,4}%s\\s*+\\(([^()<>]*+)\\)\\s*+\\{",
        file->kernel);
    g_autoptr(GRegex) regex = g_regex_new(expression, G_REGEX_RAW, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    if (!g_regex_match(regex, code, 0, &match))
        return;
    g_autofree char *list = g_strstrip(g_match_info_fetch(match, 1));
    int offset;
    g_match_info_fetch_pos(match, 1, &offset, NULL);
    if (g_match_info_next(match, NULL))
        return;
    file->parameter_list = g_steal_pointer(&list);
    for (size_t end = strlen(file->units[0]); end < (size_t)offset;)
        end += strlen("\n") + strlen(file->units[++file->kernel_unit]);
}

/* NULL unless the text shows each of them. */
static char **parameters_of(const char *code, const CaseFile *file)
{
    const char *list = file->parameter_list;
    if (!list || strchr(list, '#') || uses_macros(list, code, file->options))
        return NULL;
    return g_strsplit(g_str_equal(list, "void") ? "" : list, ",", -1);
}

/* 0 unless the parameter is declared with a scalar type of the language itself. Any other word, as
 * in `unsigned __int128`, leaves the size to the compiler. */
static size_t size_of_parameter(const char *parameter)
{
    static const struct {
        const char *words;
        size_t size;
    } types[] = {{"\\b(u?long|double)\\b", 8},
                 {"\\b(u?short|half)\\b", 2},
                 {"\\bu?char\\b", 1},
                 {"\\b(u?int|unsigned|float)\\b", 4}};
    if (!mentions(parameter, "^((const|volatile|(__)?private|(un)?signed|u?(char|short|int|long)|"
                             "half|float|double)\\b\\s*+)++\\w*+$") ||
        mentions(parameter, "\\blong\\s++double\\b"))
        return 0;
    for (size_t i = 0; i < G_N_ELEMENTS(types); i++)
        if (mentions(parameter, types[i].words))
            return types[i].size;
    return 0;
}

static bool check_parameter(char *parameter, const CaseArg *arg, const Node *node, GError **error)
{
    g_strstrip(parameter);
    bool pointer = strpbrk(parameter, "*[") != NULL;
    size_t size = size_of_parameter(parameter);
    if (pointer && mentions(parameter, "\\b(__)?local\\b"))
        return node_error(node, error,
                          "a case file cannot pass '%s'; declare the array in the kernel",
                          parameter);
    if (pointer)
        return arg->is_buffer ||
               node_error(node, error, "the parameter '%s' needs a buffer, not a scalar",
                          parameter);
    if (mentions(parameter,
                 "\\b(u?(char|short|int|long|longlong)|half|float|double)(2|3|4|8|16)\\s+\\w"))
        return node_error(node, error,
                          "a case file cannot pass the vector '%s' by value; load it from a buffer",
                          parameter);
    if (size && arg->is_buffer)
        return node_error(node, error, "the parameter '%s' needs a scalar, not a buffer",
                          parameter);
    bool is_float = mentions(parameter, "\\b(half|float|double)\\b");
    return !size || (size == scalar_size(arg->type) && is_float == scalar_is_float(arg->type)) ||
           node_error(node, error, "the parameter '%s' cannot take a scalar of type %s", parameter,
                      scalar_names[arg->type]);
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

bool case_file_check_signature(CaseFile *file, const Node *root, GError **error)
{
    g_autofree char *code = code_of(file);
    if (!check_name(file, code, node_get(root, "kernel"), error))
        return false;
    g_autofree char *all = g_strjoin("\n", code, file->options, NULL);
    file->needs_dynamic_shared_memory =
        file->language == LANGUAGE_HIP &&
        mentions(all, "\\bextern\\b[^;{}\"]{0,200}\\b__shared__\\b|\\b__shared__\\s++extern\\b|"
                      "\\bHIP_DYNAMIC_SHARED\\b");
    find_parameter_list(code, file);
    g_auto(GStrv) parameters = parameters_of(code, file);
    if (!parameters || file->refusal != REFUSAL_NONE)
        return true;
    const Node *args = node_get(root, "args");
    if (g_strv_length(parameters) != file->arg_count)
        return node_error(args, error, "the kernel '%s' takes %u argument(s), but args lists %u",
                          file->kernel, g_strv_length(parameters), file->arg_count);
    file->signature_checked = true;
    for (guint i = 0; i < file->arg_count; i++) {
        if (!check_parameter(parameters[i], &file->args[i], node_item(args, i), error))
            return false;
        if (!strpbrk(parameters[i], "*[") && !size_of_parameter(parameters[i]))
            file->signature_checked = false;
    }
    return true;
}
