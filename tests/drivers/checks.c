#include "tests/drivers/checks.h"

#include "suites/kit/session.h"

Device *device;

/* As in a worker, a runtime and its device live until the process ends. */
int __lsan_is_turned_off(void); /* NOLINT(bugprone-reserved-identifier) */
int __lsan_is_turned_off(void)  /* NOLINT(bugprone-reserved-identifier) */
{
    return 1;
}

void assert_no_problem(const Problem *problem)
{
    if (problem)
        g_error("%s\n%s", problem->message, problem->log ? problem->log : "");
}

void open_device(Backend backend, const char *library, const json_t *tools)
{
    static RuntimeConfig config;
    config = (RuntimeConfig){library, .tools = tools, .scratch = g_get_current_dir(),
                             .cache = TEST_BUILD_FOLDER "/cache/drivers"};
    g_mkdir_with_parents(config.cache, 0700);
    g_setenv("TMPDIR", config.scratch, TRUE);
    Problem *problem = NULL;
    Runtime *runtime = driver_for(backend)->load(&config, &problem);
    assert_no_problem(problem);
    g_assert_cmpuint(runtime->device_uuids->len, >, 0);
    device = runtime->driver->open(runtime, 0, DEPTH_EXECUTE, &problem);
    assert_no_problem(problem);
}

void assert_case(void (*run)(Test *t), const char *skip_reason)
{
    Session session = {device, &(Settings){0}, &(Pulse){0}};
    g_autoptr(Result) result = session_run(&session, &(Case){"check", run}, NULL);
    if (result->error || ((GPtrArray *)result->attempts->pdata[0])->len)
        g_error("%s", json_dumps(result_to_json(result, NULL), 0));
    if (skip_reason)
        assert_contains(result->skip_reason, skip_reason);
    else
        g_assert_cmpstr(result->skip_reason, ==, NULL);
}
