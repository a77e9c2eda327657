/* CTest's own filters cannot leave out hundreds of arbitrary names: a long -E matches nothing, -I
 * counts after other filters, and both bring fixtures back. So ctest runs in a folder of ours whose
 * test file includes the project's and then disables tests by name. */
#include "harness/judge/foreign/ctest.h"

#include "harness/core/files.h"
#include "harness/core/text.h"

#include <errno.h>
#include <poll.h>
#include <signal.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

struct CTest {
    char *build, *folder;
    char **arguments, **environment;
    bool quiet, verbose; /* as the arguments ask */
    json_t *listing;
    GPtrArray *names; /* strings of the listing */
};

void ctest_free(CTest *suite)
{
    g_free(suite->build);
    g_free(suite->folder);
    g_strfreev(suite->arguments);
    g_strfreev(suite->environment);
    json_decref(suite->listing);
    g_ptr_array_unref(suite->names);
    g_free(suite);
}

static bool check_arguments(char *const *arguments, GError **error)
{
    static const struct {
        const char *expression, *cause;
    } refused[] = {
        {"^--repeat", "it hides failed attempts; use a flaky rule, or --repeat before '--'"},
        {"^--output-junit", "the results folder gets a junit.xml"},
        {"^(-N$|--show-only|--print-labels|--list-presets|--help|--version)", "it runs no test"},
        {"^(-[DMST]$|-SP$|--(dashboard|test-model|test-action|script|build-and-test))",
         "it selects another mode"},
        {"^--(test-dir|preset)", "it selects another folder; give --test-dir before '--'"}};
    for (; arguments && *arguments; arguments++)
        for (size_t i = 0; i < G_N_ELEMENTS(refused); i++)
            if (g_regex_match_simple(refused[i].expression, *arguments, G_REGEX_RAW, 0))
                return error_set(error, "%s cannot be passed to ctest: %s", *arguments,
                                 refused[i].cause);
    return true;
}

/* We need all that ctest can say, and pass on as much of it as the arguments ask for. */
static void take_arguments(CTest *suite, char *const *arguments)
{
    static const char *const quiet[] = {"-Q", "--quiet", NULL};
    static const char *const verbose[] = {"-V", "--verbose", "-VV", "--extra-verbose", NULL};
    g_autoptr(GStrvBuilder) kept = g_strv_builder_new();
    for (size_t i = 0; arguments && arguments[i]; i++) {
        suite->verbose |= g_strv_contains(verbose, arguments[i]);
        if (g_strv_contains(quiet, arguments[i]))
            suite->quiet = true;
        else
            g_strv_builder_add(kept, arguments[i]);
    }
    suite->arguments = arguments ? g_strv_builder_end(kept) : NULL;
}

static void append_quoted(GString *script, const char *text)
{
    g_string_append_c(script, '"');
    for (; *text; text++) {
        if (strchr("\\\"$", *text))
            g_string_append_c(script, '\\');
        g_string_append_c(script, *text);
    }
    g_string_append_c(script, '"');
}

static bool write_in_folder(const CTest *suite, const char *name, const char *text, GError **error)
{
    g_autofree char *path = g_build_filename(suite->folder, name, NULL);
    return g_file_set_contents_full(path, text, -1, G_FILE_SET_CONTENTS_NONE, 0600, error);
}

static bool write_test_file(const CTest *suite, GHashTable *left_out, GError **error)
{
    g_autoptr(GString) script = g_string_new("subdirs(");
    append_quoted(script, suite->build);
    g_string_append(script, ")\n");
    for (guint i = 0; left_out && i < suite->names->len; i++) {
        if (!g_hash_table_contains(left_out, suite->names->pdata[i]))
            continue;
        append_quoted(g_string_append(script, "set_tests_properties("), suite->names->pdata[i]);
        g_string_append(script, " PROPERTIES DISABLED TRUE)\n");
    }
    return write_in_folder(suite, "CTestTestfile.cmake", script->str, error);
}

/* The project's default timeout, custom settings, timings and logs stay its own. */
static bool borrow_settings(const CTest *suite, GError **error)
{
    g_autofree char *path = g_build_filename(suite->build, "DartConfiguration.tcl", NULL);
    g_autoptr(GString) theirs = file_read(path, 1 << 20, NULL);
    g_autofree char *settings =
        g_strdup_printf("%s\nBuildDirectory: %s\n", theirs ? theirs->str : "", suite->folder);
    g_autofree char *custom = g_build_filename(suite->build, "CTestCustom.cmake", NULL);
    g_autoptr(GString) include = g_string_new("include(");
    append_quoted(include, custom);
    g_string_append(include, " OPTIONAL)\n");
    g_autofree char *logs = g_build_filename(suite->build, "Testing", "Temporary", NULL);
    g_autofree char *testing = g_build_filename(suite->folder, "Testing", NULL);
    g_autofree char *link = g_build_filename(testing, "Temporary", NULL);
    if (g_mkdir_with_parents(testing, 0700) != 0 ||
        (g_mkdir_with_parents(logs, 0777) == 0 && access(logs, W_OK) == 0 && symlink(logs, link)))
        return error_from_errno(error, "create", link);
    return write_in_folder(suite, "DartConfiguration.tcl", settings, error) &&
           write_in_folder(suite, "CTestCustom.cmake", include->str, error);
}

static char **command_line(const CTest *suite, const char *const *own)
{
    g_autoptr(GStrvBuilder) words = g_strv_builder_new();
    g_strv_builder_add(words, "ctest");
    g_strv_builder_addv(words, (const char **)own);
    if (suite->arguments)
        g_strv_builder_addv(words, (const char **)suite->arguments);
    return g_strv_builder_end(words);
}

static const json_t *listed_tests(const CTest *suite)
{
    return json_object_get(suite->listing, "tests");
}

static bool list_tests(CTest *suite, GError **error)
{
    g_auto(GStrv) words = command_line(suite, (const char *[]){"--show-only=json-v1", NULL});
    g_autofree char *out = NULL;
    g_autofree char *err = NULL;
    int status;
    if (!write_test_file(suite, NULL, error) ||
        !g_spawn_sync(suite->folder, words, suite->environment, G_SPAWN_SEARCH_PATH, NULL, NULL,
                      &out, &err, &status, error))
        return false;
    /* Discovery scripts may print before the listing does. */
    const char *start = out[0] == '{' ? out : strstr(out, "\n{");
    suite->listing = start ? json_loads(start, JSON_DISABLE_EOF_CHECK, NULL) : NULL;
    if (status != 0 || !suite->listing)
        return error_set(error, "ctest cannot list the tests in %s: %s", suite->build,
                         g_strstrip(*err ? err : out));
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
    for (size_t i = 0; i < json_array_size(listed_tests(suite)); i++) {
        char *name = (char *)json_get_text(json_array_get(listed_tests(suite), i), "name");
        if (name && g_hash_table_add(seen, name))
            g_ptr_array_add(suite->names, name);
    }
    return suite->names->len ||
           error_set(error, "ctest finds no test in %s%s", suite->build,
                     suite->arguments ? " with these arguments" : "; is it a build folder?");
}

CTest *ctest_open(const char *build_folder, char *const *arguments, char *const *environment,
                  const char *scratch, GError **error)
{
    g_autoptr(CTest) suite = g_new(CTest, 1);
    *suite = (CTest){g_canonicalize_filename(build_folder, NULL),
                     g_build_filename(scratch, "ctest", NULL),
                     .environment = g_strdupv((char **)environment), .names = g_ptr_array_new()};
    take_arguments(suite, arguments);
    g_autofree char *test_file = g_build_filename(suite->build, "CTestTestfile.cmake", NULL);
    if (!g_file_test(test_file, G_FILE_TEST_EXISTS)) {
        error_set(error, "%s has no CTestTestfile.cmake; give a build folder with tests enabled",
                  build_folder);
        return NULL;
    }
    bool ok = check_arguments(arguments, error) && borrow_settings(suite, error) &&
              list_tests(suite, error);
    return ok ? g_steal_pointer(&suite) : NULL;
}

const GPtrArray *ctest_names(const CTest *suite)
{
    return suite->names;
}

static char **property_of(const json_t *test, const char *name)
{
    const json_t *properties = json_object_get(test, "properties");
    for (size_t i = 0; i < json_array_size(properties); i++)
        if (g_strcmp0(json_get_text(json_array_get(properties, i), "name"), name) == 0)
            return json_to_strv(json_object_get(json_array_get(properties, i), "value"));
    return g_new0(char *, 1);
}

static bool serves_any(const json_t *test, const char *role, GHashTable *fixtures)
{
    g_auto(GStrv) served = property_of(test, role);
    for (size_t i = 0; served[i]; i++)
        if (g_hash_table_contains(fixtures, served[i]))
            return true;
    return false;
}

void ctest_add_fixtures(const CTest *suite, GHashTable *names)
{
    g_autoptr(GHashTable) fixtures = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (bool grew = true; grew;) {
        grew = false;
        for (size_t i = 0; i < json_array_size(listed_tests(suite)); i++) {
            const json_t *test = json_array_get(listed_tests(suite), i);
            char *name = (char *)json_get_text(test, "name");
            if (name && (serves_any(test, "FIXTURES_SETUP", fixtures) ||
                         serves_any(test, "FIXTURES_CLEANUP", fixtures)))
                g_hash_table_add(names, name);
            if (!name || !g_hash_table_contains(names, name))
                continue;
            g_auto(GStrv) required = property_of(test, "FIXTURES_REQUIRED");
            for (size_t j = 0; required[j]; j++)
                grew |= g_hash_table_add(fixtures, g_strdup(required[j]));
        }
    }
}

static void prepare_child(G_GNUC_UNUSED void *nothing)
{
    setpgid(0, 0);
    prctl(PR_SET_PDEATHSIG, SIGTERM);
    dup2(STDOUT_FILENO, STDERR_FILENO);
}

/* Passes them on as text, since test names and logs could hold CI commands. */
static void read_lines(const CTest *suite, const CTestRound *round, CTestProgress *progress,
                       GString *pending)
{
    enum { LONGEST_LINE = 1 << 16 };
    size_t done = 0;
    for (;;) {
        const char *start = pending->str + done, *end = memchr(start, '\n', pending->len - done);
        if (!end && pending->len - done < LONGEST_LINE)
            break;
        size_t length = end ? (size_t)(end - start) : pending->len - done;
        g_autofree char *line = g_utf8_make_valid(start, (gssize)length);
        bool is_verbose = ctest_progress_read(progress, line);
        if (!round->quiet && !suite->quiet && (suite->verbose || !is_verbose))
            text_line(stderr, "ctest: %s", line);
        done += length + (end != NULL);
    }
    g_string_erase(pending, 0, (gssize)done);
}

static bool run_ctest(const CTest *suite, const CTestRound *round, int *status, GError **error)
{
    enum { POLL_MILLISECONDS = 100 };
    g_auto(GStrv) words =
        command_line(suite, (const char *[]){"-T", "Test", "-V", "--no-compress-output",
                                             "--test-output-size-passed", "1000000",
                                             "--test-output-size-failed", "0", NULL});
    GPid child;
    struct pollfd output = {.events = POLLIN};
    if (!g_spawn_async_with_pipes(suite->folder, words, suite->environment,
                                  G_SPAWN_SEARCH_PATH | G_SPAWN_DO_NOT_REAP_CHILD, prepare_child,
                                  NULL, &child, NULL, &output.fd, NULL, error))
        return false;
    g_autoptr(GString) pending = g_string_new(NULL);
    g_autoptr(CTestProgress) progress = ctest_progress_new(round->on_result, round->data);
    for (ssize_t size = 1; size > 0;) {
        bool stopping = round->must_stop();
        char block[1 << 16]; /* all that a pipe holds, so one more read leaves no result in it */
        if (poll(&output, 1, stopping ? 0 : POLL_MILLISECONDS) > 0 &&
            (size = read(output.fd, block, sizeof block)) > 0)
            read_lines(suite, round, progress, g_string_append_len(pending, block, size));
        if (stopping)
            break;
    }
    if (round->must_stop())
        kill(-child, SIGKILL); /* its group holds the tests too */
    close(output.fd);
    return waitpid(child, status, 0) == child || error_from_errno(error, "wait for", "ctest");
}

bool ctest_run(const CTest *suite, const CTestRound *round, const XmlSink *sink, GError **error)
{
    int status;
    if (!write_test_file(suite, round->left_out, error) || !run_ctest(suite, round, &status, error))
        return false;
    g_autofree char *tag_path = g_build_filename(suite->folder, "Testing", "TAG", NULL);
    g_autoptr(GString) tag = file_read(tag_path, 1 << 20, NULL);
    g_autofree char *name = tag ? g_strndup(tag->str, strcspn(tag->str, "\n")) : g_strdup("");
    g_autofree char *path = g_build_filename(suite->folder, "Testing", name, "Test.xml", NULL);
    FILE *file = WIFEXITED(status) ? fopen(path, "rbe") : NULL;
    if (!file)
        return error_set(error, "ctest ended without writing its results");
    /* So that a later round that writes none cannot be given these. */
    unlink(path);
    bool ok = xml_read_results(file, "Test.xml", sink, error);
    fclose(file);
    return ok;
}
