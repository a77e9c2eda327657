/* Times the whole `gpuconform judge` command, from reading the XML to writing the journal and the
 * reports, on generated results under 1,000 rules. Usage: bench_judge [RESULTS...] */
#include "core/base/files.h"

#include <stdio.h>
#include <sys/resource.h>
#include <sys/wait.h>

enum { RULES = 1000, GROUPS = 1000 };

static FILE *create(const char *folder, const char *name)
{
    g_autofree char *path = g_build_filename(folder, name, NULL);
    FILE *file = fopen(path, "we");
    if (!file)
        g_error("cannot create %s", path);
    return file;
}

/* Each group has one rule. A tenth of them are globs or expressions, for a tenth of the group. */
static void write_rules(const char *folder)
{
    FILE *file = create(folder, "rules.yaml");
    fputs("version: 1\nrules:\n", file);
    for (unsigned group = 0; group < RULES; group++) {
        if (group % 20 == 0)
            fprintf(file, "  - tests: '*_hipGroup%u_Case*0 - float'\n", group);
        else if (group % 20 == 10)
            fprintf(file, "  - regex: '.*_hipGroup%u_Case\\d*0 - (float|double)'\n", group);
        else
            fprintf(file, "  - tests: Unit_hipGroup%u_Case0 - float\n", group);
        fprintf(file,
                "    when: {llvm: '>=15 <20'}\n    kind: failed\n"
                "    log: 'Cannot find symbol \\w+'\n    reason: Defect %u.\n",
                group);
    }
    fclose(file);
}

/* Just the tests that the rules name fail, so any other status than 0 is a wrong verdict. */
static void write_results(const char *folder, unsigned count)
{
    FILE *file = create(folder, "results.xml");
    fputs("<testsuite>\n", file);
    for (unsigned i = 0; i < count; i++) {
        unsigned group = i % GROUPS, member = i / GROUPS;
        bool fails = group % 10 == 0 ? member % 10 == 0 : member == 0;
        fprintf(file,
                "<testcase name='Unit_hipGroup%u_Case%u - float' time='0.25' status='%s'>%s"
                "</testcase>\n",
                group, member, fails ? "fail" : "run",
                fails ? "<failure message='Failed'/><system-out>Building the program\n"
                        "Cannot find symbol _Z4sqrtDh in kernel library\n</system-out>"
                      : "<system-out>All tests passed</system-out>");
    }
    fputs("</testsuite>\n", file);
    fclose(file);
}

static double seconds_of(struct timeval time)
{
    return (double)time.tv_sec + (double)time.tv_usec / 1e6;
}

static bool measure(const char *folder, unsigned count)
{
    write_results(folder, count);
    char *command[] = {GPUCONFORM_PROGRAM, "judge",   "results.xml",      "--out",      "run",
                       "--fact",           "llvm=17", "--known-failures", "rules.yaml", NULL};
    gint64 start = g_get_monotonic_time();
    GPid child;
    int status = -1;
    struct rusage usage;
    if (!g_spawn_async(folder, command, NULL,
                       G_SPAWN_DO_NOT_REAP_CHILD | G_SPAWN_STDOUT_TO_DEV_NULL, NULL, NULL, &child,
                       NULL) ||
        wait4(child, &status, 0, &usage) != child || status != 0) {
        fprintf(stderr, "gpuconform judge did not give the expected verdicts\n");
        return false;
    }
    printf("%9u %6d %7.2f %7.2f %8.0f\n", count, RULES,
           seconds_of(usage.ru_utime) + seconds_of(usage.ru_stime),
           (double)(g_get_monotonic_time() - start) / 1e6, (double)usage.ru_maxrss * 1024 / 1e6);
    return true;
}

int main(int argc, char **argv)
{
    g_autofree char *folder = g_dir_make_tmp("gpuconform-bench-XXXXXX", NULL);
    if (!folder)
        g_error("cannot create a temporary folder");
    write_rules(folder);
    puts("  results  rules   CPU s  wall s  peak MB");
    bool ok = true;
    for (char **count = argc > 1 ? argv + 1 : (char *[]){"100000", "1000000", NULL}; ok && *count;
         count++)
        ok = measure(folder, g_ascii_strtoull(*count, NULL, 10));
    file_remove_tree(folder);
    return !ok;
}
