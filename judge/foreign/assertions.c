/* An assertion is known by its source text, without its place or the values that it saw:
 *
 *     t.cc:4: Failure
 *     Expected equality of these values:
 *       flags                                  ->   flags == 0
 *         Which is: 1
 *       0
 */
#include "judge/foreign/assertions.h"

#include "judge/signature.h"

#include <string.h>

typedef enum {
    COLOUR,
    PLACE,
    GOOGLETEST_HEAD,
    GOOGLETEST_XML_HEAD,
    GOOGLETEST_VALUES,
    CATCH2_HEAD,
    CATCH2_MACRO,
    CATCH2_TAIL,
    C_ASSERT,
    FAILURE_LINE,
    BOILERPLATE,
    PATTERN_COUNT,
} AssertionPattern;

static const char *const pattern_sources[PATTERN_COUNT] = {
    [COLOUR] = "(?:\\x1b|\\[NON-XML-CHAR-0x1B\\])\\[[\\d;]*m|\\r",
    [PLACE] = "[\\w.+-]\\.\\w+:\\d+",
    [GOOGLETEST_HEAD] = "(?::\\d+|unknown file): Failure$",
    [GOOGLETEST_XML_HEAD] = "^(?:[^\\s:][^:]*\\.\\w+:\\d+|unknown file)$",
    [GOOGLETEST_VALUES] = ", actual: .*| is \\S+, (?:which exceeds|where).*| evaluates to .*",
    [CATCH2_HEAD] = "(?:^\\s*|:\\d+: )FAILED:$",
    [CATCH2_MACRO] = "^  \\w+\\( ",
    [CATCH2_TAIL] = "^at .+:\\d+$",
    [C_ASSERT] = "Assertion [`'\"].*['\"] failed",
    [FAILURE_LINE] = ("\\bFAIL(?:ED|URE)?\\b|(?i:\\bassert(?:ion)? ?(?:.* )?failed|AssertionError|"
                      "(?:^\\s*|:\\d+: )(?:fatal error|error|fatal) ?:)|ERROR: \\w+Sanitizer"),
    [BOILERPLATE] = /* GoogleTest */
    ("^\\[[ =A-Z-]{10}\\]|^Running main\\(\\) from|^Note: (?:Google Test|Randomizing)|"
     "YOU HAVE \\d+ DISABLED|^Expected equality of these values:$|"
     /* Catch2 */
     " is a Catch2? v|^Run with -\\? for|^(?:test cases|assertions|Filters|Randomness seeded to):|"
     "FAILED - but was ok|"
     /* lit */
     "^(?:Script:|Command Output \\(|Exit Code:|: 'RUN|note: command had no|# command )|"
     "error: command failed with exit status|"
     /* Totals and bare verdicts */
     "(?i:^[\\W\\d]*(?:(?:some|the|all|tests?|result|status|total|skipped|pass(?:ed)?|"
     "fail(?:ed|ures?)?|errors?|out|of)(?:[\\W\\d]++|$))+$)")};

static void *compile_patterns(G_GNUC_UNUSED void *nothing)
{
    static GRegex *compiled[PATTERN_COUNT];
    for (int i = 0; i < PATTERN_COUNT; i++)
        compiled[i] = g_regex_new(pattern_sources[i], G_REGEX_RAW, 0, NULL);
    return compiled;
}

static const GRegex *pattern(AssertionPattern which)
{
    static GOnce once = G_ONCE_INIT;
    return ((GRegex **)g_once(&once, compile_patterns, NULL))[which];
}

static bool matches(AssertionPattern which, const char *line)
{
    return g_regex_match(pattern(which), line, 0, NULL);
}

static char *without(AssertionPattern which, const char *line)
{
    return g_regex_replace_literal(pattern(which), line, -1, 0, "", 0, NULL);
}

/* The line from where the pattern first matches, with the length of the match; or NULL. */
static const char *find(AssertionPattern which, const char *line, int *length)
{
    g_autoptr(GMatchInfo) match = NULL;
    int start, end;
    if (!g_regex_match(pattern(which), line, 0, &match) ||
        !g_match_info_fetch_pos(match, 0, &start, &end))
        return NULL;
    *length = end - start;
    return line + start;
}

/* Without colours, and short enough that no pattern is slow on it. */
static char *plain_line(const char *line)
{
    enum { LONGEST = 1000 };
    g_autofree char *start = g_strndup(line, MIN(strlen(line), LONGEST));
    g_autofree char *plain = without(COLOUR, start);
    return g_strchomp(g_utf8_make_valid(plain, -1));
}

bool line_is_boilerplate(const char *line)
{
    g_autofree char *plain = plain_line(line);
    return matches(BOILERPLATE, plain);
}

bool googletest_is_unfinished(const char *log)
{
    const char *start = g_strrstr(log, "Global test environment set-up.");
    return start && !strstr(start, "Global test environment tear-down") &&
           !strstr(log, "test output was removed since it exceeds the threshold");
}

typedef struct {
    TestOutput output;
    const char *case_name;
    GPtrArray *lines;         /* as plain_line leaves them */
    guint next;               /* the first line that is not yet read */
    bool from_xml;            /* GoogleTest's XML, in which a failure runs up to the next */
    const char *test;         /* the framework's test that is running, or NULL */
    GString *source, *remark; /* of the assertion that is being read */
    GHashTable *indices;      /* its text and place -> an assertion's index + 1 */
    GHashTable *places;       /* its text -> in how many places it has failed */
} AssertionParser;

static const char *peek(const AssertionParser *parser)
{
    return parser->next < parser->lines->len ? parser->lines->pdata[parser->next] : "";
}

static const char *take(AssertionParser *parser)
{
    const char *line = peek(parser);
    parser->next += parser->next < parser->lines->len;
    return line;
}

static bool next_starts(const AssertionParser *parser, const char *start)
{
    return g_str_has_prefix(peek(parser), start);
}

static void append(GString *text, const char *separator, const char *part)
{
    part += strspn(part, " ");
    if (*part)
        g_string_append_printf(text, "%s%s", text->len ? separator : "", part);
}

static bool is_googletest_head(const AssertionParser *parser, const char *line)
{
    return matches(parser->from_xml ? GOOGLETEST_XML_HEAD : GOOGLETEST_HEAD, line);
}

static void read_equality(AssertionParser *parser)
{
    for (int operands = 0; operands < 2 && next_starts(parser, "  ");) {
        const char *line = take(parser);
        if (!g_str_has_prefix(line, "    ")) {
            append(parser->source, " == ", line);
            operands++;
        }
    }
}

static void read_googletest(AssertionParser *parser)
{
    const char *first = take(parser);
    if (g_str_equal(first, "Expected equality of these values:")) {
        read_equality(parser);
    } else if (g_str_has_prefix(first, "Value of: ")) {
        append(parser->source, "", first);
        if (next_starts(parser, "  Actual: "))
            take(parser);
        if (next_starts(parser, "Expected: "))
            append(parser->remark, "", take(parser));
    } else if (g_str_equal(first, "Failed")) {
        append(parser->source, "", first);
        if (!is_googletest_head(parser, peek(parser)) && !matches(BOILERPLATE, peek(parser)))
            append(parser->remark, "", take(parser));
    } else {
        g_autofree char *text = without(GOOGLETEST_VALUES, first);
        append(g_str_equal(text, first) ? parser->remark : parser->source, "", text);
        if (next_starts(parser, "    Function call: "))
            append(parser->remark, " ", take(parser));
    }
    while (parser->from_xml
               ? parser->next < parser->lines->len && !is_googletest_head(parser, peek(parser))
               : next_starts(parser, "  "))
        take(parser);
}

/* Returns the place that the JUnit reporter puts last, or NULL. */
static const char *read_catch2(AssertionParser *parser)
{
    if (matches(CATCH2_MACRO, peek(parser)))
        while (next_starts(parser, "  "))
            append(parser->source, " ", take(parser));
    /* An expression says it all, unless it threw; what follows it are values and INFO()s. */
    bool wants_remark = !parser->source->len;
    while (*peek(parser) && !matches(CATCH2_HEAD, peek(parser))) {
        const char *line = take(parser);
        if (matches(CATCH2_TAIL, line))
            return line;
        if (g_str_has_prefix(line, "due to "))
            wants_remark = true;
        else if (wants_remark && !g_str_has_prefix(line, "explicitly with") &&
                 !strstr(line, "{Unknown expression after"))
            append(parser->remark, " ", line);
    }
    return NULL;
}

static void read_line(AssertionParser *parser, const char *line)
{
    int length;
    const char *assertion = find(C_ASSERT, line, &length);
    if (assertion) {
        g_string_append_len(parser->source, assertion, length);
        return;
    }
    const char *place = find(PLACE, line, &length);
    const char *rest = place ? place + length + strspn(place + length, G_CSET_DIGITS ": ") : "";
    append(parser->remark, "", matches(FAILURE_LINE, rest) ? rest : line);
    /* FileCheck quotes its directive on the next line. */
    if (strstr(line, "error: CHECK"))
        append(parser->remark, ": ", take(parser));
}

static void assertion_free(void *pointer)
{
    Assertion *assertion = pointer;
    g_free(assertion->source);
    g_free(assertion->remark);
    g_free(assertion);
}

static char *first_line(const char *text)
{
    g_autoptr(GPtrArray) lines = lines_of(text);
    return g_strdup(lines->len ? lines->pdata[0] : "");
}

static void add(TestOutput *output, AssertionStyle style, const char *source, const char *remark)
{
    Assertion *assertion = g_new(Assertion, 1);
    *assertion = (Assertion){style, first_line(source), first_line(remark)};
    g_ptr_array_add(output->assertions, assertion);
}

/* The index of the assertion just read. The same text in another place is another assertion. */
static int index_of(AssertionParser *parser, AssertionStyle style, const char *line_with_place)
{
    if (style != STYLE_LINE && parser->test && !strstr(parser->case_name, parser->test)) {
        g_string_prepend(parser->source, parser->source->len ? ": " : "");
        g_string_prepend(parser->source, parser->test);
    }
    int length = 0;
    const char *place = find(PLACE, line_with_place, &length);
    g_autofree char *summary = line_summary(parser->remark->str, parser->case_name);
    g_autofree char *text = g_strjoin("\n", parser->source->str, summary, NULL);
    g_autofree char *key = g_strdup_printf("%s\n%.*s", text, length, place ? place : "");
    int known = GPOINTER_TO_INT(g_hash_table_lookup(parser->indices, key));
    if (known)
        return known - 1;
    int places = GPOINTER_TO_INT(g_hash_table_lookup(parser->places, text)) + 1;
    g_hash_table_insert(parser->places, g_steal_pointer(&text), GINT_TO_POINTER(places));
    if (places > 1) {
        g_autofree char *ordinal = g_strdup_printf("(place %d) ", places);
        g_string_prepend(parser->source, ordinal);
    }
    add(&parser->output, style, parser->source->str, parser->remark->str);
    int count = (int)parser->output.assertions->len;
    g_hash_table_insert(parser->indices, g_steal_pointer(&key), GINT_TO_POINTER(count));
    return count - 1;
}

static void follow_running_test(AssertionParser *parser, const char *line)
{
    static const char run[] = "[ RUN      ] ";
    /* Catch2 puts the name between two rules, and the place below them. */
    bool catch2 = strspn(line, "-") == 79 && *peek(parser) && !matches(PLACE, peek(parser));
    if (g_str_has_prefix(line, run))
        parser->test = line + strlen(run);
    else if (catch2)
        parser->test = peek(parser);
}

static int read_next(AssertionParser *parser)
{
    const char *line = take(parser);
    g_string_truncate(parser->source, 0);
    g_string_truncate(parser->remark, 0);
    follow_running_test(parser, line);
    if (is_googletest_head(parser, line)) {
        read_googletest(parser);
        return index_of(parser, STYLE_GOOGLETEST, line);
    }
    if (matches(CATCH2_HEAD, line) && *peek(parser)) {
        const char *tail = read_catch2(parser);
        return index_of(parser, STYLE_CATCH2, tail ? tail : line);
    }
    bool is_command = g_str_has_prefix(line, "$ ");
    if (!matches(FAILURE_LINE, line) || is_command || matches(BOILERPLATE, line))
        return NO_ASSERTION;
    read_line(parser, line);
    return index_of(parser, STYLE_LINE, line);
}

TestOutput test_output_parse(const char *log, const char *case_name)
{
    char **lines = g_strsplit(log, "\n", -1);
    g_autoptr(GPtrArray) plain = g_ptr_array_new_with_free_func(g_free);
    for (size_t i = 0; lines[i]; i++)
        g_ptr_array_add(plain, plain_line(lines[i]));
    g_autoptr(GString) source = g_string_new(NULL);
    g_autoptr(GString) remark = g_string_new(NULL);
    g_autoptr(GHashTable) indices = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GHashTable) places = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    AssertionParser parser = {
        .output = {lines, g_new(int, plain->len), g_ptr_array_new_with_free_func(assertion_free)},
        .case_name = case_name,
        .lines = plain,
        .from_xml = plain->len > 1 && matches(GOOGLETEST_XML_HEAD, plain->pdata[0]),
        .source = source,
        .remark = remark,
        .indices = indices,
        .places = places};
    while (parser.next < plain->len) {
        guint first = parser.next;
        int owner = read_next(&parser);
        for (guint i = first; i < parser.next; i++)
            parser.output.owners[i] = owner;
    }
    return parser.output;
}

void test_output_clear(TestOutput *output)
{
    g_strfreev(output->lines);
    g_free(output->owners);
    g_ptr_array_unref(output->assertions);
}

void test_output_add_stated(TestOutput *output, const char *message)
{
    add(output, STYLE_STATED, "", message);
}

bool test_output_has_style(const TestOutput *output, AssertionStyle style)
{
    for (guint i = 0; i < output->assertions->len; i++)
        if (((const Assertion *)output->assertions->pdata[i])->style == style)
            return true;
    return false;
}
