/* Properties over random inputs, the same in every run unless PROPERTY_SEED says otherwise. */
#include "core/base/pattern.h"
#include "core/base/version.h"
#include "judge/upkeep/update.h"
#include "tests/judge/fixtures.h"
#include "tests/judge/fuzz/checks.h"
#include "tests/support/support.h"

#include <string.h>

#define DATA SOURCE_FOLDER "/tests/judge/data/"
#define PICK(...) pick((const char *const[]){__VA_ARGS__, NULL})

static GRand *generator;

static int below(size_t limit)
{
    return g_rand_int_range(generator, 0, (int)limit);
}

static const char *pick(const char *const choices[])
{
    return choices[below(g_strv_length((char **)choices))];
}

static void random_range(VersionRange *range)
{
    g_autoptr(GString) text = g_string_new(NULL);
    for (int terms = 1 + below(3); terms > 0; terms--) {
        g_string_append_printf(text, " %s%d",
                               PICK("<", "<=", ">", ">=", "!=", text->len ? "<" : ""), below(4));
        if (below(2))
            g_string_append_printf(text, ".%d", below(4));
    }
    g_assert_true(version_range_parse(text->str, range, NULL));
}

static void ranges_meet_as_a_search_says(void)
{
    for (int round = 0; round < 20000; round++) {
        VersionRange a, b;
        random_range(&a);
        random_range(&b);
        bool found = false;
        for (guint64 i = 0; i < 25; i++) {
            Version version = {{i / 5, i % 5}, 2};
            found |= version_range_contains(&a, &version) && version_range_contains(&b, &version);
        }
        g_assert_cmpint(version_ranges_meet(&a, &b), ==, found);
    }
}

/* The index and its screens must never change what matches. */
static void the_index_finds_what_plain_matching_does(void)
{
    for (int round = 0; round < 20000; round++) {
        bool is_regex = below(3);
        g_autoptr(GString) text = g_string_new(NULL);
        for (int parts = 1 + below(5); parts > 0; parts--)
            g_string_append(text, is_regex
                                      ? PICK("a", "b", "ab", "/", ".", "*", "?", "+", "|", "(", ")",
                                             "(a|b)", "[]a]", "[^(]", "{0}", "{1,2}", "\\.", "\\w",
                                             "\\x61", "(?i)A", "\\Qa\\E", "[[:alpha:]]")
                                      : PICK("a", "b", "/", "*", "?", "."));
        g_autoptr(GPtrArray) selectors = selectors_new();
        if (!selectors_add(selectors, text->str, is_regex, 1, NULL))
            continue;
        g_autoptr(SelectorIndex) index = selector_index_new();
        selector_index_add(index, selectors->pdata[0], 0);
        g_autofree char *whole = g_strdup_printf("^(?:%s)$", text->str);
        g_autoptr(GRegex) regex = is_regex ? g_regex_new(whole, 0, 0, NULL) : NULL;
        for (int i = 0; i < 12; i++) {
            g_autofree char *name = g_strconcat(PICK("a", "b", "/", "."), PICK("", "a", "b", "/"),
                                                PICK("", "", "a", "b", "ab"), NULL);
            g_autoptr(GError) error = NULL;
            g_autoptr(GArray) tags = selector_index_find(index, name, &error);
            if ((tags != NULL) !=
                (regex ? g_regex_match(regex, name, 0, NULL) : pattern_matches(text->str, name)))
                g_error("'%s' and '%s'", text->str, name);
        }
    }
}

static const char *const cases[] = {"a", "a/1", "a/2", "b", "b*", "c d", "e"};
static const char *const targets[] = {"runtime=pocl llvm=15", "runtime=pocl llvm=16",
                                      "runtime=rocm llvm=15", "runtime=rocm llvm=17"};

static char *random_list(void)
{
    GString *list = g_string_new("# head\nrules:\n");
    for (int rules = below(5); rules > 0; rules--) {
        const char *pairs[] = {
            PICK("tests: a", "tests: [a/1, b]", "tests: '*'", "tests: [a*, e, c d]",
                 "regex: 'b.?|e'"),
            PICK("when: {runtime: pocl}", "when: {runtime: pocl, llvm: [15, 16]}",
                 "when: {llvm: '<17'}", "unless: {runtime: rocm}", "except: a/2", "issue: x"),
            PICK("kind: link", "kind: [crash, timeout]", "expect: skip", "kind: accuracy"),
            "reason: r"};
        g_string_append_printf(
            list, below(2) ? "- %s\n  %s\n  %s\n  %s\n# kept\n" : "- {%s, %s, %s, %s}\n# kept\n",
            pairs[0], pairs[1], pairs[2], pairs[3]);
    }
    return g_string_free(list, FALSE);
}

/* What the list says of a case on a target, as its verdicts for each kind of finding. */
static char *meaning(const GPtrArray *rules, const char *target, const char *name)
{
    static const char *const outcomes[] = {"pass", "link", "crash", "timeout", "accuracy"};
    GString *verdicts = g_string_new(NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(outcomes); i++) {
        g_autoptr(RunRecord) run = run_like(target, "");
        record_add_result(only_target(run), result_like(name, outcomes[i]));
        judge_record_by_rules(run, rules);
        g_string_append(verdicts, verdict_names[result_of(run, name)->verdict]);
    }
    return g_string_free(verdicts, FALSE);
}

static guint count_of(const char *text, const char *part)
{
    g_auto(GStrv) pieces = g_strsplit(text, part, -1);
    return g_strv_length(pieces) - 1;
}

static void an_update_is_green_and_changes_nothing_unseen(void)
{
    for (int round = 0; round < 400; round++) {
        bool seen[G_N_ELEMENTS(targets)][G_N_ELEMENTS(cases)] = {0};
        g_autoptr(GPtrArray) runs = g_ptr_array_new_with_free_func((GDestroyNotify)record_free);
        bool run_skipped = below(2);
        for (int count = 1 + below(3); count > 0; count--) {
            int t = below(G_N_ELEMENTS(targets));
            RunRecord *run = run_like(targets[t], "");
            run->settings.run_skipped = run_skipped;
            for (size_t c = 0; c < G_N_ELEMENTS(cases); c++) {
                if (g_str_has_prefix(cases[c], "a") ? false : below(3) == 0)
                    continue;
                seen[t][c] = true;
                record_add_result(
                    only_target(run),
                    result_like(cases[c], PICK("pass", "pass", "pass", "link", "crash", "timeout",
                                               "accuracy@7", "link|pass")));
            }
            g_ptr_array_add(runs, run);
        }
        g_autofree char *list = random_list();
        g_autoptr(GPtrArray) none = rules_new();
        g_autoptr(GPtrArray) changes = g_ptr_array_new_with_free_func(g_free);
        g_autoptr(GError) error = NULL;
        g_autofree char *updated =
            list_update(&(UpdateRequest){"l", runs, none}, list, changes, &error);
        g_assert_no_error(error);
        g_assert_cmpuint(count_of(updated, "# "), ==, count_of(list, "# "));
        for (guint i = 0; i < runs->len; i++)
            if (record_tally(runs->pdata[i]).worst_status != STATUS_OK)
                g_error("%s under:\n%s\nfrom:\n%s", verdicts_of(runs->pdata[i]), updated, list);
        g_autoptr(GPtrArray) before = rules_of(list, false);
        g_autoptr(GPtrArray) after = rules_of(updated, false);
        for (size_t t = 0; t < G_N_ELEMENTS(targets); t++) {
            for (size_t c = 0; c < G_N_ELEMENTS(cases); c++) {
                g_autofree char *was = meaning(before, targets[t], cases[c]);
                g_autofree char *is = meaning(after, targets[t], cases[c]);
                if (!seen[t][c] && !g_str_equal(was, is))
                    g_error("%s on %s under:\n%s\nfrom:\n%s", cases[c], targets[t], updated, list);
            }
        }
    }
}

static void mutate(GString *text)
{
    int at = below(text->len + 1), span = below(MIN(text->len - at, 40) + 1);
    g_autofree char *piece = g_strndup(text->str + at, span);
    if (below(3) == 0)
        g_string_erase(text, at, span);
    else if (below(2))
        g_string_insert(text, below(text->len + 1), piece);
    else
        g_string_insert(
            text, at, PICK("\n", "\r\n", " ", "#", "\"", "'", "\\", "*", "(", "[", ",", "é", "9"));
}

static void damaged_files_pass_the_fuzzer_s_check(const void *data)
{
    const FuzzCheck *check = data;
    g_autoptr(GDir) folder = g_dir_open(DATA, 0, NULL);
    guint seeds = 0;
    guint32 base = g_rand_int(generator);
    for (const char *name; (name = g_dir_read_name(folder));) {
        if (!g_pattern_match_simple(check->seeds, name))
            continue;
        seeds++;
        g_rand_set_seed(generator, base + g_str_hash(name));
        g_autofree char *path = g_strconcat(DATA, name, NULL);
        g_autofree char *seed = read_file(path);
        for (int round = 0; round < 600; round++) {
            g_autoptr(GString) text = g_string_new(seed);
            for (int changes = round % 4; changes > 0; changes--)
                mutate(text);
            check->check(text->str, text->len);
        }
    }
    g_rand_set_seed(generator, base);
    g_assert_cmpuint(seeds, >, 0);
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    const char *seed = g_getenv("PROPERTY_SEED");
    generator = g_rand_new_with_seed(seed ? g_ascii_strtoull(seed, NULL, 10) : 1);
    g_test_add_func("/properties/ranges", ranges_meet_as_a_search_says);
    g_test_add_func("/properties/index", the_index_finds_what_plain_matching_does);
    g_test_add_func("/properties/update", an_update_is_green_and_changes_nothing_unseen);
    for (const FuzzCheck *check = fuzz_checks; check->name; check++) {
        g_autofree char *path = g_strconcat("/properties/damaged/", check->name, NULL);
        g_test_add_data_func(path, check, damaged_files_pass_the_fuzzer_s_check);
    }
    return g_test_run();
}
