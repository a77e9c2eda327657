/* What C++ calls a kernel that the runtime knows by its symbol. */
#include "drivers/hip_family/family.h"

#include <string.h>

/* _ZN1a1kEPi is a::k. */
static char *demangle(const char *symbol)
{
    const char *at = symbol + strlen("_Z");
    bool nested = *at == 'N';
    GString *name = g_string_new(NULL);
    for (at += nested; g_ascii_isdigit(*at) && (nested || !name->len);) {
        char *start;
        size_t length = g_ascii_strtoull(at, &start, 10);
        length = strnlen(start, length);
        g_string_append_len(g_string_append(name, "::"), start, (gssize)length);
        at = start + length;
    }
    return g_string_free(name, FALSE);
}

/* An extern "C" kernel keeps its name in a namespace, so the braces before it are counted. */
static char *qualify(const char *unit, const char *kernel)
{
    g_autofree char *tokens = g_strdup_printf(
        "\"(?:[^\"\\\\\\n]++|\\\\.)*+\"|'\\\\?.'|//.*+|/\\*(?:[^*]++|\\*(?!/))*+|[{}]|"
        "\\bnamespace\\s++([\\w:]++)\\s*+\\{|\\b%s\\s*+\\(",
        kernel);
    g_autoptr(GRegex) regex = g_regex_new(tokens, G_REGEX_RAW, 0, NULL);
    g_autoptr(GPtrArray) scopes = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GMatchInfo) match = NULL;
    for (g_regex_match(regex, unit, 0, &match); g_match_info_matches(match);
         g_match_info_next(match, NULL)) {
        g_autofree char *token = g_match_info_fetch(match, 0);
        if (strchr("\"'/", *token))
            continue;
        if (g_str_has_suffix(token, "("))
            break;
        if (*token != '}')
            g_ptr_array_add(scopes, *token == '{' ? NULL : g_match_info_fetch(match, 1));
        else if (scopes->len)
            g_ptr_array_remove_index(scopes, scopes->len - 1);
    }
    GString *name = g_string_new(NULL);
    for (guint i = 0; i < scopes->len; i++)
        if (scopes->pdata[i])
            g_string_append_printf(name, "%s::", (const char *)scopes->pdata[i]);
    return g_string_free(g_string_append(name, kernel), FALSE);
}

char *hip_name_in_source(const char *unit, const char *symbol)
{
    return g_str_has_prefix(symbol, "_Z") ? demangle(symbol) : qualify(unit, symbol);
}
