#include "judge/upkeep/yaml_text.h"

#include <string.h>

enum { LINE_WIDTH = 100 };

json_t *node_to_json(const Node *node)
{
    if (node->type == NODE_LIST)
        return node_items_to_json(node);
    if (node->type != NODE_MAP)
        return node->type == NODE_NULL ? json_null() : json_text(node->text);
    json_t *object = json_object();
    for (guint i = 0; i < node_pair_count(node); i++)
        json_object_set_new(object, node_key(node, i)->text, node_to_json(node_value(node, i)));
    return object;
}

json_t *node_items_to_json(const Node *node)
{
    json_t *array = json_array();
    for (guint i = 0; i < node_item_count(node); i++)
        json_array_append_new(array, node_to_json(node_item(node, i)));
    return array;
}

/* Errs towards quotes, so that other YAML readers also see text where we do. */
static bool needs_no_quotes(const char *text, bool in_flow)
{
    static const char *const keywords[] = {"null", "true", "false", "yes", "no", "on", "off", NULL};
    size_t length = strlen(text);
    size_t safe = strspn(text, in_flow ? G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "_-/.+*@"
                                       : G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "_-/.+*@% ,;()");
    bool loses_a_zero = g_ascii_isdigit(text[0]) && strchr(text, '.') && text[length - 1] == '0';
    return (g_ascii_isalnum(text[0]) || text[0] == '_') && safe == length &&
           text[length - 1] != ' ' && !loses_a_zero && names_find(keywords, text) < 0;
}

static bool needs_escape(gunichar c)
{
    return !g_unichar_isprint(c) || c == 0x2028 || c == 0x2029;
}

static void append_scalar(GString *out, const char *text, bool in_flow)
{
    if (needs_no_quotes(text, in_flow)) {
        g_string_append(out, text);
        return;
    }
    char quote = '\'';
    for (const char *at = text; *at; at = g_utf8_next_char(at))
        if (needs_escape(g_utf8_get_char(at)))
            quote = '"';
    g_string_append_c(out, quote);
    for (const char *at = text; *at; at = g_utf8_next_char(at)) {
        gunichar c = g_utf8_get_char(at);
        if (*at == quote || (quote == '"' && c == '\\'))
            g_string_append_c(out, quote == '"' ? '\\' : '\'');
        if (needs_escape(c))
            g_string_append_printf(out, c <= 0xffff ? "\\u%04x" : "\\U%08x", c);
        else
            g_string_append_unichar(out, c);
    }
    g_string_append_c(out, quote);
}

void yaml_append_flow(GString *out, json_t *value)
{
    const char *separator = "";
    if (json_is_array(value)) {
        g_string_append_c(out, '[');
        for (size_t i = 0; i < json_array_size(value); i++, separator = ", ")
            yaml_append_flow(g_string_append(out, separator), json_array_get(value, i));
        g_string_append_c(out, ']');
    } else if (json_is_object(value)) {
        const char *key;
        json_t *member;
        g_string_append_c(out, '{');
        json_object_foreach (value, key, member) {
            append_scalar(g_string_append(out, separator), key, true);
            yaml_append_flow(g_string_append(out, ": "), member);
            separator = ", ";
        }
        g_string_append_c(out, '}');
    } else if (json_is_string(value)) {
        append_scalar(out, json_string_value(value), true);
    } else {
        g_string_append(out, "null");
    }
}

static bool is_rule(const json_t *value)
{
    return json_object_get(value, "reason") != NULL;
}

void yaml_append_members(GString *out, json_t *object, guint column)
{
    const char *key;
    json_t *value;
    json_object_foreach (object, key, value) {
        g_string_append_printf(out, "%*s", column, "");
        append_scalar(out, key, true);
        yaml_append_flow(g_string_append(out, ": "), value);
        g_string_append_c(out, '\n');
    }
}

void yaml_append_pair(GString *out, const char *key, json_t *value, guint column)
{
    size_t start = out->len;
    g_string_append_printf(out, "%s: ", key);
    if (json_is_string(value)) {
        append_scalar(out, json_string_value(value), false);
        return;
    }
    if (json_is_object(value) && g_str_equal(key, "pins")) {
        g_string_append_c(g_string_truncate(out, out->len - 1), '\n');
        yaml_append_members(out, value, column + 2);
        g_string_truncate(out, out->len - 1);
        return;
    }
    json_t *first = json_array_get(value, 0);
    bool single = json_array_size(value) == 1;
    yaml_append_flow(out, single && json_is_object(first) ? first : value);
    if (!is_rule(first) && (!first || single || column + out->len - start <= LINE_WIDTH))
        return;
    g_string_append_c(g_string_truncate(out, start + strlen(key) + 1), '\n');
    yaml_append_items(out, value, column + 2);
    g_string_truncate(out, out->len - 1);
}

void yaml_append_items(GString *out, json_t *items, guint column)
{
    for (size_t i = 0; i < json_array_size(items); i++) {
        json_t *item = json_array_get(items, i), *member;
        g_string_append_printf(out, "%*s- ", column, "");
        if (!is_rule(item)) {
            yaml_append_flow(out, item);
            g_string_append_c(out, '\n');
            continue;
        }
        const char *key;
        guint margin = 0;
        json_object_foreach (item, key, member) {
            g_string_append_printf(out, "%*s", margin, "");
            margin = column + 2;
            yaml_append_pair(out, key, member, margin);
            g_string_append_c(out, '\n');
        }
    }
}

json_t *rule_json_tidy(json_t *rule)
{
    static const char *const order[] = {
        "tests",  "regex", "except",  "except_regex", "when",   "unless", "expect", "kind",
        "inputs", "log",   "max_ulp", "max_share",    "reason", "issue",  "pins",   NULL};
    json_t *tidy = json_object();
    for (int i = 0; order[i]; i++) {
        const char *key;
        json_t *value;
        json_object_foreach (rule, key, value)
            if (names_find(order, key) == i && (!json_is_array(value) || json_array_size(value)))
                json_object_set(tidy, order[i], value);
    }
    return tidy;
}

json_t *json_member_array(json_t *object, const char *key)
{
    if (!json_object_get(object, key))
        json_object_set_new(object, key, json_array());
    return json_object_get(object, key);
}

void json_array_add_once(json_t *array, json_t *value)
{
    for (size_t i = 0; i < json_array_size(array); i++) {
        if (json_equal(json_array_get(array, i), value)) {
            json_decref(value);
            return;
        }
    }
    json_array_append_new(array, value);
}
