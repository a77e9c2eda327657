/* Reading lists of rules. */
#include "harness/judge/rule.h"

#include "harness/core/files.h"
#include "harness/core/resource.h"

#include <math.h>
#include <string.h>

static void rule_free(void *pointer)
{
    Rule *rule = pointer;
    g_free(rule->path);
    g_strfreev(rule->patterns);
    g_ptr_array_unref(rule->regexes);
    g_clear_pointer(&rule->when, clause_free);
    g_clear_pointer(&rule->unless, clause_free);
    g_clear_pointer(&rule->log, g_regex_unref);
    g_free(rule->reason);
    g_free(rule->issue);
    g_free(rule);
}

GPtrArray *rules_new(void)
{
    return g_ptr_array_new_with_free_func(rule_free);
}

static bool read_names(Rule *rule, const Node *map, GError **error)
{
    g_auto(GStrv) expressions = NULL;
    if (!node_get_texts(map, "tests", &rule->patterns, error) ||
        !node_get_texts(map, "regex", &expressions, error))
        return false;
    if (!rule->patterns && !expressions)
        return node_error(map, error, "the rule needs 'tests' or 'regex'");
    for (guint i = 0; expressions && expressions[i]; i++) {
        /* Alone first, so that the message quotes what the user wrote. */
        g_autoptr(GRegex) plain = g_regex_new(expressions[i], 0, 0, error);
        g_autofree char *whole = g_strdup_printf("\\A(?:%s)\\z", expressions[i]);
        GRegex *regex = plain ? g_regex_new(whole, 0, 0, error) : NULL;
        if (!regex)
            return node_locate(node_item(node_get(map, "regex"), i), error);
        g_ptr_array_add(rule->regexes, regex);
    }
    return true;
}

static bool read_clause(const Node *map, const char *key, Clause **clause, GError **error)
{
    const Node *node = node_get(map, key);
    return !node || (*clause = clause_parse(node, key, error));
}

static bool read_set(const Node *map, const char *key, const char *const names[], guint *set,
                     GError **error)
{
    g_auto(GStrv) words = NULL;
    if (!node_get_texts(map, key, &words, error))
        return false;
    for (guint i = 0; words && words[i]; i++) {
        int index = names_parse(names, key, words[i], error);
        if (index < 0)
            return node_locate(node_item(node_get(map, key), i), error);
        *set |= 1U << index;
    }
    return true;
}

static bool read_max_ulp(Rule *rule, const Node *map, GError **error)
{
    g_autofree char *text = NULL;
    if (!node_get_text(map, "max_ulp", &text, error))
        return false;
    if (!text)
        return true;
    const Node *node = node_get(map, "max_ulp");
    char *end;
    rule->max_ulp = g_ascii_strtod(text, &end);
    if (*end || !(rule->max_ulp >= 0))
        return node_error(node, error, "max_ulp must be a number such as 12.5 or 2e6, not '%s'",
                          text);
    if (!(rule->kinds & (1U << KIND_ACCURACY)))
        return node_error(
            node, error,
            "max_ulp caps a failure of kind 'accuracy', which this rule does not name");
    return true;
}

static bool read_signature(Rule *rule, const Node *map, GError **error)
{
    g_autofree char *log = NULL;
    if (!read_set(map, "kind", finding_kind_names, &rule->kinds, error) ||
        !read_set(map, "inputs", input_class_names, &rule->inputs, error) ||
        !node_get_text(map, "log", &log, error))
        return false;
    if (!rule->kinds && rule->expect != EXPECT_SKIP)
        return node_error(map, error, "the rule needs a 'kind', such as accuracy, build or crash");
    if (log && !(rule->log = g_regex_new(log, G_REGEX_MULTILINE, 0, error)))
        return node_locate(node_get(map, "log"), error);
    return read_max_ulp(rule, map, error);
}

static bool read_rule(Rule *rule, const Node *map, GError **error)
{
    static const char *const keys[] = {"tests",  "regex", "when",    "unless", "expect", "kind",
                                       "inputs", "log",   "max_ulp", "reason", "issue",  NULL};
    int expect = EXPECT_FAIL;
    if (!node_check_map(map, "a rule", keys, error) ||
        !node_get_choice(map, "expect", expectation_names, &expect, error))
        return false;
    rule->expect = expect;
    return read_names(rule, map, error) && read_clause(map, "when", &rule->when, error) &&
           read_clause(map, "unless", &rule->unless, error) && read_signature(rule, map, error) &&
           node_get_text(map, "issue", &rule->issue, error) &&
           node_get_text(map, "reason", &rule->reason, error) &&
           (rule->reason || node_error(map, error, "the rule needs a 'reason'"));
}

bool rules_add_document(GPtrArray *rules, const Document *document, bool shipped, GError **error)
{
    static const char *const keys[] = {"version", "rules", NULL};
    const Node *root = document->root;
    if (root->type == NODE_NULL)
        return true;
    if (!node_check_map(root, "a list with 'version' and 'rules'", keys, error) ||
        !node_check_version(root, error))
        return false;
    const Node *list = node_get(root, "rules");
    for (guint i = 0; i < node_item_count(list); i++) {
        const Node *map = node_item(list, i);
        g_autofree char *origin = g_strdup_printf("%s:%u", document->path, map->line);
        Rule *rule = g_new(Rule, 1);
        *rule = (Rule){g_strdup(document->path),
                       map->line,
                       g_intern_string(origin),
                       shipped,
                       .regexes = g_ptr_array_new_with_free_func((GDestroyNotify)g_regex_unref),
                       .max_ulp = NAN};
        g_ptr_array_add(rules, rule);
        if (!read_rule(rule, map, error))
            return false;
    }
    return true;
}

static bool add_user_rules(GPtrArray *rules, char *const *given, GError **error)
{
    g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func(g_free);
    for (size_t i = 0; given && given[i]; i++)
        if (!file_list_yaml(given[i], paths, error))
            return false;
    for (guint i = 0; i < paths->len; i++) {
        g_autoptr(Document) document = document_load(paths->pdata[i], error);
        if (!document || !rules_add_document(rules, document, false, error))
            return false;
    }
    return true;
}

static bool add_shipped_rules(GPtrArray *rules, GError **error)
{
    for (const Resource *file = resources; file->path; file++) {
        if (!g_str_has_prefix(file->path, "known_failures/"))
            continue;
        g_autoptr(Document) document =
            document_parse(file->path, file->text, strlen(file->text), error);
        if (!document || !rules_add_document(rules, document, true, error))
            return false;
    }
    return true;
}

GPtrArray *rules_load(const Settings *settings, GError **error)
{
    g_autoptr(GPtrArray) rules = rules_new();
    bool ok = add_user_rules(rules, settings->rule_paths, error) &&
              (settings->no_shipped_rules || add_shipped_rules(rules, error));
    return ok ? g_steal_pointer(&rules) : NULL;
}
