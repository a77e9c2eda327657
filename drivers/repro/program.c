#include "drivers/repro/program.h"

#include "core/base/resource.h"

void repro_program_init(ReproProgram *program)
{
    program->templates = g_ptr_array_new();
    program->code = g_string_new(NULL);
    program->margin = "    ";
    program->libraries = g_string_new(NULL);
    program->files =
        g_hash_table_new_full(g_str_hash, g_str_equal, NULL, (GDestroyNotify)g_bytes_unref);
    program->driver->begin(program);
}

void repro_program_clear(ReproProgram *program)
{
    g_ptr_array_unref(program->templates);
    g_string_free(program->code, TRUE);
    g_string_free(program->libraries, TRUE);
    g_hash_table_unref(program->files);
}

static const char *interned(char *text)
{
    g_autofree char *own = text;
    return g_intern_string(own);
}

void repro_line(ReproProgram *program, const char *format, ...)
{
    g_string_append(program->code, program->margin);
    va_list args;
    va_start(args, format);
    g_string_append_vprintf(program->code, format, args);
    va_end(args);
    g_string_append_c(program->code, '\n');
}

const char *repro_add_file(ReproProgram *program, const char *stem, const char *suffix,
                           const void *bytes, size_t size)
{
    const char *name = interned(g_strconcat(stem, ".", suffix, NULL));
    for (unsigned number = 2; g_hash_table_contains(program->files, name); number++)
        name = interned(g_strdup_printf("%s%u.%s", stem, number, suffix));
    g_hash_table_insert(program->files, (char *)name, g_bytes_new(bytes, size));
    return name;
}

/* A question mark could start a trigraph. */
const char *repro_literal(const char *text)
{
    g_autofree char *escaped = g_strescape(text ? text : "", NULL);
    GString *literal = g_string_new(NULL);
    g_string_printf(literal, "\"%s\"", escaped);
    g_string_replace(literal, "?", "\\?", 0);
    return interned(g_string_free(literal, FALSE));
}

void repro_run_tool(ReproProgram *program, const char *tool, const char *command)
{
    g_autofree char *logged = g_strconcat(command, " >tool.log 2>&1", NULL);
    repro_line(program, "run_tool(\"%s\", %s);", tool, repro_literal(logged));
}

char **repro_units(const ReproBuild *build)
{
    Route route = build->options.route;
    if (route != ROUTE_DIRECT && route != ROUTE_BINARY && route != ROUTE_AHEAD_OF_TIME)
        return g_strdupv(build->units);
    char **units = g_new0(char *, 2);
    units[0] = g_strjoinv("\n", build->units);
    return units;
}

/* Adds each name in the code to the set, but for those in comments, strings and members. One that
 * is called is also added with its bracket. */
static void add_names(GHashTable *names, const char *code)
{
    g_autoptr(GRegex) token =
        g_regex_new("/\\*.*?\\*/|\"(?:[^\"\\\\]|\\\\.)*+\"|(?:\\.|->)\\w+|(\\w+)\\(?",
                    G_REGEX_DOTALL | G_REGEX_RAW, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    for (g_regex_match(token, code, 0, &match); g_match_info_matches(match);
         g_match_info_next(match, NULL))
        for (int group = 0; g_match_info_get_match_count(match) > 1 && group < 2; group++)
            g_hash_table_add(names, g_match_info_fetch(match, group));
}

/* A paragraph that defines functions, macros, types or variables stays only if one is named. */
static bool is_needed(const char *paragraph, GHashTable *names)
{
    g_autoptr(GRegex) definition =
        g_regex_new("^(?|static [^(=;{\\n]*?(\\w+\\()|#define "
                    "(\\w+)\\(|(?:typedef|static|\\}).*?(\\w+)(?:\\[\\w*\\])?;$)",
                    G_REGEX_MULTILINE, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    if (strstr(paragraph, "#include") || !g_regex_match(definition, paragraph, 0, &match))
        return true;
    for (; g_match_info_matches(match); g_match_info_next(match, NULL)) {
        g_autofree char *name = g_match_info_fetch(match, 1);
        if (g_hash_table_contains(names, name))
            return true;
    }
    return false;
}

static void prepend_template(GString *text, const char *path, GHashTable *names)
{
    g_auto(GStrv) paragraphs = g_strsplit(resource_text(path), "\n\n", -1);
    for (guint i = g_strv_length(paragraphs); i-- > 0;) {
        if (!is_needed(paragraphs[i], names))
            continue;
        add_names(names, paragraphs[i]);
        g_string_prepend(g_string_prepend(text, "\n\n"), g_strchomp(paragraphs[i]));
    }
}

char *repro_program_text(const ReproProgram *program, const char *declarations)
{
    GString *text = g_string_new(NULL);
    g_string_printf(text, "static void reproduce(void)\n{\n%s%s}\n\n%s", declarations,
                    program->code->str, resource_text("drivers/repro/main.c.in"));
    g_autoptr(GHashTable) names = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    add_names(names, text->str);
    prepend_template(text, "drivers/repro/checks.c.in", names);
    for (guint i = program->templates->len; i-- > 0;)
        prepend_template(text, program->templates->pdata[i], names);
    prepend_template(text, "drivers/repro/steps.c.in", names);
    prepend_template(text, "drivers/repro/common.c.in", names);
    if (program->driver->finish)
        program->driver->finish(program, text);
    return g_string_free(text, FALSE);
}
