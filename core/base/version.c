#include "core/base/version.h"

#include <string.h>

enum { LONGEST_NUMBER = 18 };

const char *version_scan(const char *text, Version *version)
{
    *version = (Version){0};
    for (;;) {
        size_t digits = strspn(text, "0123456789");
        if (digits == 0 || digits > LONGEST_NUMBER)
            return NULL;
        version->parts[version->count++] = g_ascii_strtoull(text, NULL, 10);
        text += digits;
        if (text[0] != '.' || !g_ascii_isdigit(text[1]) || version->count == VERSION_PARTS)
            return text;
        text++;
    }
}

int version_compare(const Version *version, const Version *bound)
{
    for (unsigned i = 0; i < bound->count; i++)
        if (version->parts[i] != bound->parts[i])
            return version->parts[i] < bound->parts[i] ? -1 : 1;
    return 0;
}

char *version_after(const char *text, const char *marker)
{
    const char *start = text ? strstr(text, marker) : NULL;
    if (!start)
        return NULL;
    start += strlen(marker);
    Version version;
    const char *end = version_scan(start, &version);
    return end ? g_strndup(start, end - start) : NULL;
}

static const char *scan_comparison(const char *text, VersionTerm *term)
{
    static const struct {
        const char *sign;
        bool below, equal, above;
    } signs[] = {{">=", false, true, true}, {"<=", true, true, false}, {"==", false, true, false},
                 {"!=", true, false, true}, {">", false, false, true}, {"<", true, false, false},
                 {"=", false, true, false}, {"", false, true, false}};
    size_t i = 0;
    while (!g_str_has_prefix(text, signs[i].sign))
        i++;
    term->below = signs[i].below;
    term->equal = signs[i].equal;
    term->above = signs[i].above;
    text += strlen(signs[i].sign);
    return text + strspn(text, " \t");
}

bool version_range_parse(const char *text, VersionRange *range, GError **error)
{
    static const char separators[] = " \t,";
    *range = (VersionRange){0};
    unsigned exact_terms = 0;
    const char *at = text + strspn(text, separators);
    do {
        if (range->count == VERSION_RANGE_TERMS)
            return error_set(error, "the version range '%s' has more than %d terms", text,
                             VERSION_RANGE_TERMS);
        VersionTerm *term = &range->terms[range->count++];
        at = version_scan(scan_comparison(at, term), &term->bound);
        if (at && at[0] == '.' && (at[1] == 'x' || at[1] == '*'))
            at += 2;
        if (!at || (*at && !strchr(" \t,<>!", *at)))
            return error_set(error, "'%s' is no version or range; write 15, 3.1 or \">=15 <20\"",
                             text);
        exact_terms += !term->below && !term->above;
        at += strspn(at, separators);
    } while (*at);
    if (exact_terms > 1)
        return error_set(
            error, "'%s' names several versions; for any of them write a list, [15, 16]", text);
    return true;
}

bool version_range_contains(const VersionRange *range, const Version *version)
{
    for (unsigned i = 0; i < range->count; i++) {
        const VersionTerm *term = &range->terms[i];
        int order = version_compare(version, &term->bound);
        if (!(order < 0 ? term->below : order > 0 ? term->above : term->equal))
            return false;
    }
    return true;
}

/* The lowest version in both is zero, a bound, or the first version past a bound. */
bool version_ranges_meet(const VersionRange *a, const VersionRange *b)
{
    for (unsigned i = 0; i <= 2 * (a->count + b->count); i++) {
        unsigned term = i / 2;
        Version lowest = {0};
        if (term < a->count + b->count) {
            lowest = (term < a->count ? a->terms[term] : b->terms[term - a->count]).bound;
            lowest.parts[lowest.count - 1] += i % 2;
        }
        if (version_range_contains(a, &lowest) && version_range_contains(b, &lowest))
            return true;
    }
    return false;
}
