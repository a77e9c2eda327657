#include "core/base/node.h"

#include <string.h>

bool node_locate(const Node *node, GError **error)
{
    g_prefix_error(error, "%s:%u: ", node->document->path, node->line);
    return false;
}

bool node_error(const Node *node, GError **error, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    g_autofree char *cause = g_strdup_vprintf(format, args);
    va_end(args);
    error_set(error, "%s", cause);
    return node_locate(node, error);
}

guint node_pair_count(const Node *map)
{
    return map && map->type == NODE_MAP ? map->children->len / 2 : 0;
}

const Node *node_key(const Node *map, guint index)
{
    return map->children->pdata[2 * index];
}

const Node *node_value(const Node *map, guint index)
{
    return map->children->pdata[2 * index + 1];
}

const Node *node_get(const Node *map, const char *key)
{
    const char *const keys[] = {key, NULL};
    for (guint i = 0; i < node_pair_count(map); i++)
        if (names_find(keys, node_key(map, i)->text) == 0)
            return node_value(map, i);
    return NULL;
}

bool node_check_map(const Node *node, const char *what, const char *const keys[], GError **error)
{
    if (node->type != NODE_MAP)
        return node_error(node, error, "%s must be a map of 'key: value' pairs", what);
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < node_pair_count(node); i++) {
        const Node *key = node_key(node, i);
        const char *name = node_text(key, "a key", error);
        if (!name)
            return false;
        if (keys) {
            int index = names_parse(keys, "key", name, error);
            if (index < 0)
                return node_locate(key, error);
            name = keys[index];
        }
        if (!g_hash_table_add(seen, (char *)name))
            return node_error(key, error, "'%s' is given twice in %s", name, what);
    }
    return true;
}

bool node_check_version(const Node *map, GError **error)
{
    const Node *version = node_get(map, "version");
    if (!version)
        return true;
    const char *text = node_text(version, "version", error);
    if (text && strcmp(text, "1") != 0 && strcmp(text, "1.0") != 0)
        return node_error(version, error, "this release reads version 1, not '%s'", text);
    return text != NULL;
}

guint node_item_count(const Node *node)
{
    if (!node || node->type == NODE_NULL)
        return 0;
    return node->type == NODE_LIST ? node->children->len : 1;
}

const Node *node_item(const Node *node, guint index)
{
    return node->type == NODE_LIST ? node->children->pdata[index] : node;
}

const char *node_text(const Node *node, const char *what, GError **error)
{
    if (node->children)
        node_error(node, error, "%s must be a single value, not a %s", what,
                   node->type == NODE_LIST ? "list" : "map");
    else if (node->type == NODE_NULL || !node->text[strspn(node->text, " \t\r\n")])
        node_error(node, error, "%s has no value", what);
    else
        return node->text;
    return NULL;
}

bool node_get_text(const Node *map, const char *key, char **text, GError **error)
{
    const Node *node = node_get(map, key);
    if (!node)
        return true;
    const char *value = node_text(node, key, error);
    if (value)
        *text = g_strstrip(g_strdup(value));
    return value != NULL;
}

bool node_get_choice(const Node *map, const char *key, const char *const names[], int *choice,
                     GError **error)
{
    g_autofree char *word = NULL;
    if (!node_get_text(map, key, &word, error))
        return false;
    if (word && (*choice = names_parse(names, key, word, error)) < 0)
        return node_locate(node_get(map, key), error);
    return true;
}

bool node_get_texts(const Node *map, const char *key, char ***texts, GError **error)
{
    const Node *node = node_get(map, key);
    if (!node)
        return true;
    if (node_item_count(node) == 0)
        return node_error(node, error, "%s has no value", key);
    g_auto(GStrv) values = g_new0(char *, node_item_count(node) + 1);
    for (guint i = 0; i < node_item_count(node); i++)
        if (!(values[i] = g_strdup(node_text(node_item(node, i), key, error))))
            return false;
    *texts = g_steal_pointer(&values);
    return true;
}
