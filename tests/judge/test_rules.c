/* The rule format: what it matches, how it may be typed, and what it refuses. */
#include "core/base/version.h"
#include "tests/judge/fixtures.h"
#include "tests/support/support.h"

#include <string.h>

static void version_ranges(void)
{
    static const struct {
        const char *range, *inside, *outside;
    } rows[] = {{"15", "15.0.6", "150"},       {"15.x", "15.9", "16"},
                {"3.1", "3.1+debian", "3.10"}, {"3.10", "3.10.2", "3.1"},
                {">=3.9", "3.10", "3.8.99"},   {">=15 <20", "19.1.7", "20.0.0"},
                {">= 15, < 20", "15", "14.9"}, {">=15<20", "15.0.0", "20"},
                {">15", "16.0", "15.0.6"},     {"<=15", "15.9.9", "16"},
                {"!=15", "16", "15.0.6"},      {"==5.0", "5", "5.1"},
                {"<5.2.3", "5.2", "5.2.21153"}};
    for (size_t i = 0; i < G_N_ELEMENTS(rows); i++) {
        VersionRange range;
        Version inside, outside;
        g_assert_true(version_range_parse(rows[i].range, &range, NULL));
        g_assert_true(version_scan(rows[i].inside, &inside) &&
                      version_scan(rows[i].outside, &outside));
        g_assert_true(version_range_contains(&range, &inside));
        g_assert_false(version_range_contains(&range, &outside));
    }
    static const char *const refused[] = {
        "",     "abc",   "15 16",  "15-17",         ">=",
        "=>15", "15..1", "15.x.1", "1.2.3.4.5.6.7", "99999999999999999999"};
    for (size_t i = 0; i < G_N_ELEMENTS(refused); i++)
        g_assert_false(version_range_parse(refused[i], &(VersionRange){0}, NULL));
}

static ConditionOutcome applies(const char *conditions, const char *facts)
{
    g_autofree char *list =
        g_strdup_printf("rules: [{tests: a, kind: link, reason: r, %s}]", conditions);
    g_autoptr(GPtrArray) rules = rules_of(list, false);
    g_autoptr(RunRecord) run = run_like(facts, "");
    if (*facts)
        capabilities_add(only_target(run)->info.capabilities, CAP_FP64);
    const Condition *lacking;
    return rule_applies_to(rules->pdata[0], &only_target(run)->info, &lacking);
}

static void conditions(void)
{
    static const struct {
        const char *conditions, *facts;
        ConditionOutcome truth;
    } rows[] = {{"when: {llvm: 15}", "llvm=15.0.6", TRUTH_YES},
                {"when: {llvm: '15'}", "LLVM=15.0.6", TRUTH_YES},
                {"when: {llvm: [14, '>=19']}", "llvm=19.1", TRUTH_YES},
                {"when: {llvm: [14, '>=19']}", "llvm=15", TRUTH_NO},
                {"when: {runtime_version: 3.10}", "runtime_version=3.1", TRUTH_NO},
                {"when: {Runtime: PoCL}", "runtime=pocl", TRUTH_YES},
                {"when: {runtime: intel_cpu}", "runtime=intel-cpu", TRUTH_YES},
                {"when: {runtime: pocl}", "runtime=pocl2", TRUTH_NO},
                {"when: {backend: Level0}", "backend=level-zero", TRUTH_YES},
                {"when: {backend: level_zero}", "backend=Level0", TRUTH_YES},
                {"when: {device: '*avx512*'}", "device=cpu-AVX512-x", TRUTH_YES},
                {"when: {runtime: pocl, llvm: 15}", "runtime=pocl llvm=16", TRUTH_NO},
                {"when: [{llvm: 15}, {runtime: pocl}]", "runtime=pocl", TRUTH_YES},
                {"when: {has: fp64}", "os=x", TRUTH_YES},
                {"when: {Has: FP16}", "os=x", TRUTH_NO},
                {"when: {has: fp64}", "", TRUTH_UNKNOWN},
                {"unless: {runtime_version: '>=1.3'}", "runtime_version=1.3.0", TRUTH_NO},
                {"unless: {runtime: pocl, llvm: 15}", "runtime=pocl llvm=16", TRUTH_YES},
                {"unless: {runtime: pocl, llvm: 15}", "runtime=rocm", TRUTH_YES},
                {"unless: {llvm: 15}", "runtime=pocl", TRUTH_UNKNOWN},
                {"when: {llvm: 15}", "llvm=trunk", TRUTH_UNKNOWN},
                {"when: {runtime: rocm, llvm: 15}", "runtime=pocl", TRUTH_NO}};
    for (size_t i = 0; i < G_N_ELEMENTS(rows); i++)
        if (applies(rows[i].conditions, rows[i].facts) != rows[i].truth)
            g_error("'%s' on '%s'", rows[i].conditions, rows[i].facts);
}

static void names(void)
{
    static const struct {
        const char *keys, *named, *other;
    } rows[] = {{"tests: math/sin", "math/sin/f32x4", "math/sinh/f32"},
                {"tests: math/sin/f32", "math/sin/f32", "math/sin/f32x4"},
                {"tests: math/", "math/sin", "mathx/sin"},
                {"tests: 'math/*/f64'", "math/a/b/f64", "math/a/f64x2"},
                {"tests: 'a [b, c]'", "a [b, c]", "a b"},
                {"regex: 'a|b+'", "bb", "ab"},
                {"regex: a", "a", "a/b"},
                {"regex: 'a\\*\\?'", "a*?", "abc"},
                {"regex: '(?i)ABC'", "abc", "abcd"},
                {"tests: math, except: math/sin", "math/cos/f32", "math/sin/f32"},
                {"tests: '*', except_regex: 'a.'", "a", "ab"}};
    for (size_t i = 0; i < G_N_ELEMENTS(rows); i++) {
        g_autofree char *list =
            g_strdup_printf("rules: {%s, expect: skip, reason: r}", rows[i].keys);
        g_autoptr(GPtrArray) rules = rules_of(list, false);
        g_auto(RuleIndex) index = rule_index_make(rules);
        g_autoptr(GError) error = NULL;
        g_autoptr(GPtrArray) some = rule_index_find(&index, rows[i].named, &error);
        g_autoptr(GPtrArray) none = rule_index_find(&index, rows[i].other, &error);
        if (some->len != 1 || none->len != 0)
            g_error("%s", rows[i].keys);
    }
}

static void as_people_type_it(void)
{
    static const char *const lists[] = {
        "version: 1\nrules:\n  - tests: [a]\n    kind: [wrong-result]\n    reason: r\n",
        "\xef\xbb\xbfversion: 1\r\nrules:\r\n- tests: a\r\n  kind: wrong_result\r\n  reason: r",
        "---\nVersion: '1'\nRules:\n Tests: a \n Kind: Wrong-Result\n Reason: >\n  r\n issue:\n",
        "{\"rules\": [{\"tests\": \"a\", \"kind\": \"wrong-result\", \"reason\": \"r\"}]}"};
    for (size_t i = 0; i < G_N_ELEMENTS(lists); i++) {
        g_autoptr(GPtrArray) rules = rules_of(lists[i], false);
        g_assert_cmpuint(rules->len, ==, 1);
        const Rule *rule = rules->pdata[0];
        g_assert_cmpstr(((Selector *)rule->selectors->pdata[0])->text, ==, "a");
        g_assert_cmpuint(rule->kinds, ==, 1U << KIND_WRONG_RESULT);
        g_assert_cmpstr(rule->reason, ==, "r");
    }
    static const char *const empty[] = {"", "\n# none\n", "version: 1\nrules:\n", "rules: []"};
    for (size_t i = 0; i < G_N_ELEMENTS(empty); i++) {
        g_autoptr(GPtrArray) rules = rules_of(empty[i], false);
        g_assert_cmpuint(rules->len, ==, 0);
    }
}

static void assert_refused(const char *text, const char *message)
{
    write_file("bad.yaml", "%s", text);
    g_autoptr(GError) error = NULL;
    Settings settings = {.rule_paths = (char *[]){"bad.yaml", NULL}, .no_shipped_rules = TRUE};
    g_assert_null(rules_load(&settings, &error));
    assert_contains(error->message, message);
}

static void refusals(void)
{
    static const struct {
        const char *line, *message;
    } rows[] = {{"kidn: link", "bad.yaml:4: unknown key 'kidn'; did you mean 'kind'?"},
                {"kind: lnik", "bad.yaml:4: unknown kind 'lnik'; did you mean 'link'?"},
                {"issue: x", "bad.yaml:2: the rule needs a 'kind'"},
                {"expect: maybe", "bad.yaml:4: unknown expect 'maybe'"},
                {"reason: again", "bad.yaml:4: 'reason' is given twice"},
                {"when: {llvm: new}", "bad.yaml:4: 'new' is no version"},
                {"when: {backend: vulkan}", "bad.yaml:4: unknown backend"},
                {"when: {has: fp46}", "bad.yaml:4: unknown capability"},
                {"when: pocl", "bad.yaml:4: when must be a map"},
                {"unless: {}", "bad.yaml:4: unless has no condition"},
                {"when: {llvm: >=15}", "bad.yaml:4: invalid YAML"},
                {"regex: '('", "bad.yaml:4: "},
                {"kind: link\n    log: '['", "bad.yaml:5: "},
                {"kind: link\n    max_ulp: 3", "bad.yaml:5: max_ulp caps"},
                {"kind: accuracy\n    max_ulp: 1,5", "bad.yaml:5: max_ulp must be a number"},
                {"\tkind: link", "bad.yaml:4: invalid YAML"}};
    for (size_t i = 0; i < G_N_ELEMENTS(rows); i++) {
        g_autofree char *text =
            g_strdup_printf("rules:\n  - tests: a\n    reason: 'r'\n    %s\n", rows[i].line);
        assert_refused(text, rows[i].message);
    }
    assert_refused("rules:\n  - {tests: a, kind: link}", "bad.yaml:2: the rule needs a 'reason'");
    assert_refused("rules:\n  - {kind: link, reason: r}", "bad.yaml:2: the rule needs 'tests'");
    assert_refused("version: 2\n", "bad.yaml:1: this release reads version 1");
    assert_refused("rules: []\n---\nrules: []\n", "bad.yaml:3: a second YAML document");
    assert_refused("rules:\n\n# caf\xe9\n", "bad.yaml:3: invalid YAML");
}

static void limits(void)
{
    g_autofree char *deep = g_strnfill(100000, '[');
    assert_refused(deep, "limit of 32 levels");
    g_autoptr(GString) wide = g_string_new("a0: &a0 [x, x]\n");
    g_autoptr(GString) tall = g_string_new("a0: &a0 [x]\n");
    for (int i = 1; i < 40; i++) {
        g_string_append_printf(wide, "a%d: &a%d [*a%d, *a%d]\n", i, i, i - 1, i - 1);
        g_string_append_printf(tall, "a%d: &a%d [*a%d]\n", i, i, i - 1);
    }
    assert_refused(wide->str, "limit of 1,000,000 values");
    assert_refused(tall->str, "limit of 32 levels");
    g_autofree char *large = g_strnfill(DOCUMENT_MAX_BYTES + 1, '#');
    assert_refused(large, "limit of 16 MiB");
}

static void a_list_given_twice_counts_once(void)
{
    write_file("lists/one.yaml", "rules: {tests: a, expect: skip, reason: r}");
    write_file("lists/two.yml", "rules: {tests: b, expect: skip, reason: r}");
    Settings settings = {.rule_paths = (char *[]){"lists", "./lists/one.yaml", NULL},
                         .no_shipped_rules = TRUE};
    g_autoptr(GError) error = NULL;
    g_autoptr(GPtrArray) rules = rules_load(&settings, &error);
    g_assert_cmpuint(rules->len, ==, 2);
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    g_test_add_func("/rules/version-ranges", version_ranges);
    g_test_add_func("/rules/conditions", conditions);
    g_test_add_func("/rules/names", names);
    g_test_add_func("/rules/as-people-type-it", as_people_type_it);
    g_test_add_func("/rules/refusals", refusals);
    g_test_add_func("/rules/limits", limits);
    g_test_add_func("/rules/a-list-given-twice-counts-once", a_list_given_twice_counts_once);
    return g_test_run();
}
