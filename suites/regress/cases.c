/* Regression cases, from the shipped case files and from those that --cases names. */
#include "harness/core/files.h"
#include "harness/core/resource.h"
#include "suites/api/refusal.h"
#include "suites/regress/launch.h"
#include "suites/suites.h"

#include <string.h>

#define SHIPPED_FOLDER "suites/regress/"
#define NAME_CHARACTERS G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "-_.+"

static Module *build(Test *t, const CaseFile *file)
{
    const BuildOptions options = {file->route, .flags = file->options};
    return test_build_units(t, (const char *const *)file->units, &options);
}

static void expect_refused_build(Test *t, const CaseFile *file)
{
    if (file->refusal == REFUSAL_LINK) {
        const BuildOptions options = {file->route, .flags = file->options};
        expect_link_refusal(t, (const char *const *)file->units, &options, file->kernel, NULL);
        return;
    }
    build(t, file);
    const Problem *refusal = test_take_refusal(t);
    if (refusal && refusal->kind == KIND_TOOLCHAIN)
        test_skip(t, "the host's tools refused the program, so the runtime never saw it");
    if (expect_true(t, refusal, KIND_BUILD, "the program must be refused, but it was built") &&
        refusal->kind != KIND_BUILD && refusal->kind != KIND_LINK)
        finding_from_problem(test_fail(t, refusal->kind, "%s", refusal->message), refusal);
}

static void run_case_file(Test *t)
{
    const CaseFile *file = test_data(t);
    for (size_t i = 0; file->requires && file->requires[i]; i++) {
        if (capabilities_have_name(test_device(t)->capabilities, file->requires[i]))
            continue;
        g_autofree char *absence = capability_absence(test_device(t)->facts, file->requires[i]);
        test_skip(t, "%s", absence);
    }
    if (file->refusal != REFUSAL_NONE) {
        expect_refused_build(t, file);
        return;
    }
    Kernel *kernel = test_kernel(t, build(t, file), file->kernel);
    if (test_device(t)->depth == DEPTH_EXECUTE)
        case_file_launch(t, file, kernel);
    else
        test_checked(t);
}

static char *stem_of(const char *path)
{
    char *stem = g_path_get_basename(path);
    char *dot = strrchr(stem, '.');
    if (dot && dot != stem)
        *dot = '\0';
    return stem;
}

/* Every file is read for every backend, so that a mistake shows on any machine. */
static bool add_case(Catalog *catalog, const Document *document, const char *stem,
                     const char *checksum, GError **error)
{
    CaseFile *file = document ? case_file_read(document->root, error) : NULL;
    if (!file)
        return false;
    catalog_keep(catalog, file, (GDestroyNotify)case_file_free);
    const Case model = {.run = run_case_file,
                        .data = file,
                        .requires = requirements_of(file->capabilities, NULL),
                        .needs = NEEDS_COMPILER,
                        .file_checksum = checksum};
    if (file->language == catalog_language(catalog))
        catalog_add(catalog, &model, "regress/%s", stem);
    return true;
}

static bool is_same_file(const char *a, const char *b)
{
    g_autofree char *first = realpath(a, NULL), *second = realpath(b, NULL);
    return first && g_strcmp0(first, second) == 0;
}

/* `stems` maps each case's stem to its file. */
static bool add_user_case(Catalog *catalog, const char *path, GHashTable *stems, GError **error)
{
    char *checksum = NULL;
    g_autoptr(Document) document = document_load_with_checksum(path, &checksum, error);
    if (!document)
        return false;
    catalog_keep(catalog, checksum, g_free);
    g_autofree char *stem = stem_of(path);
    const char *earlier = g_hash_table_lookup(stems, stem);
    if (earlier)
        return is_same_file(earlier, path) ||
               error_set(error, "%s and %s would both be the case regress/%s; rename one", earlier,
                         path, stem);
    if (stem[strspn(stem, NAME_CHARACTERS)])
        return error_set(
            error,
            "%s: the file's name becomes the case's, so use only ASCII letters, digits and -_.+",
            path);
    g_hash_table_insert(stems, g_strdup(stem), g_strdup(path));
    return add_case(catalog, document, stem, checksum, error);
}

bool regress_add_cases(Catalog *catalog, GError **error)
{
    char **given = catalog_settings(catalog)->case_paths;
    g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func(g_free);
    for (size_t i = 0; given && given[i]; i++)
        if (!file_list_yaml(given[i], paths, error))
            return false;
    g_autoptr(GHashTable) stems = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    for (guint i = 0; i < paths->len; i++)
        if (!add_user_case(catalog, paths->pdata[i], stems, error))
            return false;
    for (const Resource *shipped = resources; shipped->path; shipped++) {
        g_autofree char *stem = stem_of(shipped->path);
        if (!g_pattern_match_simple(SHIPPED_FOLDER "*.yaml", shipped->path) ||
            g_hash_table_contains(stems, stem))
            continue;
        g_autoptr(Document) document =
            document_parse(shipped->path, shipped->text, strlen(shipped->text), error);
        if (!add_case(catalog, document, stem, NULL, error))
            return false;
    }
    return true;
}
