#include "runner/executors/ctest_programs.h"

#define CHANGED_MEASURE "program_changed_by_run"

struct CTestPrograms {
    const CTestProject *project;
    GPtrArray *stamps;   /* of each of the project's tests at the start; some may be NULL */
    GHashTable *watched; /* the index of a test -> its AssignedCase */
};

CTestPrograms *ctest_programs_new(const CTestProject *project)
{
    CTestPrograms *programs = g_new(CTestPrograms, 1);
    *programs = (CTestPrograms){project, g_ptr_array_new_with_free_func(g_free),
                                g_hash_table_new(NULL, NULL)};
    for (size_t i = 0; i < json_array_size(project->tests); i++)
        g_ptr_array_add(programs->stamps, ctest_program_stamp(json_array_get(project->tests, i)));
    return programs;
}

void ctest_programs_free(CTestPrograms *programs)
{
    g_ptr_array_unref(programs->stamps);
    g_hash_table_unref(programs->watched);
    g_free(programs);
}

static bool is_named(const CTestPrograms *programs, guint index, const char *name)
{
    return g_str_equal(json_get_text(json_array_get(programs->project->tests, index), "name"),
                       name);
}

void ctest_programs_watch(CTestPrograms *programs, AssignedCase *assigned)
{
    const Result *result = assigned->result;
    if (!result || !result_findings(result)->len ||
        json_object_get(result->measures, CHANGED_MEASURE))
        return;
    for (guint i = 0; i < programs->stamps->len; i++)
        if (is_named(programs, i, assigned->name))
            g_hash_table_insert(programs->watched, GUINT_TO_POINTER(i), assigned);
}

void ctest_programs_check(CTestPrograms *programs, const Batch *batch)
{
    GHashTableIter watched;
    g_hash_table_iter_init(&watched, programs->watched);
    for (void *key, *value; g_hash_table_iter_next(&watched, &key, &value);) {
        guint index = GPOINTER_TO_UINT(key);
        g_autofree char *now = ctest_program_stamp(json_array_get(programs->project->tests, index));
        if (now && g_strcmp0(now, programs->stamps->pdata[index]) == 0)
            continue;
        Result *result = ((AssignedCase *)value)->result;
        if (!result->measures)
            result->measures = json_object();
        json_object_set_new(result->measures, CHANGED_MEASURE, json_true());
        batch_save(batch, value);
        g_hash_table_iter_remove(&watched);
    }
}

bool ctest_programs_keep(const CTestPrograms *programs, const Result *result)
{
    if (!result_findings(result)->len)
        return false;
    for (guint i = 0; i < programs->stamps->len; i++)
        if (!programs->stamps->pdata[i] && is_named(programs, i, result->name))
            return true;
    return json_object_get(result->measures, CHANGED_MEASURE) != NULL;
}
