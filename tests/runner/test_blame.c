/* Whose fault it is when a worker dies as a case's objects are released. No runtime can plant a
 * fault in our own code, so this program is its own worker. */
#include "runner/protocol.h"
#include "runner/worker.h"
#include "suites/kit/session.h"
#include "suites/kit/test.h"
#include "tests/support/support.h"

#include <stdlib.h>
#include <sys/mman.h>
#include <unistd.h>

static void die(G_GNUC_UNUSED void *object)
{
    _exit(3);
}

/* The sound handle goes first, and must not leave the blame with the runtime. */
static void own_a_fatal_object(Test *t)
{
    (g_str_equal(g_getenv("OBJECT"), "host") ? test_own : test_own_handle)(t, t, die);
    test_own_handle(t, g_malloc(1), g_free);
    test_checked(t);
}

static void serve(void)
{
    char request[256];
    g_assert_cmpint(read(WORKER_SOCKET_FD, request, sizeof request), >, 0);
    Pulse *pulse =
        mmap(NULL, sizeof *pulse, PROT_READ | PROT_WRITE, MAP_SHARED, WORKER_PULSE_FD, 0);
    Device device = {0};
    session_run(&(Session){&device, .pulse = pulse},
                &(Case){.name = "fatal", .run = own_a_fatal_object}, NULL);
    abort();
}

static Result *release(const char *object)
{
    g_autoptr(json_t) env = json_pack("{s:s}", "OBJECT", object);
    g_autoptr(Worker) worker = worker_start(env, ".", 60, 0, NULL);
    return worker_run(worker, &(WorkerRequest){"fatal"});
}

static void test_host_object(void)
{
    g_autoptr(Result) result = release("host");
    g_assert_cmpuint(result_findings(result)->len, ==, 0);
    assert_contains(result->error, "exit(3) in gpuconform's own code");
}

static void test_handle(void)
{
    g_autoptr(Result) result = release("handle");
    g_assert_null(result->error);
    const Finding *finding = result_findings(result)->pdata[0];
    g_assert_cmpint(finding->kind, ==, KIND_CRASH);
    assert_contains(finding->message, "exit(3) while releasing an object");
}

int main(int argc, char **argv)
{
    if (g_strcmp0(argv[1], "worker") == 0)
        serve();
    support_init(&argc, &argv);
    g_test_add_func("/blame/host-object", test_host_object);
    g_test_add_func("/blame/handle", test_handle);
    return g_test_run();
}
