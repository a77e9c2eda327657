#include "judge/foreign/routine.h"

#include "judge/signature.h"

#include <string.h>

enum { MOST_LINES = 50000 };

struct Routine {
    GHashTable *unsummarised; /* line -> case name; a run with no failure never pays for these */
    GHashTable *summaries;    /* as checksums */
    GHashTable *shapes;       /* each line so far without its digits, to learn just one of a kind */
};

Routine *routine_new(void)
{
    Routine *routine = g_new(Routine, 1);
    *routine = (Routine){g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free),
                         g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
                         g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL)};
    return routine;
}

void routine_free(Routine *routine)
{
    g_hash_table_unref(routine->unsummarised);
    g_hash_table_unref(routine->summaries);
    g_hash_table_unref(routine->shapes);
    g_free(routine);
}

static bool is_full(const Routine *routine)
{
    return g_hash_table_size(routine->shapes) >= MOST_LINES;
}

static char *shape_of(const char *line)
{
    char *shape = g_malloc(strlen(line) + 1), *end = shape;
    for (; *line; line++)
        if (!g_ascii_isdigit(*line))
            *end++ = *line;
    *end = '\0';
    return shape;
}

void routine_learn(Routine *routine, const char *log, const char *case_name)
{
    if (!*log || is_full(routine))
        return;
    g_autoptr(GPtrArray) lines = lines_of(log);
    for (guint i = 0; i < lines->len && !is_full(routine); i++)
        if (g_hash_table_add(routine->shapes, shape_of(lines->pdata[i])))
            g_hash_table_insert(routine->unsummarised, g_steal_pointer(&lines->pdata[i]),
                                g_strdup(case_name));
}

static char *summary_checksum(const char *line, const char *case_name)
{
    enum { DIGITS = 16 };
    g_autofree char *summary = line_summary(line, case_name);
    g_autofree char *checksum = g_compute_checksum_for_string(G_CHECKSUM_SHA256, summary, -1);
    return g_strndup(checksum, DIGITS);
}

/* What follows a logger's prefix is all that fault_lines_in keeps of a line. The checksums that are
 * new are added to `news`, which may be NULL. */
static void summarise(Routine *routine, json_t *news)
{
    GHashTableIter iterator;
    g_hash_table_iter_init(&iterator, routine->unsummarised);
    for (void *line, *name; g_hash_table_iter_next(&iterator, &line, &name);) {
        for (const char *part = line; part; part = (part = strstr(part, "] ")) ? part + 2 : NULL) {
            char *checksum = summary_checksum(part, name);
            if (g_hash_table_add(routine->summaries, checksum) && news)
                json_array_append_new(news, json_string(checksum));
        }
    }
    g_hash_table_remove_all(routine->unsummarised);
}

json_t *routine_learn_for_later(Routine *routine, const char *log, const char *case_name)
{
    g_autoptr(json_t) news = json_array();
    routine_learn(routine, log, case_name);
    summarise(routine, news);
    return json_array_size(news) ? g_steal_pointer(&news) : NULL;
}

void routine_recall(Routine *routine, const json_t *checksums)
{
    g_autofree char **texts = json_to_strv(checksums);
    for (size_t i = 0; texts[i]; i++)
        g_hash_table_add(routine->summaries, texts[i]);
}

bool routine_has(Routine *routine, const char *line, const char *case_name)
{
    if (!routine)
        return false;
    summarise(routine, NULL);
    g_autofree char *checksum = summary_checksum(line, case_name);
    return g_hash_table_contains(routine->summaries, checksum);
}
