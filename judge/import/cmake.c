/* chipStar's older lists: list(APPEND CPU_POCL_FAILED_TESTS "name") # reason */
#include "judge/import/importer.h"

#include <string.h>

typedef struct {
    char *text;
    guint line;
    char *comment; /* at the end of its line, or NULL */
} Word;

typedef struct {
    Importer *importer;
    const char *at;
    guint line;
    GRegex *list_name;
    guint open_conditions;
    bool noted_serial;
} Scanner;

static void word_free(void *pointer)
{
    Word *word = pointer;
    g_free(word->text);
    g_free(word->comment);
    g_free(word);
}

static void advance(Scanner *scanner, size_t count)
{
    for (; count > 0 && *scanner->at; count--)
        scanner->line += *scanner->at++ == '\n';
}

/* Reads [[text]] or [=[text]=]; NULL if none starts here. One with no end takes the rest. */
static char *read_bracket(Scanner *scanner)
{
    size_t equals = scanner->at[0] == '[' ? strspn(scanner->at + 1, "=") : 0;
    if (scanner->at[0] != '[' || scanner->at[equals + 1] != '[')
        return NULL;
    g_autofree char *closer = g_strdup_printf("]%.*s]", (int)equals, scanner->at + 1);
    const char *start = scanner->at + equals + 2, *end = strstr(start, closer);
    size_t length = end ? (size_t)(end - start) : strlen(start);
    advance(scanner, length + 2 * (equals + 2));
    return g_strndup(start, length);
}

/* Gives a comment to the words on its line. */
static void skip_blanks(Scanner *scanner, GPtrArray *words, const char *blanks)
{
    for (advance(scanner, strspn(scanner->at, blanks)); *scanner->at == '#';
         advance(scanner, strspn(scanner->at, blanks))) {
        scanner->at++;
        g_autofree char *block = read_bracket(scanner);
        size_t length = block ? 0 : strcspn(scanner->at, "\r\n");
        for (guint i = words && !block ? words->len : 0; i-- > 0;) {
            Word *word = words->pdata[i];
            if (word->line != scanner->line || word->comment)
                break;
            word->comment = g_strndup(scanner->at, MIN(length, 1000));
        }
        advance(scanner, length);
    }
}

static char *read_word(Scanner *scanner)
{
    char *bracket = read_bracket(scanner);
    if (bracket)
        return bracket;
    GString *text = g_string_new(NULL);
    bool quoted = *scanner->at == '"';
    advance(scanner, quoted);
    while (*scanner->at && !strchr(quoted ? "\"" : " \t\r\n()#\"", *scanner->at)) {
        advance(scanner, scanner->at[0] == '\\' && scanner->at[1]);
        g_string_append_c(text, *scanner->at);
        advance(scanner, 1);
    }
    advance(scanner, quoted);
    return g_string_free(text, FALSE);
}

/* From just after the opening parenthesis to the end of the command's last line. */
static bool read_words(Scanner *scanner, GPtrArray *words)
{
    for (guint depth = 1; depth > 0;) {
        skip_blanks(scanner, words, " \t\r\n");
        if (!*scanner->at)
            return false;
        if (strchr("()", *scanner->at)) {
            depth += *scanner->at++ == '(' ? 1 : -1;
            continue;
        }
        Word *word = g_new0(Word, 1);
        word->line = scanner->line;
        word->text = read_word(scanner);
        g_ptr_array_add(words, word);
    }
    skip_blanks(scanner, words, " \t");
    return true;
}

/* NULL if the variable is none of the lists of failing tests. */
static json_t *list_scope(const Scanner *scanner, const char *variable)
{
    if (g_str_equal(variable, "FAILING_FOR_ALL"))
        return json_object();
    g_autoptr(GMatchInfo) match = NULL;
    if (!g_regex_match(scanner->list_name, variable, 0, &match))
        return NULL;
    g_autofree char *device = g_match_info_fetch(match, 1);
    g_autofree char *api = g_match_info_fetch(match, 2);
    g_autofree char *mode = g_match_info_fetch(match, 3);
    bool pocl = g_str_equal(api, "POCL");
    json_t *scope = chipstar_scope(api, pocl ? "POCL" : device);
    if (pocl)
        scope_require(scope, "device_type", json_string(device[0] == 'C' ? "cpu" : "gpu"));
    if (device[0] == 'I' || device[0] == 'D')
        scope_require(scope, "gpu_type", json_string(device[0] == 'I' ? "integrated" : "discrete"));
    if (mode && g_str_has_suffix(mode, "CL"))
        scope_require(scope, "command_lists",
                      json_string(mode[0] == 'R' ? "regular" : "immediate"));
    return scope;
}

static void read_entry(Scanner *scanner, const char *variable, json_t *scope, const Word *word)
{
    Importer *importer = scanner->importer;
    const char *name = word->text, *reference = strstr(name, "${");
    bool is_one_reference = reference == name && strchr(name, '}') == name + strlen(name) - 1;
    if (!name[strspn(name, " \t")] || is_one_reference)
        return;
    if (g_str_equal(variable, "NON_PARALLEL_TESTS")) {
        if (!scanner->noted_serial)
            import_warn(importer, word->line,
                        "NON_PARALLEL_TESTS excludes no test, and is left out");
        scanner->noted_serial = true;
    } else if (!scope) {
        import_warn(importer, word->line, "'%s' is not imported: %s is no known list of failures",
                    name, variable);
    } else if (reference) {
        import_warn(importer, word->line, "'%s' is not imported: it depends on a variable", name);
    } else {
        if (scanner->open_conditions)
            import_warn(importer, word->line, "'%s' is imported without the if() around it", name);
        g_autofree char *reason = word->comment ? g_utf8_make_valid(word->comment, -1) : NULL;
        g_auto(GStrv) names = g_strsplit(name, ";", -1);
        for (size_t i = 0; names[i]; i++)
            import_entry(importer, word->line, names[i], NAME_AT_END, scope, reason);
    }
}

static void read_command(Scanner *scanner, const char *command, const GPtrArray *words)
{
    Word **word = (Word **)words->pdata;
    bool is_list = g_ascii_strcasecmp(command, "list") == 0;
    if (g_ascii_strcasecmp(command, "if") == 0)
        scanner->open_conditions++;
    else if (g_ascii_strcasecmp(command, "endif") == 0 && scanner->open_conditions)
        scanner->open_conditions--;
    if (words->len < 2 || (!is_list && g_ascii_strcasecmp(command, "set") != 0))
        return;
    const char *variable = word[is_list]->text;
    g_autoptr(json_t) scope = list_scope(scanner, variable);
    if (is_list && !g_str_equal(word[0]->text, "APPEND") &&
        !g_str_equal(word[0]->text, "PREPEND")) {
        if (scope)
            import_warn(scanner->importer, word[0]->line, "list(%s) is not carried over",
                        word[0]->text);
        return;
    }
    for (guint i = 1 + is_list; (scope || is_list || strstr(variable, "FAIL")) && i < words->len;
         i++)
        read_entry(scanner, variable, scope, word[i]);
}

bool import_cmake(Importer *importer, const char *text, GError **error)
{
    g_autoptr(GRegex) list_name = g_regex_new(
        "^(CPU|[ID]?GPU)_(OPENCL|POCL|LEVEL0)(?:_(BASE|RCL|ICL))?(?:_FAILED)?_TESTS$", 0, 0, NULL);
    Scanner scanner = {importer, text, 1, list_name};
    for (skip_blanks(&scanner, NULL, " \t\r\n"); *scanner.at;
         skip_blanks(&scanner, NULL, " \t\r\n")) {
        guint line = scanner.line;
        size_t length = strspn(scanner.at, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "_");
        g_autofree char *command = g_strndup(scanner.at, length);
        scanner.at += length + strspn(scanner.at + length, " \t");
        if (!length || *scanner.at++ != '(')
            return error_set(error, "%s:%u: this is no CMake command", importer->path, line);
        g_autoptr(GPtrArray) words = g_ptr_array_new_with_free_func(word_free);
        if (!read_words(&scanner, words))
            return error_set(error, "%s:%u: this command has no closing parenthesis or quote",
                             importer->path, line);
        read_command(&scanner, command, words);
    }
    return true;
}
