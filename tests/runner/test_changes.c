/* What may have changed between a run and its resumption, its other shards or its again: line. */
#include "tests/runner/sample.h"
#include "tests/support/support.h"

#include <string.h>

static void write_target(const char *path, const char *more)
{
    write_file(path,
               "targets: {name: pocl, backend: opencl, library: libpocl.so.2, depth: load, %s}",
               more);
}

static void another_setup_is_neither_resumed_nor_merged(void)
{
    static const char *const rows[][3] = {
        {"env: {A: hunter2, B: 1}", "env: {A: hunter3, B: 1}", "its 'env' in the targets file"},
        {"", "env: {A: ''}", "its 'env' in the targets file"},
        {"tools: {nvcc: a/nvcc}", "tools: {nvcc: b/nvcc}", "its 'tools' in the targets file"},
        {"arch: gfx90a", "arch: gfx942", "its 'arch' in the targets file"},
        {"env: {A: hunter2, B: 1}", "env: {B: 1, A: hunter2}", NULL},
    };
    const char *command = SAMPLE_RUN "symbols/clFinish symbols/clFlush";
    for (size_t i = 0; i < G_N_ELEMENTS(rows); i++) {
        write_target("targets.yaml", rows[i][0]);
        g_auto(Outcome) first = gpuconform("%s --shard 1/2 --out setup/1", command);
        assert_status(&first, 0);
        g_autofree char *journal = read_file("setup/1/results.jsonl");
        g_assert_null(strstr(journal, "hunter2"));
        write_target("targets.yaml", rows[i][1]);
        g_auto(Outcome) second = gpuconform("%s --shard 2/2 --out setup/2", command);
        assert_status(&second, 0);
        g_auto(Outcome) resumed = gpuconform("%s --shard 1/2 --out setup/1 --resume", command);
        g_auto(Outcome) merged = gpuconform("report setup");
        assert_status(&resumed, rows[i][2] ? 2 : 0);
        assert_status(&merged, rows[i][2] ? 2 : 0);
        if (rows[i][2]) {
            assert_contains(resumed.err, rows[i][2]);
            assert_contains(merged.err, rows[i][2]);
        }
    }
}

static void shards_from_two_checkouts_merge(void)
{
    for (int shard = 1; shard <= 2; shard++) {
        g_autofree char *path = g_strdup_printf("checkout-%d/targets.yaml", shard);
        write_target(path, "tools: {nvcc: bin/nvcc}");
        g_auto(Outcome) run = gpuconform(
            "run symbols/clFinish symbols/clFlush --targets %s --shard %d/2 --out checkouts/%d",
            path, shard, shard);
        assert_status(&run, 0);
    }
    g_auto(Outcome) merged = gpuconform("report checkouts");
    assert_status(&merged, 0);
}

/* The manifest has this name, and its absence is known or excused until it is required. */
#define ABSENT "clEnqueueAcquireEGLObjectsKHR"

static void a_name_added_to_the_symbols_file_is_checked(void)
{
    const char *command = "run --targets targets.yaml symbols --require-symbols needs.txt";
    write_target("targets.yaml", "");
    write_file("needs.txt", "clFinish\n");
    g_auto(Outcome) first = gpuconform("%s --out needs", command);
    assert_status(&first, 0);
    g_autoptr(RunRecord) before = load_run("needs");
    assert_verdict(before, "symbols/" ABSENT, VERDICT_SKIP);
    g_auto(Outcome) first_shard = gpuconform("%s --shard 1/2 --out parts/1", command);
    assert_status(&first_shard, 0);

    write_file("needs.txt", "clFinish\n" ABSENT "\n");
    g_auto(Outcome) resumed = gpuconform("%s --out needs --resume", command);
    assert_status(&resumed, 1);
    g_autoptr(RunRecord) after = load_run("needs");
    assert_failed(after, "symbols/" ABSENT, KIND_MISSING_SYMBOL);
    g_auto(Outcome) second_shard = gpuconform("%s --shard 2/2 --out parts/2", command);
    assert_contains(second_shard.out, "results: parts/2");
    g_auto(Outcome) merged = gpuconform("report parts");
    assert_status(&merged, 2);
    assert_contains(merged.err, "symbols file");

    write_file("needs.txt", "clFinish\n");
    g_auto(Outcome) relaxed = gpuconform("%s --out needs --resume", command);
    assert_status(&relaxed, 0);
}

static void what_ended_in_error_runs_again(void)
{
    write_pocl_targets("misbehave", NULL);
    g_auto(Outcome) first = run_command(
        "env FAULT=killed FAULT_KERNEL=*floor* '%s' " SAMPLE_RUN SAMPLE_CASES " --out killed",
        GPUCONFORM_PROGRAM);
    assert_status(&first, 2);
    g_autoptr(RunRecord) before = load_run("killed");
    assert_verdict(before, SAMPLE_VICTIM, VERDICT_ERROR);
    g_auto(Outcome) resumed =
        run_command("env FAULT_KERNEL=none '%s' " SAMPLE_RUN SAMPLE_CASES " --out killed --resume",
                    GPUCONFORM_PROGRAM);
    assert_status(&resumed, 0);
    assert_contains(resumed.out, "OK: 3 pass");

    g_autofree char *journal = read_file("killed/results.jsonl");
    write_file("killed/results.jsonl",
               "%s{\"type\":\"result\",\"target\":\"pocl\",\"case\":\"" SAMPLE_AFTER
               "\",\"verdict\":\"error\","
               "\"findings\":[{\"kind\":\"launch\",\"message\":\"refused\"}]}\n",
               journal);
    g_auto(Outcome) again =
        run_command("env FAULT_KERNEL=none '%s' " SAMPLE_RUN SAMPLE_CASES " --out killed --resume",
                    GPUCONFORM_PROGRAM);
    assert_status(&again, 0);
    assert_contains(again.out, "ended in an error after this: refused");
}

/* Gives the line to a shell, as a user would, and returns the run that it made. */
static RunRecord *paste_again_line(const char *report, int status)
{
    assert_contains(report, "again: gpuconform ");
    const char *line = strstr(report, "again: ") + strlen("again: ");
    write_file("paste.sh", "gpuconform() { '%s' \"$@\" --out pasted; }\n%.*s\n", GPUCONFORM_PROGRAM,
               (int)strcspn(line, "\n"), line);
    g_auto(Outcome) pasted = run_command("sh paste.sh");
    assert_status(&pasted, status);
    return load_run("pasted");
}

static void the_again_line_keeps_every_setting(void)
{
    write_pocl_targets(NULL, NULL);
    write_file("my list.yaml", "rules: [{tests: " SAMPLE_VICTIM
                               ", when: {rack: 'a $b'}, expect: skip, reason: r}]");
    write_file("mine.yaml", "language: opencl\nsource: 'kernel void k(global int *p) { *p = 7; }'\n"
                            "kernel: k\nargs: [{buffer: i32, data: [0], expect: [7]}]\n");
    g_auto(Outcome) first =
        gpuconform(SAMPLE_RUN SAMPLE_VICTIM
                   " --out all --target pocl --known-failures 'my list.yaml' --fact 'rack=a $b' "
                   "--run-skipped --xpass warn --repeat 2 --timeout 90.5 --seed 3 --bounds cuda "
                   "--depth execute --cases mine.yaml");
    assert_status(&first, 0);
    g_autoptr(RunRecord) original = load_run("all"), again = paste_again_line(first.out, 0);
    assert_verdict(again, SAMPLE_VICTIM, VERDICT_XPASS);
    g_autofree char *difference = settings_difference(&original->settings, &again->settings, NULL);
    g_assert_cmpstr(difference, ==, NULL);

    g_auto(Outcome) stricter = gpuconform("report all --xpass fail");
    assert_status(&stricter, 1);
    record_free(paste_again_line(stricter.out, 1));
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    g_test_add_func("/changes/setup", another_setup_is_neither_resumed_nor_merged);
    g_test_add_func("/changes/checkouts", shards_from_two_checkouts_merge);
    g_test_add_func("/changes/symbols-file", a_name_added_to_the_symbols_file_is_checked);
    g_test_add_func("/changes/error", what_ended_in_error_runs_again);
    g_test_add_func("/changes/again-line", the_again_line_keeps_every_setting);
    return g_test_run();
}
