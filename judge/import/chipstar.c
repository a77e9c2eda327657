/* chipStar's known_failures.yaml: `name: reason` under a category, under ANY, a host or an LLVM. */
#include "judge/import/importer.h"

#include <string.h>

static void warn_of_leaves(Importer *importer, const Node *node, const char *why)
{
    for (guint i = 0; i < node_pair_count(node); i++) {
        const Node *key = node_key(node, i);
        if (node_value(node, i)->children)
            warn_of_leaves(importer, node_value(node, i), why);
        else
            import_warn(importer, key->line, "'%s' is not imported: %s", key->text ? key->text : "",
                        why);
    }
    for (guint i = 0; node->type != NODE_MAP && i < node_item_count(node); i++)
        import_warn(importer, node_item(node, i)->line, "this line is not imported: %s", why);
}

/* A name that is listed twice keeps each of its reasons. */
static void gather(Importer *importer, json_t *entries, const Node *name, const Node *reason)
{
    if (!name->text || (reason && reason->children)) {
        import_warn(importer, name->line, "not imported: an entry must be 'name: reason'");
        return;
    }
    const char *text = reason && reason->type == NODE_SCALAR ? reason->text : "";
    json_t *entry = json_object_get(entries, name->text);
    if (!entry) {
        json_object_set_new(entries, name->text,
                            json_pack("{s:i, s:s}", "line", name->line, "reason", text));
        return;
    }
    import_warn(importer, name->line, "'%s' repeats line %d, and is imported once", name->text,
                (int)json_integer_value(json_object_get(entry, "line")));
    const char *earlier = json_get_text(entry, "reason");
    enum { LONGEST_JOINED = 4000 };
    if (strlen(earlier) < LONGEST_JOINED && !strstr(earlier, text))
        json_object_set_new(entry, "reason",
                            json_sprintf("%s%s%s", earlier, *earlier ? "; " : "", text));
}

static void read_category(Importer *importer, const Node *tests, json_t *scope)
{
    g_autoptr(json_t) entries = json_object();
    for (guint i = 0; i < node_pair_count(tests); i++)
        gather(importer, entries, node_key(tests, i), node_value(tests, i));
    for (guint i = 0; tests->type != NODE_MAP && i < node_item_count(tests); i++)
        gather(importer, entries, node_item(tests, i), NULL);
    const char *name;
    json_t *entry;
    json_object_foreach (entries, name, entry)
        import_entry(importer, json_integer_value(json_object_get(entry, "line")), name,
                     NAME_AT_END, scope, json_get_text(entry, "reason"));
}

/* chipStar searches the host's name for the expression. Conditions hold globs, which come close. */
static bool require_host(Importer *importer, const Node *key, const char *expression, json_t *scope)
{
    g_autoptr(GString) widened = g_string_new(expression);
    guint digits =
        g_string_replace(widened, "\\d", ".", 0) + g_string_replace(widened, "[0-9]", ".", 0);
    g_auto(GStrv) alternatives = g_strsplit(widened->str, "|", -1);
    g_autoptr(json_t) globs = json_array();
    for (size_t i = 0; alternatives[i]; i++) {
        char *text = alternatives[i];
        bool at_end = g_str_has_suffix(text, "$");
        text[strlen(text) - at_end] = '\0';
        g_autofree char *whole =
            g_strconcat(*text == '^' ? "" : ".*", text + (*text == '^'), at_end ? "" : ".*", NULL);
        g_autofree char *glob = glob_of_expression(whole);
        if (!glob || !*g_strstrip(glob))
            return false;
        json_array_append_new(globs, json_string(glob));
    }
    if (digits)
        import_warn(importer, key->line, "in the host '%s', a digit becomes any character",
                    expression);
    scope_require(scope, "host",
                  json_incref(json_array_size(globs) == 1 ? json_array_get(globs, 0) : globs));
    return json_array_size(globs) > 0;
}

/* NULL if the key names no category. `host` is the suffix that old files add, or empty. */
static json_t *category_scope(const char *key, const char **host)
{
    static const struct {
        const char *key, *api, *device;
    } categories[] = {{"ALL", "ALL", ""},
                      {"OPENCL_CPU", "OPENCL", "CPU"},
                      {"OPENCL_GPU", "OPENCL", "GPU"},
                      {"OPENCL_POCL", "OPENCL", "POCL"},
                      {"LEVEL0_GPU", "LEVEL0", "GPU"}};
    for (size_t i = 0; i < G_N_ELEMENTS(categories); i++) {
        if (!g_str_has_prefix(key, categories[i].key))
            continue;
        const char *rest = key + strlen(categories[i].key);
        if (*rest && !(strchr("_-", *rest) && rest[1]))
            continue;
        *host = rest + (*rest != '\0');
        return chipstar_scope(categories[i].api, categories[i].device);
    }
    return NULL;
}

static bool holds_categories(const Node *node)
{
    for (guint i = 0; i < node_pair_count(node); i++)
        if (node_value(node, i)->type == NODE_SCALAR)
            return false;
    return node->type == NODE_MAP || node->type == NODE_NULL;
}

static bool require_llvm(const char *key, json_t *scope)
{
    static const char prefix[] = "LLVM_MAJOR_VERSION_";
    guint64 major;
    if (!g_str_has_prefix(key, prefix) ||
        !g_ascii_string_to_unsigned(key + strlen(prefix), 10, 0, 999, &major, NULL))
        return false;
    scope_require(scope, "llvm", json_sprintf("%u", (unsigned)major));
    return true;
}

static void read_level(Importer *importer, const Node *map, json_t *outer, bool top);

static void read_pair(Importer *importer, const Node *key, const Node *value, json_t *outer,
                      bool top)
{
    const char *name = key->text ? key->text : "", *host = "";
    g_autoptr(json_t) category = category_scope(name, &host);
    g_autoptr(json_t) scope = category ? json_incref(category) : json_object();
    const char *fact;
    json_t *condition;
    json_object_foreach (json_object_get(outer, "when"), fact, condition)
        scope_require(scope, fact, json_incref(condition));
    if (!category && !value->children) {
        if (value->type != NODE_NULL && !g_str_equal(name, "TOTAL_TESTS"))
            import_warn(importer, key->line, "'%s' is not imported: it is in no category", name);
        return;
    }
    bool names_a_host = category ? *host : !g_str_equal(name, "ANY") && !require_llvm(name, scope);
    if (names_a_host && !category && !(top && holds_categories(value)))
        warn_of_leaves(importer, value, "its category is unknown");
    else if (names_a_host && !require_host(importer, key, category ? host : name, scope))
        warn_of_leaves(importer, value, "its host expression cannot be written as a glob");
    else if (category)
        read_category(importer, value, scope);
    else
        read_level(importer, value, scope, false);
}

static void read_level(Importer *importer, const Node *map, json_t *outer, bool top)
{
    if (map->type != NODE_MAP)
        warn_of_leaves(importer, map, "it is in no category");
    for (guint i = 0; i < node_pair_count(map); i++)
        read_pair(importer, node_key(map, i), node_value(map, i), outer, top);
}

bool import_chipstar(Importer *importer, const char *text, GError **error)
{
    g_autoptr(Document) document = document_parse(importer->path, text, strlen(text), error);
    if (!document)
        return false;
    if (document->root->type != NODE_MAP && document->root->type != NODE_NULL)
        return node_error(document->root, error, "a chipStar list is a map of categories or hosts");
    read_level(importer, document->root, NULL, true);
    return true;
}
