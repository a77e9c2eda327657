#include "judge/selector.h"

#include "core/base/pattern.h"

#include <string.h>

static const char special[] = "\\^$.|?*+()[]{}";

Expression *expression_new(const char *text, bool whole_name, GError **error)
{
    /* Alone first, so that the message quotes what the user wrote. */
    GRegex *regex =
        g_regex_new(text, whole_name ? 0 : G_REGEX_MULTILINE | G_REGEX_NEWLINE_ANYCRLF, 0, error);
    if (regex && whole_name) {
        g_regex_unref(regex);
        g_autofree char *whole = g_strdup_printf("(*LIMIT_MATCH=1000000)\\A(?:%s)\\z", text);
        regex = g_regex_new(whole, G_REGEX_DOTALL, 0, error);
    }
    if (!regex)
        return NULL;
    Expression *expression = g_new0(Expression, 1);
    expression->regex = regex;
    return expression;
}

void expression_free(Expression *expression)
{
    g_regex_unref(expression->regex);
    g_free(expression);
}

bool expression_matches(Expression *expression, const char *text, GError **error)
{
    g_autoptr(GError) cause = NULL;
    bool matched = !expression->ran_away &&
                   g_regex_match_full(expression->regex, text, -1, 0, 0, NULL, &cause);
    if (cause)
        expression->ran_away = true;
    else if (matched || !expression->ran_away)
        return matched;
    return error_set(error, "a regular expression ran away; avoid nested repeats such as (a+)+");
}

char *expression_escape(const char *text)
{
    GString *escaped = g_string_new(NULL);
    for (; *text; text++) {
        if (strchr(special, *text))
            g_string_append_c(escaped, '\\');
        g_string_append_c(escaped, *text);
    }
    return g_string_free(escaped, FALSE);
}

char *expression_literal(const char *expression)
{
    g_autoptr(GString) text = g_string_new(NULL);
    for (const char *at = expression; *at; at++) {
        if (at[0] == '\\' && (g_ascii_ispunct(at[1]) || at[1] == ' '))
            at++;
        else if (strchr(special, *at))
            return NULL;
        g_string_append_c(text, *at);
    }
    return g_strdup(text->str);
}

static char *glob_needle(const char *glob)
{
    const char *best = glob;
    size_t best_length = 0;
    for (const char *at = glob; *at; at += strspn(at, "*?")) {
        size_t length = strcspn(at, "*?");
        if (length > best_length) {
            best = at;
            best_length = length;
        }
        at += length;
    }
    return g_strndup(best, best_length);
}

/* Whether expression_needle understands all of it: no options, verbs, quoting, POSIX classes or
 * escapes that take an argument. */
static bool has_plain_syntax(const char *expression)
{
    for (const char *at = expression; *at; at++) {
        if (at[0] == '\\') {
            at++;
            if (g_ascii_isalnum(*at) && !strchr("dDwWsSbB", *at))
                return false;
        } else if (at[0] == '(' ? at[1] == '*' || (at[1] == '?' && at[2] != ':')
                                : at[0] == '[' && at[1] == ':') {
            return false;
        }
    }
    return true;
}

/* From '[' to its ']', in an expression that compiled. */
static const char *class_end(const char *at)
{
    at += at[1] == '^' ? 2 : 1;
    do
        at += *at == '\\' ? 2 : 1;
    while (*at && *at != ']');
    return at;
}

/* The longest run of plain characters that lies outside all groups and is not optional. */
static char *expression_needle(const char *expression)
{
    const char *best = expression;
    size_t best_length = 0;
    int depth = 0;
    bool counting = false; /* inside {2,3} */
    for (const char *at = has_plain_syntax(expression) ? expression : ""; *at; at++) {
        size_t run = strspn(at, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "_-/ :=<>");
        size_t required = run && at[run] && strchr("?*{", at[run]) ? run - 1 : run;
        if (depth == 0 && !counting && required > best_length) {
            best = at;
            best_length = required;
        }
        at += run;
        if (*at == '|' && depth == 0)
            return g_strdup("");
        depth += (*at == '(') - (*at == ')');
        counting = *at == '{' || (counting && *at != '}');
        at = *at == '[' ? class_end(at) : at + (*at == '\\');
        if (!*at)
            break;
    }
    return g_strndup(best, best_length);
}

static void selector_free(void *pointer)
{
    Selector *selector = pointer;
    g_free(selector->text);
    g_free(selector->literal);
    g_free(selector->needle);
    g_clear_pointer(&selector->glob, g_pattern_spec_free);
    g_clear_pointer(&selector->expression, expression_free);
    g_free(selector);
}

GPtrArray *selectors_new(void)
{
    return g_ptr_array_new_with_free_func(selector_free);
}

bool selectors_add(GPtrArray *selectors, const char *text, bool is_regex, guint line,
                   GError **error)
{
    Selector selector = {.line = line, .is_regex = is_regex};
    if (!is_regex && pattern_is_glob(text)) {
        selector.glob = g_pattern_spec_new(text);
        selector.needle = glob_needle(text);
    } else if (!(selector.literal = is_regex ? expression_literal(text) : g_strdup(text))) {
        if (!(selector.expression = expression_new(text, true, error)))
            return false;
        selector.needle = expression_needle(text);
    }
    selector.text = g_strdup(text);
    g_ptr_array_add(selectors, g_memdup2(&selector, sizeof selector));
    return true;
}

bool selector_matches(const Selector *selector, const char *name, GError **error)
{
    if (selector->literal)
        return g_str_equal(selector->literal, name) ||
               (!selector->is_regex && pattern_matches(selector->literal, name));
    if (!strstr(name, selector->needle))
        return false;
    return selector->glob ? g_pattern_spec_match_string(selector->glob, name)
                          : expression_matches(selector->expression, name, error);
}

/* The pairs of neighbouring bytes in a text, hashed into bits. A name that lacks one of a needle's
 * cannot hold it, and that is much quicker to see than by searching. */
typedef struct {
    guint64 words[4];
} Pairs;

static Pairs pairs_in(const char *text)
{
    Pairs pairs = {0};
    for (; text[0] && text[1]; text++) {
        guint8 bit = (guchar)text[0] * 37 + (guchar)text[1];
        pairs.words[bit / 64] |= G_GUINT64_CONSTANT(1) << bit % 64;
    }
    return pairs;
}

static bool has_pairs(const Pairs *pairs, const Pairs *needed)
{
    guint64 lacking = 0;
    for (size_t i = 0; i < G_N_ELEMENTS(pairs->words); i++)
        lacking |= needed->words[i] & ~pairs->words[i];
    return !lacking;
}

typedef struct {
    const Selector *selector;
    guint tag;
    Pairs needed;
} SelectorEntry;

struct SelectorIndex {
    GHashTable *literals; /* text -> GArray of SelectorEntry */
    GArray *others;       /* of SelectorEntry */
};

SelectorIndex *selector_index_new(void)
{
    SelectorIndex *index = g_new(SelectorIndex, 1);
    index->literals =
        g_hash_table_new_full(g_str_hash, g_str_equal, NULL, (GDestroyNotify)g_array_unref);
    index->others = g_array_new(FALSE, FALSE, sizeof(SelectorEntry));
    return index;
}

void selector_index_free(SelectorIndex *index)
{
    g_hash_table_unref(index->literals);
    g_array_unref(index->others);
    g_free(index);
}

void selector_index_add(SelectorIndex *index, const Selector *selector, guint tag)
{
    GArray *entries =
        selector->literal ? g_hash_table_lookup(index->literals, selector->literal) : index->others;
    if (!entries) {
        entries = g_array_new(FALSE, FALSE, sizeof(SelectorEntry));
        g_hash_table_insert(index->literals, selector->literal, entries);
    }
    SelectorEntry entry = {selector, tag, pairs_in(selector->needle ? selector->needle : "")};
    g_array_append_val(entries, entry);
}

static void collect(const GArray *entries, const char *name, const Pairs *pairs, GArray **tags,
                    GError **error)
{
    for (guint i = 0; entries && i < entries->len && !*error; i++) {
        const SelectorEntry *entry = &g_array_index(entries, SelectorEntry, i);
        if (!has_pairs(pairs, &entry->needed) ||
            (!selector_matches(entry->selector, name, error) && !*error))
            continue;
        if (!*tags)
            *tags = g_array_new(FALSE, FALSE, sizeof(guint));
        if (*error)
            g_array_set_size(*tags, 0);
        g_array_append_val(*tags, entry->tag);
    }
}

static int compare_tags(const void *a, const void *b)
{
    guint first = *(const guint *)a, second = *(const guint *)b;
    return (first > second) - (first < second);
}

GArray *selector_index_find(const SelectorIndex *index, const char *name, GError **error)
{
    GArray *tags = NULL;
    Pairs pairs = pairs_in(name);
    g_autofree char *prefix = g_strdup(name);
    for (size_t length = strlen(name); length > 0; length--) {
        if (name[length] && name[length] != '/' && name[length - 1] != '/')
            continue;
        prefix[length] = '\0';
        collect(g_hash_table_lookup(index->literals, prefix), name, &pairs, &tags, error);
    }
    collect(index->others, name, &pairs, &tags, error);
    if (!tags)
        return NULL;
    g_array_sort(tags, compare_tags);
    guint count = 1;
    for (guint i = 1; i < tags->len; i++)
        if (g_array_index(tags, guint, i) != g_array_index(tags, guint, count - 1))
            g_array_index(tags, guint, count++) = g_array_index(tags, guint, i);
    return g_array_set_size(tags, count);
}
