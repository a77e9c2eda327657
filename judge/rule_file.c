/* Reading lists of rules. */
#include "judge/rule.h"

#include "core/base/files.h"
#include "core/base/resource.h"

#include <math.h>
#include <string.h>

static void rule_free(void *pointer)
{
    Rule *rule = pointer;
    g_free(rule->path);
    g_ptr_array_unref(rule->selectors);
    g_clear_pointer(&rule->exceptions_index, selector_index_free);
    g_ptr_array_unref(rule->exceptions);
    g_clear_pointer(&rule->when, clause_free);
    g_clear_pointer(&rule->unless, clause_free);
    g_clear_pointer(&rule->log, expression_free);
    g_clear_pointer(&rule->pins, g_hash_table_unref);
    g_free(rule->reason);
    g_free(rule->issue);
    g_free(rule);
}

GPtrArray *rules_new(void)
{
    return g_ptr_array_new_with_free_func(rule_free);
}

static void read_selectors(GPtrArray *selectors, const Node *map, const char *key,
                           Problems *problems)
{
    const Node *list = node_get(map, key);
    for (guint i = 0; i < node_item_count(list); i++) {
        g_autoptr(GError) error = NULL;
        const Node *item = node_item(list, i);
        const char *text = node_text(item, key, &error);
        if (text &&
            !selectors_add(selectors, text, g_str_has_suffix(key, "regex"), item->line, &error))
            node_locate(item, &error);
        problems_take(problems, &error);
    }
}

static void read_names(Rule *rule, const Node *map, Problems *problems)
{
    if (!node_item_count(node_get(map, "tests")) && !node_item_count(node_get(map, "regex")))
        problems_add(problems, rule->path, rule->line, "the rule needs 'tests' or 'regex'");
    read_selectors(rule->selectors, map, "tests", problems);
    read_selectors(rule->selectors, map, "regex", problems);
    read_selectors(rule->exceptions, map, "except", problems);
    read_selectors(rule->exceptions, map, "except_regex", problems);
    if (rule->exceptions->len)
        rule->exceptions_index = selector_index_new();
    for (guint i = 0; i < rule->exceptions->len; i++)
        selector_index_add(rule->exceptions_index, rule->exceptions->pdata[i], i);
}

static guint read_set(const Node *map, const char *key, const char *const names[],
                      Problems *problems)
{
    guint set = 0;
    const Node *list = node_get(map, key);
    if (list && !node_item_count(list))
        problems_add(problems, map->document->path, list->line, "%s has no value", key);
    for (guint i = 0; i < node_item_count(list); i++) {
        g_autoptr(GError) error = NULL;
        const char *word = node_text(node_item(list, i), key, &error);
        int index = word ? names_parse(names, key, word, &error) : -1;
        if (index >= 0)
            set |= 1U << index;
        else if (word)
            node_locate(node_item(list, i), &error);
        problems_take(problems, &error);
    }
    return set;
}

static bool read_max_ulp(Rule *rule, const Node *map, GError **error)
{
    g_autofree char *text = NULL;
    if (!node_get_text(map, "max_ulp", &text, error) || !text)
        return !*error;
    const Node *node = node_get(map, "max_ulp");
    char *end;
    rule->max_ulp = g_ascii_strtod(text, &end);
    if (*end || !(rule->max_ulp >= 0))
        return node_error(node, error, "max_ulp must be a number such as 12.5 or 2e6, not '%s'",
                          text);
    if (rule->kinds && !(rule->kinds & (1U << KIND_ACCURACY)))
        return node_error(
            node, error,
            "max_ulp caps a failure of kind 'accuracy', which this rule does not name");
    return true;
}

static bool check_is_about_values(const Rule *rule, const Node *node, const char *key,
                                  GError **error)
{
    return !rule->kinds || (rule->kinds & (VALUE_KINDS | 1U << KIND_TOOLCHAIN)) ||
           node_error(node, error,
                      "%s is for wrong values, and this rule names no kind that has any: accuracy, "
                      "special-value or wrong-result",
                      key);
}

static bool read_max_share(Rule *rule, const Node *map, GError **error)
{
    g_autofree char *text = NULL;
    if (!node_get_text(map, "max_share", &text, error) || !text)
        return !*error;
    const Node *node = node_get(map, "max_share");
    char *end;
    rule->max_share = g_ascii_strtod(text, &end);
    bool percent = end > text && g_str_equal(end + strspn(end, " "), "%");
    rule->max_share /= percent ? 100 : 1;
    if ((*end && !percent) || !(rule->max_share >= 0 && rule->max_share <= 1))
        return node_error(node, error, "max_share must be a share such as 2.5%% or 0.025, not '%s'",
                          text);
    return check_is_about_values(rule, node, "max_share", error);
}

static bool read_pins(Rule *rule, const Node *map, GError **error)
{
    const Node *node = node_get(map, "pins");
    if (!node || node->type == NODE_NULL)
        return true;
    return (rule->pins = pins_read(node, error)) &&
           check_is_about_values(rule, node, "pins", error);
}

static bool check_retraction(const Rule *rule, const Node *map, GError **error)
{
    static const char *const keys[] = {"log", "max_ulp", "max_share", "pins"};
    for (size_t i = 0; rule->expect == EXPECT_PASS && i < G_N_ELEMENTS(keys); i++)
        if (node_get(map, keys[i]))
            return node_error(
                node_get(map, keys[i]), error,
                "a rule that expects a pass describes no failure, so it takes no '%s'", keys[i]);
    return true;
}

static bool read_log(Rule *rule, const Node *map, GError **error)
{
    const Node *node = node_get(map, "log");
    const char *text = node ? node_text(node, "log", error) : NULL;
    if (!text)
        return !node;
    /* A block scalar ends with a newline that its writer did not mean; spaces may be meant. */
    g_autofree char *log = g_strndup(text, strlen(text) - g_str_has_suffix(text, "\n"));
    return (rule->log = expression_new(log, false, error)) || node_locate(node, error);
}

static void read_signature(Rule *rule, const Node *map, Problems *problems)
{
    g_autoptr(GError) error = NULL;
    int expect = EXPECT_FAIL;
    bool known = node_get_choice(map, "expect", expectation_names, &expect, &error);
    problems_take(problems, &error);
    rule->expect = known ? expect : EXPECT_SKIP;
    if (!node_get(map, "kind") && rule->expect < EXPECT_SKIP)
        problems_add(problems, rule->path, rule->line,
                     "the rule needs a 'kind', such as accuracy, build or crash");
    rule->kinds = read_set(map, "kind", finding_kind_names, problems);
    rule->inputs = read_set(map, "inputs", input_class_names, problems);
    read_log(rule, map, &error);
    problems_take(problems, &error);
    read_max_ulp(rule, map, &error);
    problems_take(problems, &error);
    read_max_share(rule, map, &error);
    problems_take(problems, &error);
    read_pins(rule, map, &error);
    problems_take(problems, &error);
    check_retraction(rule, map, &error);
    problems_take(problems, &error);
}

/* Reports each bad key; false if the node is no map at all. */
static bool check_keys(const Node *map, const char *what, const char *const keys[],
                       Problems *problems)
{
    g_autoptr(GError) error = NULL;
    if (map->type != NODE_MAP)
        node_check_map(map, what, keys, &error);
    problems_take(problems, &error);
    guint seen = 0;
    for (guint i = 0; i < node_pair_count(map); i++) {
        const Node *key = node_key(map, i);
        const char *name = node_text(key, "a key", &error);
        int index = name ? names_parse(keys, "key", name, &error) : -1;
        if (name && index < 0)
            node_locate(key, &error);
        else if (name && (seen & 1U << index))
            node_error(key, &error, "'%s' is given twice in %s", keys[index], what);
        seen |= index < 0 ? 0 : 1U << index;
        problems_take(problems, &error);
    }
    return map->type == NODE_MAP;
}

static void read_rule(Rule *rule, const Node *map, Problems *problems)
{
    static const char *const keys[] = {
        "tests",  "regex", "except",  "except_regex", "when",   "unless", "expect", "kind",
        "inputs", "log",   "max_ulp", "max_share",    "reason", "issue",  "pins",   NULL};
    if (!check_keys(map, "a rule", keys, problems))
        return;
    read_names(rule, map, problems);
    rule->when = clause_parse(node_get(map, "when"), "when", problems);
    rule->unless = clause_parse(node_get(map, "unless"), "unless", problems);
    read_signature(rule, map, problems);
    g_autoptr(GError) error = NULL;
    if (node_item_count(node_get(map, "issue")))
        node_get_text(map, "issue", &rule->issue, &error);
    problems_take(problems, &error);
    if (node_get_text(map, "reason", &rule->reason, &error) && !rule->reason)
        node_error(map, &error, "the rule needs a 'reason'");
    problems_take(problems, &error);
}

void rules_read(GPtrArray *rules, const Document *document, bool shipped, Problems *problems)
{
    static const char *const keys[] = {"version", "rules", NULL};
    const Node *root = document->root;
    if (root->type == NODE_NULL ||
        !check_keys(root, "a list with 'version' and 'rules'", keys, problems))
        return;
    g_autoptr(GError) error = NULL;
    if (!node_check_version(root, &error)) {
        problems_take(problems, &error);
        return;
    }
    const Node *list = node_get(root, "rules");
    for (guint i = 0; i < node_item_count(list); i++) {
        const Node *map = node_item(list, i);
        g_autofree char *origin = g_strdup_printf("%s:%u", document->path, map->line);
        Rule *rule = g_new(Rule, 1);
        *rule = (Rule){
            g_strdup(document->path), map->line,       g_intern_string(origin), shipped,
            selectors_new(),          selectors_new(), .max_ulp = NAN,          .max_share = NAN};
        guint before = problems->len;
        read_rule(rule, map, problems);
        if (problems->len == before)
            g_ptr_array_add(rules, rule);
        else
            rule_free(rule);
    }
}

bool rules_add_document(GPtrArray *rules, const Document *document, bool shipped, GError **error)
{
    g_autoptr(Problems) problems = problems_new();
    rules_read(rules, document, shipped, problems);
    if (problems->len > 1)
        return error_set(error, "%s ('gpuconform known check' shows %u more)",
                         (char *)problems->pdata[0], problems->len - 1);
    return !problems->len || error_set(error, "%s", (char *)problems->pdata[0]);
}

/* The same for every way of naming one file. */
static char *real_path(const char *path)
{
    char *real = realpath(path, NULL);
    return real ? real : g_canonicalize_filename(path, NULL);
}

/* `read` holds the real paths of lists that are not to be read again. */
static bool add_user_rules(GPtrArray *rules, char *const *given, GHashTable *read, GError **error)
{
    g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func(g_free);
    for (size_t i = 0; given && given[i]; i++)
        if (!file_list_yaml(given[i], paths, error))
            return false;
    for (guint i = 0; i < paths->len; i++) {
        if (!g_hash_table_add(read, real_path(paths->pdata[i])))
            continue;
        g_autoptr(Document) document = document_load(paths->pdata[i], error);
        if (!document || !rules_add_document(rules, document, false, error))
            return false;
    }
    return true;
}

static bool add_shipped_rules(GPtrArray *rules, const char *left_out, GError **error)
{
    for (const Resource *file = resources; file->path; file++) {
        if (!g_str_has_prefix(file->path, "known_failures/") ||
            g_str_has_suffix(left_out, file->path))
            continue;
        g_autoptr(Document) document =
            document_parse(file->path, file->text, strlen(file->text), error);
        if (!document || !rules_add_document(rules, document, true, error))
            return false;
    }
    return true;
}

GPtrArray *rules_load_others(const Settings *settings, const char *path, GError **error)
{
    g_autoptr(GPtrArray) rules = rules_new();
    g_autoptr(GHashTable) read = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autofree char *left_out = path ? real_path(path) : g_strdup("");
    g_hash_table_add(read, g_strdup(left_out));
    bool ok = add_user_rules(rules, settings->rule_paths, read, error) &&
              (settings->no_shipped_rules || add_shipped_rules(rules, left_out, error));
    return ok ? g_steal_pointer(&rules) : NULL;
}

GPtrArray *rules_load(const Settings *settings, GError **error)
{
    return rules_load_others(settings, NULL, error);
}
