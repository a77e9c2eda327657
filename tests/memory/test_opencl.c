/* Each planted fault is caught at the quick level, by cases that pass without it. */
#include "tests/memory/catch.h"

typedef struct {
    const char *layer, *name;
    Catch catches[MAX_CATCHES];
} Fault;

static const Fault faults[] = {
    {"transfers",
     "short-copy",
     {{"memory/copy/1d/device-to-device/async", WRONG,
       "should have been written by the copy of 4734 bytes from a[0] to b[0]"},
      {"memory/copy/1d/device-to-device/blocking", WRONG, "b[4733] is"},
      {"memory/copy/in-order", WRONG, "(unchanged)"}}},
    {"transfers",
     "fill-overrun",
     {{"memory/fill/1d/device/pattern-1", WRONG,
       "no operation should have written it; the nearest is the fill of 1 bytes"},
      {"memory/fill/1d/device/pattern-128", WRONG, "128 of"}}},
    {"transfers",
     "ignored-offset",
     {{"memory/copy/1d/device-to-device/async", WRONG, "the copy of 1 bytes"},
      {"memory/copy/3d/device-to-device/async", WRONG, "pitches"},
      {"memory/access/map/device/read", WRONG, "through a map at 256"},
      {"memory/access/map/device/overwrite", WRONG, "after the unmap"},
      {"memory/copy/1d/pageable-to-sub-buffer/async", WRONG, "(sub-buffer)"}}},
    {"transfers",
     "early-return",
     {{"memory/copy/1d/device-to-pageable/blocking", WRONG, "when the blocking call returned"},
      {"memory/copy/1d/pageable-to-device/blocking", WRONG, "should have been written by"}}},
    {"transfers",
     "lax-checks",
     {{"memory/errors/copy-source-past-end", KIND_API, "was accepted, expected CL_INVALID_VALUE"},
      {"memory/errors/copy-overlaps-upwards", KIND_API, "(-30), expected CL_MEM_COPY_OVERLAP"}}},
    {"commands",
     "short-copy",
     {{"graph/memcpy/1d/device-to-device", WRONG, "by node 0, the copy of 640 bytes"},
      {"graph/order/random/copies", WRONG, "shrunk from 24 nodes to 1:\nnode 0: copy of"}}},
    {"commands",
     "short-third-copy",
     {{"graph/order/random/copies", WRONG, "shrunk from 24 nodes to 3:"}}},
    {"commands",
     "fill-overrun",
     {{"graph/node/fill/1d/device/pattern-4", WRONG, "the nearest is node 0, the fill of 4"}}},
    {"commands", "ignored-offset", {{"graph/memcpy/1d/device-to-device", WRONG, "node 0"}}},
    {"commands",
     "dropped-dependency",
     {{"graph/order/fan-in", WRONG, "should have been written by node"},
      {"graph/order/random/copies", WRONG, "shrunk from"}}},
    {"commands",
     "early-event",
     {{"graph/order/unjoined-branches", WRONG, "when the wait returned"},
      {"graph/replay/first-launch/device-to-device", WRONG, "when the wait returned"}}},
    {"commands",
     "stale-replay",
     {{"graph/replay/changed-inputs/device", WRONG, "launch 2: "},
      {"graph/order/diamond", WRONG, "second launch: "}}},
    {"commands",
     "lost-replay",
     {{"graph/replay/quick-succession", WRONG, "launch 250: "},
      {"graph/replay/queued", WRONG, "after 25 launches"}}},
    {"commands",
     "refused-replay",
     {{"graph/replay/quick-succession", KIND_LAUNCH, "CL_INVALID_OPERATION (-59)"}}},
    {"commands",
     "ignored-event",
     {{"graph/replay/after-user-event", WRONG, "while the launch should be waiting"}}},
    {"commands",
     "missing-function",
     {{"graph/node/fill/1d/device/pattern-4", KIND_MISSING_SYMBOL, "clCommandFillBufferKHR"}}},
    {"commands",
     "never-finalized",
     {{"graph/query/state", KIND_API, "the state once finalized is 0, expected 0x1"},
      {"graph/errors/record-after-finalize", KIND_API, "was accepted"}}},
};

static void caught(const void *data)
{
    const Fault *fault = data;
    /* With one thread, the order in which PoCL runs ready commands is not left to chance. */
    g_autofree char *env = g_strconcat("POCL_MAX_PTHREAD_COUNT: 1, FAULT: ", fault->name, NULL);
    write_pocl_targets(fault->layer, env);
    assert_caught(fault->catches);
}

/* With the shipped lists, since PoCL 5.0 may really refuse a replay. */
static void nothing_without_a_fault(const void *layer)
{
    g_autoptr(GString) cases = g_string_new(NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(faults); i++)
        if (g_str_equal(faults[i].layer, layer))
            catches_append(cases, faults[i].catches);
    write_pocl_targets(layer, NULL);
    g_auto(Outcome) outcome =
        gpuconform("run --targets targets.yaml --cache -j 1 --out out%s", cases->str);
    assert_status(&outcome, 0);
    g_autoptr(RunRecord) record = load_run("out");
    Tally tally = record_tally(record);
    g_assert_cmpuint(tally.verdicts[VERDICT_SKIP] + tally.verdicts[VERDICT_XFAIL], ==, 0);
}

/* PoCL can offer its CPU twice. */
static void between_two_devices(void)
{
    write_pocl_targets(NULL, "POCL_DEVICES: pthread pthread");
    g_auto(Outcome) clean =
        gpuconform("run --targets targets.yaml --cache -j 1 --out out 'memory/copy/*peer*'");
    assert_status(&clean, 0);
    g_autoptr(RunRecord) passed = load_run("out");
    g_assert_cmpuint(record_tally(passed).verdicts[VERDICT_PASS], ==, 4);

    write_pocl_targets("transfers", "POCL_DEVICES: pthread pthread, FAULT: short-copy");
    assert_caught(
        (Catch[MAX_CATCHES]){{"memory/copy/1d/device-to-peer/async", WRONG, "(peer memory)"}});
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    g_test_add_data_func("/transfers/no-fault", "transfers", nothing_without_a_fault);
    g_test_add_data_func("/commands/no-fault", "commands", nothing_without_a_fault);
    for (size_t i = 0; i < G_N_ELEMENTS(faults); i++) {
        g_autofree char *path = g_strdup_printf("/%s/%s", faults[i].layer, faults[i].name);
        g_test_add_data_func(path, &faults[i], caught);
    }
    g_test_add_func("/transfers/two-devices", between_two_devices);
    return g_test_run();
}
