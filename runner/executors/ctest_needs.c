#include "runner/executors/ctest_needs.h"

/* Each table maps a name to a GPtrArray of names. */
struct CTestNeeds {
    const CTestProject *project;
    GHashTable *required, *set_up, *cleaned_up; /* test -> fixtures */
    GHashTable *users, *setups, *cleanups;      /* fixture -> tests */
    GHashTable *ties;                           /* test -> tests, both ways */
};

static GHashTable *relation_new(void)
{
    return g_hash_table_new_full(g_str_hash, g_str_equal, NULL, (GDestroyNotify)g_ptr_array_unref);
}

static void relate(GHashTable *relation, const char *from, const char *to)
{
    GPtrArray *names = g_hash_table_lookup(relation, from);
    if (!names)
        g_hash_table_insert(relation, (char *)from, names = g_ptr_array_new());
    g_ptr_array_add(names, (char *)to);
}

static GPtrArray *related(GHashTable *relation, const char *from)
{
    static GPtrArray none;
    GPtrArray *names = g_hash_table_lookup(relation, from);
    return names ? names : &none;
}

static void read_fixtures(const json_t *test, const char *role, GHashTable *forth, GHashTable *back)
{
    const json_t *fixtures = ctest_property(test, role);
    for (size_t i = 0; i < json_array_size(fixtures); i++) {
        const char *fixture = json_string_value(json_array_get(fixtures, i));
        relate(forth, json_get_text(test, "name"), fixture);
        relate(back, fixture, json_get_text(test, "name"));
    }
}

static bool overlap(GPtrArray *names, GPtrArray *others)
{
    for (guint i = 0; i < names->len; i++)
        if (g_ptr_array_find_with_equal_func(others, names->pdata[i], g_str_equal, NULL))
            return true;
    return false;
}

/* The listing shows a fixture's order as DEPENDS too. One fixture often serves the whole suite,
 * which would then be a single shard. */
static bool comes_from_a_fixture(const CTestNeeds *needs, const char *test, const char *earlier)
{
    GPtrArray *cleaned_up = related(needs->cleaned_up, test);
    return overlap(related(needs->required, test), related(needs->set_up, earlier)) ||
           overlap(cleaned_up, related(needs->set_up, earlier)) ||
           overlap(cleaned_up, related(needs->required, earlier));
}

static void read_ties(CTestNeeds *needs, const json_t *test)
{
    const char *name = json_get_text(test, "name");
    const json_t *depends = ctest_property(test, "DEPENDS");
    for (size_t i = 0; i < json_array_size(depends); i++) {
        const char *earlier = json_string_value(json_array_get(depends, i));
        if (comes_from_a_fixture(needs, name, earlier))
            continue;
        relate(needs->ties, name, earlier);
        relate(needs->ties, earlier, name);
    }
}

CTestNeeds *ctest_needs_new(const CTestProject *project)
{
    CTestNeeds *needs = g_new(CTestNeeds, 1);
    *needs = (CTestNeeds){project,        relation_new(), relation_new(), relation_new(),
                          relation_new(), relation_new(), relation_new(), relation_new()};
    for (size_t i = 0; i < json_array_size(project->tests); i++) {
        const json_t *test = json_array_get(project->tests, i);
        read_fixtures(test, "FIXTURES_REQUIRED", needs->required, needs->users);
        read_fixtures(test, "FIXTURES_SETUP", needs->set_up, needs->setups);
        read_fixtures(test, "FIXTURES_CLEANUP", needs->cleaned_up, needs->cleanups);
    }
    for (size_t i = 0; i < json_array_size(project->tests); i++)
        read_ties(needs, json_array_get(project->tests, i));
    return needs;
}

void ctest_needs_free(CTestNeeds *needs)
{
    g_hash_table_unref(needs->required);
    g_hash_table_unref(needs->set_up);
    g_hash_table_unref(needs->cleaned_up);
    g_hash_table_unref(needs->users);
    g_hash_table_unref(needs->setups);
    g_hash_table_unref(needs->cleanups);
    g_hash_table_unref(needs->ties);
    g_free(needs);
}

/* Those that are new to the set also go to `unvisited`, unless that is NULL. */
static void add_names(GHashTable *names, const GPtrArray *more, GPtrArray *unvisited)
{
    for (guint i = 0; i < more->len; i++)
        if (g_hash_table_add(names, more->pdata[i]) && unvisited)
            g_ptr_array_add(unvisited, more->pdata[i]);
}

typedef enum { REACH_FIXTURES, REACH_TIES, REACH_GROUP } CTestReach;

static void add_closure(const CTestNeeds *needs, GHashTable *names, CTestReach reach)
{
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
    GHashTable *const roles[] = {needs->required, needs->set_up, needs->cleaned_up};
    g_autoptr(GPtrArray) unvisited = g_ptr_array_new();
    g_autofree void **given = g_hash_table_get_keys_as_array(names, NULL);
    for (size_t i = 0; given[i]; i++)
        g_ptr_array_add(unvisited, given[i]);
    while (unvisited->len) {
        const char *name = g_ptr_array_steal_index(unvisited, unvisited->len - 1);
        for (size_t role = 0; role < G_N_ELEMENTS(roles); role++) {
            const GPtrArray *fixtures = related(roles[role], name);
            for (guint i = 0; i < fixtures->len; i++) {
                if (!g_hash_table_add(seen, fixtures->pdata[i]))
                    continue;
                if (reach == REACH_GROUP)
                    add_names(names, related(needs->users, fixtures->pdata[i]), unvisited);
                add_names(names, related(needs->setups, fixtures->pdata[i]), unvisited);
                add_names(names, related(needs->cleanups, fixtures->pdata[i]), unvisited);
            }
        }
        if (reach >= REACH_TIES)
            add_names(names, related(needs->ties, name), unvisited);
    }
}

void ctest_needs_add_fixtures(const CTestNeeds *needs, GHashTable *names)
{
    add_closure(needs, names, REACH_FIXTURES);
}

void ctest_needs_add_all(const CTestNeeds *needs, GHashTable *names)
{
    add_closure(needs, names, REACH_TIES);
}

void ctest_needs_add_groups(const CTestNeeds *needs, GHashTable *names)
{
    add_closure(needs, names, REACH_GROUP);
}

GHashTable *ctest_needs_followers(const CTestNeeds *needs)
{
    const GPtrArray *names = needs->project->names;
    GHashTable *followers = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GPtrArray) unvisited = g_ptr_array_new();
    for (guint i = 0; i < names->len; i++) {
        if (g_hash_table_contains(followers, names->pdata[i]))
            continue;
        g_ptr_array_add(unvisited, names->pdata[i]);
        while (unvisited->len) {
            const char *name = g_ptr_array_steal_index(unvisited, unvisited->len - 1);
            add_names(followers, related(needs->ties, name), unvisited);
        }
        g_hash_table_remove(followers, names->pdata[i]);
    }
    return followers;
}

void ctest_needs_add_cleanups(const CTestNeeds *needs, const char *setup, GHashTable *names)
{
    const GPtrArray *fixtures = related(needs->set_up, setup);
    for (guint i = 0; i < fixtures->len; i++)
        add_names(names, related(needs->cleanups, fixtures->pdata[i]), NULL);
}
