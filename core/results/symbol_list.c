#include "core/results/symbol_list.h"

#include "core/base/files.h"

#include <string.h>

#define BYTE_ORDER_MARK "\xef\xbb\xbf"

static bool is_symbol(const char *word)
{
    size_t length = strspn(word, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "_");
    return !word[length] && length <= SYMBOL_MAX_LENGTH && !g_ascii_isdigit(word[0]);
}

char **symbol_list_load(const char *path, GError **error)
{
    g_autoptr(GString) file = file_read(path, SYMBOL_LIST_MAX_BYTES, error);
    if (!file)
        return NULL;
    if (strlen(file->str) != file->len) {
        error_set(error, "%s:1: this is not plain text; save it as UTF-8", path);
        return NULL;
    }
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GStrvBuilder) names = g_strv_builder_new();
    char *next = file->str;
    next += g_str_has_prefix(next, BYTE_ORDER_MARK) ? strlen(BYTE_ORDER_MARK) : 0;
    for (unsigned number = 1; *next; number++) {
        char *line = next;
        size_t length = strcspn(line, "\r\n");
        next += length + (line[length] == '\r' && line[length + 1] == '\n' ? 2 : line[length] != 0);
        line[length] = '\0';
        line[strcspn(line, "#")] = '\0';
        if (!is_symbol(g_strstrip(line))) {
            g_autofree char *shown = g_strescape(line, NULL);
            error_set(error, "%s:%u: '%.80s' is no symbol's name; write one name a line", path,
                      number, shown);
            return NULL;
        }
        if (*line && g_hash_table_add(seen, line))
            g_strv_builder_add(names, line);
    }
    if (g_hash_table_size(seen) == 0) {
        error_set(error, "%s names no symbol", path);
        return NULL;
    }
    return g_strv_builder_end(names);
}
