#include "reports/escape.h"

#include "core/base/text.h"

#include <stdbool.h>
#include <string.h>

enum { LONGEST_LINE = 300 };

/* Most names are, and need no work in any format. */
static bool is_plain(const char *text)
{
    while (g_ascii_isalnum(*text) || (*text && strchr("/_-.", *text)))
        text++;
    return !*text;
}

static const char *character_start(const char *text, const char *at)
{
    while (at > text && (*at & 0xc0) == 0x80)
        at--;
    return at;
}

static char *clip_middle(const char *text, size_t limit)
{
    size_t size = strlen(text);
    if (size <= limit)
        return g_strdup(text);
    const char *cut = character_start(text, text + limit / 2);
    const char *tail = character_start(text, text + size - limit / 2);
    return g_strdup_printf("%.*s\n... %td bytes left out; the journal has them ...\n%s",
                           (int)(cut - text), text, tail - cut, tail);
}

char *escape_lines(const char *text, size_t limit)
{
    if (is_plain(text) && strlen(text) <= limit)
        return g_strdup(text);
    g_autofree char *clipped = g_strchomp(clip_middle(text, limit));
    GString *out = g_string_new(NULL);
    for (char *rest = clipped, *line; (line = strsep(&rest, "\n"));) {
        g_autofree char *printable = text_printable(g_strchomp(line));
        g_string_append(out, printable);
        if (rest)
            g_string_append_c(out, '\n');
    }
    return g_string_free(out, FALSE);
}

char *escape_first_line(const char *text)
{
    size_t size = strcspn(text, "\n");
    bool cut = size > LONGEST_LINE;
    if (cut)
        size = character_start(text, text + LONGEST_LINE) - text;
    g_autofree char *line = g_strdup_printf("%.*s%s", (int)size, text, cut ? "..." : "");
    return text_printable(g_strchomp(line));
}

/* U+FFFE and U+FFFF are valid UTF-8, but XML refuses them. */
static void put_xml(FILE *out, const char *markup)
{
    for (const char *at = markup; *at; at++) {
        if (at[0] == '\xef' && at[1] == '\xbf' && (at[2] == '\xbe' || at[2] == '\xbf')) {
            fputs(at[2] == '\xbe' ? "\\ufffe" : "\\uffff", out);
            at += 2;
        } else {
            putc_unlocked(*at, out);
        }
    }
}

static void put_escaped(FILE *out, const char *printable)
{
    g_autofree char *escaped = g_markup_escape_text(printable, -1);
    put_xml(out, escaped);
}

static void put_line(FILE *out, const char *text)
{
    if (is_plain(text)) {
        fputs(text, out);
        return;
    }
    g_autofree char *printable = text_printable(text);
    put_escaped(out, printable);
}

/* GLib's own markup printf lets control characters through, as references that XML 1.0 forbids. */
void markup_print(FILE *out, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    for (const char *at = format; *at; at++) {
        if (*at != '%') {
            putc_unlocked(*at, out);
        } else if (*++at == 's') {
            put_line(out, va_arg(args, const char *));
        } else if (*at == 'u') {
            fprintf(out, "%u", va_arg(args, unsigned));
        } else {
            g_assert(*at == 'f');
            fprintf(out, "%.3f", va_arg(args, double));
        }
    }
    va_end(args);
}

void markup_lines(FILE *out, const char *text, size_t limit)
{
    g_autofree char *lines = escape_lines(text, limit);
    put_escaped(out, lines);
}

/* More backticks than the text has in a row. */
static char *fence_for(const char *text, size_t least)
{
    for (const char *at = text; (at = strchr(at, '`')); at += strspn(at, "`"))
        least = MAX(least, strspn(at, "`") + 1);
    return g_strnfill(least, '`');
}

void markdown_code(GString *out, const char *text)
{
    g_autofree char *first = escape_first_line(text);
    g_autoptr(GString) line = g_string_new(*first ? first : " ");
    g_string_replace(line, "|", "\\x7c", 0); /* it would end a table's cell even here */
    g_autofree char *fence = fence_for(line->str, 1);
    const char *pad = fence[1] ? " " : "";
    g_string_append_printf(out, "%s%s%s%s%s", fence, pad, line->str, pad, fence);
}

void markdown_block(GString *out, const char *text, size_t limit)
{
    g_autofree char *lines = escape_lines(text, limit);
    g_autofree char *fence = fence_for(lines, 3);
    g_string_append_printf(out, "%stext\n%s\n%s\n", fence, lines, fence);
}

void json_print(FILE *out, const json_t *value, int digits)
{
    g_autofree char *text = json_dumps(value, JSON_COMPACT | JSON_ENSURE_ASCII | JSON_ENCODE_ANY |
                                                  JSON_REAL_PRECISION(digits));
    for (const char *at = text; *at; at++) {
        if (*at == '<' || *at == '\x7f' || (at[0] == '#' && at[1] == '#'))
            fprintf(out, "\\u%04x", *at);
        else
            putc_unlocked(*at, out);
    }
}
