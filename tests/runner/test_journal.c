/* Runs that are cut off, split or cannot be written down. */
#include "core/results/merge.h"
#include "tests/runner/sample.h"
#include "tests/support/support.h"

#include <glob.h>
#include <signal.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

/* Everything about the results but their timing, by case name. */
static char *digest(const char *folder)
{
    g_autoptr(RunRecord) record = record_load_merged((char *[]){(char *)folder, NULL}, NULL);
    g_assert_nonnull(record);
    Tally tally = record_tally(record);
    g_assert_true(tally_is_complete(&tally));
    const TargetRecord *target = record->targets->pdata[0];
    g_autoptr(json_t) results = json_object();
    for (guint i = 0; i < record_plan_size(target); i++) {
        json_t *result = result_to_json(record_result(target, i), NULL);
        json_object_del(result, "seconds");
        json_object_set_new(results, target->plan->pdata[i], result);
    }
    return json_dumps(results, JSON_SORT_KEYS);
}

static void assert_same_as_a_whole_run(const char *folder)
{
    if (!g_file_test("whole", G_FILE_TEST_EXISTS)) {
        write_pocl_targets("misbehave", NULL);
        g_auto(Outcome) whole = gpuconform(SAMPLE_RUN SAMPLE_CASES " --out whole");
        assert_status(&whole, 0);
    }
    g_autofree char *expected = digest("whole");
    g_autofree char *got = digest(folder);
    g_assert_cmpstr(got, ==, expected);
}

/* Nobody may be left to reap an orphan, so a zombie counts as gone. */
static bool is_gone(long pid)
{
    g_autofree char *path = g_strdup_printf("/proc/%ld/stat", pid);
    g_autofree char *status = NULL;
    return !g_file_get_contents(path, &status, NULL, NULL) || strstr(status, ") Z ");
}

static size_t count_scratch_folders(void)
{
    glob_t found = {0};
    glob("gpuconform-*", 0, NULL, &found);
    size_t count = found.gl_pathc;
    globfree(&found);
    return count;
}

/* Any command that starts workers clears up after killed ones. */
static void clear_up(void)
{
    write_file("absent.yaml", "targets: {name: a, backend: opencl, library: libgone.so}");
    g_auto(Outcome) outcome =
        run_command("env TMPDIR=. '%s' targets --targets absent.yaml", GPUCONFORM_PROGRAM);
    assert_contains(outcome.out, "NOT USABLE");
}

/* Starts a run, and sends it the signal once the victim is stuck. The fault is not in the targets
 * file, which must stay the same for --resume. */
static void cut_off(const char *arguments, int signal_number)
{
    write_pocl_targets("misbehave", NULL);
    unlink("stuck");
    g_autofree char *line = g_strdup_printf(
        "env TMPDIR=. FAULT=deadlock FAULT_KERNEL=*floor* '%s' " SAMPLE_RUN SAMPLE_CASES " %s",
        GPUCONFORM_PROGRAM, arguments);
    g_auto(GStrv) argv = NULL;
    GPid runner;
    g_assert_true(g_shell_parse_argv(line, NULL, &argv, NULL));
    g_assert_true(
        g_spawn_async(NULL, argv, NULL,
                      G_SPAWN_DO_NOT_REAP_CHILD | G_SPAWN_SEARCH_PATH | G_SPAWN_STDOUT_TO_DEV_NULL,
                      NULL, NULL, &runner, NULL));
    int status;
    while (!g_file_test("stuck", G_FILE_TEST_EXISTS)) {
        g_assert_cmpint(waitpid(runner, &status, WNOHANG), ==, 0);
        g_usleep(20000);
    }
    clear_up();
    g_assert_cmpuint(count_scratch_folders(), ==, 1);
    kill(runner, signal_number);
    waitpid(runner, &status, 0);
    g_assert_true(WIFSIGNALED(status) && WTERMSIG(status) == signal_number);

    g_autofree char *pids = read_file("stuck");
    char *rest;
    long worker = strtol(pids, &rest, 10), its_child = strtol(rest, NULL, 10);
    for (int i = 0; i < 1000 && !(is_gone(worker) && is_gone(its_child)); i++)
        g_usleep(20000);
    g_assert_true(is_gone(worker) && is_gone(its_child));
    clear_up();
    g_assert_cmpuint(count_scratch_folders(), ==, 0);
}

static Outcome resume(const char *folder, const char *more)
{
    write_pocl_targets("misbehave", NULL);
    return gpuconform(SAMPLE_RUN SAMPLE_CASES " --resume --out %s %s", folder, more);
}

static void a_killed_run_resumes(void)
{
    cut_off("--out killed", SIGKILL);
    g_auto(Outcome) report = gpuconform("report killed");
    assert_status(&report, 2);
    assert_contains(report.out, "INCOMPLETE");

    g_autofree char *journal = read_file("killed/results.jsonl");
    write_file("killed/results.jsonl", "%s{\"type\":\"result\",\"tar", journal);
    g_auto(Outcome) other_seed = resume("killed", "--seed 2");
    assert_status(&other_seed, 2);
    assert_contains(other_seed.err, "seed is 1 in one and 2 in the other");
    g_auto(Outcome) resumed = resume("killed", "");
    assert_status(&resumed, 0);
    assert_same_as_a_whole_run("killed");
}

static void a_second_unfinished_start_is_a_crash(void)
{
    cut_off("--out twice", SIGKILL);
    cut_off("--out twice --resume", SIGKILL);
    g_auto(Outcome) resumed = resume("twice", "");
    assert_status(&resumed, 1);
    g_autoptr(RunRecord) record = load_run("twice");
    assert_failed(record, SAMPLE_VICTIM, KIND_CRASH);
    assert_verdict(record, SAMPLE_AFTER, VERDICT_PASS);
}

static void a_case_that_stops_the_machine_stays_skipped(void)
{
    const char *list = "rules: [{tests: " SAMPLE_VICTIM ", expect: skip, reason: It hangs.}]\n";
    write_file("hangs.yaml", "%s", list);
    cut_off("--out bold --run-skipped --known-failures hangs.yaml", SIGKILL);
    cut_off("--out bold --run-skipped --known-failures hangs.yaml --resume", SIGKILL);
    g_auto(Outcome) resumed = resume("bold", "--run-skipped --known-failures hangs.yaml");
    assert_contains(resumed.out, "1 xfail");
    g_auto(Outcome) update = gpuconform("known update bold --file hangs.yaml");
    assert_contains(update.out, "nothing to change");
}

static void a_resumed_run_answers_to_the_edited_list(void)
{
    write_pocl_targets("misbehave", NULL);
    write_file("edited.yaml", "rules:\n- {tests: " SAMPLE_VICTIM ", kind: launch, reason: r}\n"
                              "- {tests: " SAMPLE_AFTER ", expect: skip, reason: r}\n");
    g_auto(Outcome) first =
        run_command("env FAULT=refuse FAULT_KERNEL=*floor* '%s' " SAMPLE_RUN SAMPLE_CASES
                    " --out edited --known-failures edited.yaml",
                    GPUCONFORM_PROGRAM);
    assert_status(&first, 0);
    write_file("edited.yaml", "rules:\n");
    g_auto(Outcome) resumed = resume("edited", "--known-failures edited.yaml");
    assert_status(&resumed, 1);
    g_autoptr(RunRecord) record = load_run("edited");
    assert_failed(record, SAMPLE_VICTIM, KIND_LAUNCH);
    assert_verdict(record, SAMPLE_AFTER, VERDICT_PASS);
}

static void write_case_expecting(const char *path, int value)
{
    write_file(path,
               "language: opencl\nsource: 'kernel void k(global int *p) { *p = 7; }'\nkernel: k\n"
               "args: [{buffer: i32, data: [0], expect: [%d]}]\n",
               value);
}

static void an_edited_case_file_runs_again(void)
{
    const char *command = SAMPLE_RUN "--cases kept.yaml --cases revised.yaml --out files "
                                     "regress/kept regress/revised";
    write_pocl_targets("misbehave", NULL);
    write_case_expecting("kept.yaml", 7);
    write_case_expecting("revised.yaml", 7);
    g_auto(Outcome) first = gpuconform("%s", command);
    assert_status(&first, 0);
    write_case_expecting("revised.yaml", 8);
    g_auto(Outcome) resumed = gpuconform("%s --resume", command);
    assert_status(&resumed, 1);
    g_autoptr(RunRecord) record = load_run("files");
    assert_failed(record, "regress/revised", KIND_WRONG_RESULT);
    assert_verdict(record, "regress/kept", VERDICT_PASS);

    /* Cut off before it ran again, the case does not fall back on its first result. */
    g_autofree char *journal = read_file("files/results.jsonl");
    char *after_plan = strchr(g_strrstr(journal, "{\"type\":\"plan\""), '\n') + 1;
    g_assert_null(strstr(after_plan, "regress/kept"));
    *after_plan = '\0';
    write_file("files/results.jsonl", "%s", journal);
    g_auto(Outcome) report = gpuconform("report files");
    assert_status(&report, 2);
    assert_contains(report.out, "INCOMPLETE");
}

static void a_target_that_lost_depth_is_refused(void)
{
    write_pocl_targets("misbehave", NULL);
    g_auto(Outcome) first = gpuconform(SAMPLE_RUN "symbols/clFinish --out lost");
    assert_status(&first, 0);
    g_autofree char *journal = read_file("lost/results.jsonl");
    *strstr(journal, "{\"type\":\"start\"") = '\0';
    write_file("lost/results.jsonl", "%s", journal);
    g_autofree char *targets = read_file("targets.yaml");
    write_file("targets.yaml", "%s    depth: load\n", targets);
    g_auto(Outcome) resumed = gpuconform(SAMPLE_RUN "symbols/clFinish --out lost --resume");
    assert_status(&resumed, 2);
    assert_contains(resumed.err, "its depth is execute in one and load in the other");
}

static void ctrl_c_blames_no_case(void)
{
    cut_off("--out interrupted", SIGINT);
    cut_off("--out interrupted --resume", SIGINT);
    g_auto(Outcome) resumed = resume("interrupted", "");
    assert_status(&resumed, 0);
    assert_same_as_a_whole_run("interrupted");
}

static void an_unfinished_run_is_replaced_only_on_request(void)
{
    cut_off("--out unfinished", SIGINT);
    g_autofree char *before = read_file("unfinished/results.jsonl");
    g_auto(Outcome) forgot = gpuconform(SAMPLE_RUN SAMPLE_CASES " --out unfinished");
    assert_status(&forgot, 2);
    assert_contains(forgot.err, "go on with 'run --resume', replace it with 'run --overwrite'");
    write_file("other.xml", "<testsuite><testcase name='a'/></testsuite>");
    g_auto(Outcome) judged = gpuconform("judge other.xml --out unfinished");
    assert_status(&judged, 2);
    g_autofree char *after = read_file("unfinished/results.jsonl");
    g_assert_cmpstr(after, ==, before);
    g_auto(Outcome) meant = gpuconform(SAMPLE_RUN SAMPLE_AFTER " --out unfinished --overwrite");
    assert_status(&meant, 0);
    assert_contains(meant.out, "OK: 1 pass\n");
}

static void shards_add_up(void)
{
    write_pocl_targets("misbehave", NULL);
    for (int shard = 1; shard <= 3; shard++) {
        g_auto(Outcome) run =
            gpuconform(SAMPLE_RUN SAMPLE_CASES " --shard %d/3 --out shards/%d", shard, shard);
        assert_contains(run.out, "OK: 1 pass");
        g_auto(Outcome) report = gpuconform("report shards");
        assert_status(&report, shard == 3 ? 0 : 2);
    }
    assert_same_as_a_whole_run("shards");
}

static void another_library_is_refused(void)
{
    write_pocl_targets("misbehave", NULL);
    g_auto(Outcome) first = gpuconform(SAMPLE_RUN SAMPLE_CASES " --out changed");
    assert_status(&first, 0);
    g_autofree char *journal = read_file("changed/results.jsonl");
    g_assert_nonnull(strstr(journal, "sha256:"));
    strstr(journal, "sha256:")[strlen("sha256:")] = 'x';
    write_file("changed/results.jsonl", "%s", journal);
    g_auto(Outcome) resumed = resume("changed", "");
    assert_status(&resumed, 2);
    assert_contains(resumed.err, "the checksum of");
}

static void another_device_is_refused_or_noted(void)
{
    static const struct {
        const char *old, *edit, *message;
        int status;
    } rows[] = {{"\"device\":\"", "\"device\":\"x", "another model of device", 2},
                {"\"capabilities\":[", "\"capabilities\":[\"x\",", "other capabilities", 2},
                {"},\"capabilities\"", ",\"rack\":\"4\"},\"capabilities\"", "fact rack", 2},
                {"},\"capabilities\"", ",\"uuid\":\"f00d\"},\"capabilities\"", "device f00d", 0}};
    write_pocl_targets("misbehave", NULL);
    g_auto(Outcome) first = gpuconform(SAMPLE_RUN SAMPLE_CASES " --out moved");
    assert_status(&first, 0);
    g_autofree char *journal = read_file("moved/results.jsonl");
    for (size_t i = 0; i < G_N_ELEMENTS(rows); i++) {
        g_autoptr(GString) edited = g_string_new(journal);
        g_assert_cmpuint(g_string_replace(edited, rows[i].old, rows[i].edit, 1), ==, 1);
        write_file("moved/results.jsonl", "%s", edited->str);
        g_auto(Outcome) resumed = resume("moved", "");
        assert_status(&resumed, rows[i].status);
        assert_contains(rows[i].status ? resumed.err : resumed.out, rows[i].message);
    }
}

static void a_full_disk_is_an_error(void)
{
    write_pocl_targets("misbehave", NULL);
    write_file("full/results.jsonl", "%s", "");
    g_auto(Outcome) whole = gpuconform(SAMPLE_RUN SAMPLE_CASES " --out full");
    assert_status(&whole, 0);
    g_autofree char *journal = read_file("full/results.jsonl");
    /* Room for all but the end of the last result. */
    g_auto(Outcome) outcome =
        run_command("prlimit --fsize=%zu: '%s' " SAMPLE_RUN SAMPLE_CASES " --out full",
                    strlen(journal) - 60, GPUCONFORM_PROGRAM);
    assert_status(&outcome, 2);
    assert_contains(outcome.err, "cannot write full/results.jsonl");
    g_auto(Outcome) report = gpuconform("report full");
    assert_status(&report, 2);
}

static void out_spares_a_folder_that_is_no_run(void)
{
    write_pocl_targets(NULL, NULL);
    static const char *const files[] = {"thesis/chapter.txt", "other/results.jsonl"};
    for (size_t i = 0; i < G_N_ELEMENTS(files); i++) {
        write_file(files[i], "{\"precious\": true}\n");
        g_autofree char *folder = g_path_get_dirname(files[i]);
        g_auto(Outcome) outcome = gpuconform(SAMPLE_RUN SAMPLE_VICTIM " --out %s", folder);
        assert_status(&outcome, 2);
        assert_contains(outcome.err, "holds no run");
        g_autofree char *text = read_file(files[i]);
        g_assert_cmpstr(text, ==, "{\"precious\": true}\n");
    }
}

static void a_run_that_only_skips_is_not_green(void)
{
    write_pocl_targets(NULL, NULL);
    write_file("list.yaml", "rules: [{tests: math, expect: skip, reason: It hangs.}]");
    g_auto(Outcome) outcome =
        gpuconform(SAMPLE_RUN SAMPLE_CASES " --known-failures list.yaml --out skips");
    assert_status(&outcome, 2);
    assert_contains(outcome.out, "NOTHING CHECKED: 3 skip");
}

static void no_pattern_leaves_a_required_symbol_out(void)
{
    write_pocl_targets(NULL, NULL);
    write_file("needs.txt", "clNoSuchCall\n");
    g_auto(Outcome) outcome =
        gpuconform(SAMPLE_RUN SAMPLE_VICTIM " --require-symbols needs.txt --out needs");
    assert_status(&outcome, 1);
    g_autoptr(RunRecord) record = load_run("needs");
    assert_failed(record, "symbols/clNoSuchCall", KIND_MISSING_SYMBOL);
}

static void shards_of_different_cases_do_not_add_up(void)
{
    write_pocl_targets(NULL, NULL);
    static const char *const lists[] = {"clNoSuchCall\n", "clNoSuchCall\nclFinish\n"};
    for (int shard = 1; shard <= 2; shard++) {
        write_file("dealt.txt", "%s", lists[shard - 1]);
        g_auto(Outcome) run = gpuconform(SAMPLE_RUN SAMPLE_CASES " --require-symbols dealt.txt "
                                                                 "--shard %d/2 --out dealt/%d",
                                         shard, shard);
        assert_contains(run.out, " pass");
    }
    g_auto(Outcome) report = gpuconform("report dealt");
    assert_status(&report, 2);
    assert_contains(report.err, "dealt from different sets of cases");
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    g_setenv("FAULT_KERNEL", "none", TRUE);
    g_test_add_func("/journal/killed", a_killed_run_resumes);
    g_test_add_func("/journal/killed-twice", a_second_unfinished_start_is_a_crash);
    g_test_add_func("/journal/ctrl-c", ctrl_c_blames_no_case);
    g_test_add_func("/journal/unfinished", an_unfinished_run_is_replaced_only_on_request);
    g_test_add_func("/journal/shards", shards_add_up);
    g_test_add_func("/journal/another-library", another_library_is_refused);
    g_test_add_func("/journal/another-device", another_device_is_refused_or_noted);
    g_test_add_func("/journal/full-disk", a_full_disk_is_an_error);
    g_test_add_func("/journal/foreign-folder", out_spares_a_folder_that_is_no_run);
    g_test_add_func("/journal/only-skips", a_run_that_only_skips_is_not_green);
    g_test_add_func("/journal/required-symbols", no_pattern_leaves_a_required_symbol_out);
    g_test_add_func("/journal/unlike-shards", shards_of_different_cases_do_not_add_up);
    g_test_add_func("/journal/machine-hang", a_case_that_stops_the_machine_stays_skipped);
    g_test_add_func("/journal/edited-list", a_resumed_run_answers_to_the_edited_list);
    g_test_add_func("/journal/edited-case-file", an_edited_case_file_runs_again);
    g_test_add_func("/journal/lost-depth", a_target_that_lost_depth_is_refused);
    return g_test_run();
}
