/* A starved runtime aborts, refuses a call or computes nothing, just as a faulty one does. So after
 * a failure the host is examined: a folder that cannot take a file, or a limit with little room
 * left under it, makes the failure an error. Under an ample limit it stays the runtime's, even if
 * the runtime complains of a shortage: that is how its own leak looks. */
#include "runner/host.h"

#include "runner/parallel.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/statvfs.h>
#include <unistd.h>

enum {
    LEAST_FREE_BYTES = 8 << 20,
    LEAST_FREE_INODES = 64,
    LEAST_DESCRIPTORS = 64,
    USUAL_DESCRIPTORS = 1024,
    LEAST_STACK_BYTES = 1 << 20,
    /* Room to load a compiler, or for a case's largest buffers, since the last sample. */
    LEAST_SPARE_MEMORY = 768 << 20,
    /* A worker's own threads, a compiler's, and the tools that it starts. */
    LEAST_SPARE_THREADS = 16,
    /* Several workers' worth, for those that were in its way and have ended since. */
    AMPLE_SPARE_THREADS = 256,
};

static const struct {
    int resource;
    const char *field; /* of /proc/PID/status */
    const char *name;
    char flag;
} memory_limits[] = {
    {RLIMIT_AS, "VmPeak:", "address space", 'v'},
    {RLIMIT_DATA, "VmData:", "data segment", 'd'},
};

struct HostWatch {
    char *scratch, *cache;
    /* A file in the scratch folder, or NULL. Another worker's start makes a lost folder anew. */
    char *witness;
    rlim_t most_mapped[G_N_ELEMENTS(memory_limits)];
};

/* NULL, with errno set, if the folder takes none. */
static char *create_file_in(const char *folder)
{
    g_autofree char *path = g_build_filename(folder, "host-XXXXXX", NULL);
    int file = g_mkstemp_full(path, O_WRONLY | O_CLOEXEC, 0600);
    if (file < 0)
        return NULL;
    close(file);
    return g_steal_pointer(&path);
}

HostWatch *host_watch_new(const char *scratch)
{
    HostWatch *watch = g_new(HostWatch, 1);
    *watch = (HostWatch){g_strdup(scratch), .witness = create_file_in(scratch)};
    return watch;
}

void host_watch_free(HostWatch *watch)
{
    if (watch->witness)
        unlink(watch->witness);
    g_free(watch->witness);
    g_free(watch->cache);
    g_free(watch->scratch);
    g_free(watch);
}

void host_watch_set_cache(HostWatch *watch, const char *cache)
{
    g_free(watch->cache);
    watch->cache = g_strdup(cache);
}

/* Workers inherit the runner's. */
static rlim_t limit_on(int resource)
{
    struct rlimit limit = {RLIM_INFINITY};
    getrlimit(resource, &limit);
    return limit.rlim_cur;
}

void host_watch_sample(HostWatch *watch, pid_t pid)
{
    for (size_t i = 0; i < G_N_ELEMENTS(memory_limits); i++) {
        if (limit_on(memory_limits[i].resource) == RLIM_INFINITY)
            continue;
        g_autofree char *path = g_strdup_printf("/proc/%d/status", pid);
        g_autofree char *status = NULL;
        const char *field = memory_limits[i].field;
        const char *line =
            g_file_get_contents(path, &status, NULL, NULL) ? strstr(status, field) : NULL;
        rlim_t mapped = line ? g_ascii_strtoull(line + strlen(field), NULL, 10) << 10 : 0;
        watch->most_mapped[i] = MAX(watch->most_mapped[i], mapped);
    }
}

typedef struct {
    const char *text; /* all that the failure says */
    bool at_start;    /* in loading the runtime, opening its device or the canary */
    unsigned device_threads;
} HostFailure;

/* Each of these returns the cause and its remedy, or NULL. */
typedef char *HostExamination(const HostWatch *watch, const HostFailure *failure);

#define DOUBT ", so the runtime may not be at fault; "

static char *missing_program(G_GNUC_UNUSED const HostWatch *watch, const HostFailure *failure)
{
    /* From clang's driver, through which PoCL and hipcc start the linker. */
    g_auto(GStrv) parts = g_regex_split_simple("Executable \"([\\w.+-]+)\" doesn't exist",
                                               failure->text, G_REGEX_RAW, 0);
    return g_strv_length(parts) > 1 ? g_strdup_printf("the program '%s' is not on the PATH" DOUBT
                                                      "install it, or add its folder to PATH",
                                                      parts[1])
                                    : NULL;
}

static char *folder_defect(const char *folder, const HostFailure *failure)
{
    struct statvfs disk;
    if (statvfs(folder, &disk) != 0)
        return g_strdup(errno == ENOENT ? "does not exist" : "cannot be reached");
    if (disk.f_blocks && (guint64)disk.f_bavail * disk.f_frsize < LEAST_FREE_BYTES)
        return g_strdup("is on a full disk");
    if (disk.f_files && disk.f_favail < LEAST_FREE_INODES)
        return g_strdup("is on a disk that has run out of inodes");
    /* A runtime that passed the canary there does not mind. */
    if ((disk.f_flag & ST_NOEXEC) && failure->at_start)
        return g_strdup("is mounted noexec");
    if (strstr(failure->text, "Disk quota exceeded"))
        return g_strdup("is over its disk quota");
    g_autofree char *trial = create_file_in(folder);
    if (!trial)
        return g_strdup_printf("takes no new file (%s)", g_strerror(errno));
    unlink(trial);
    return NULL;
}

static char *bad_scratch(const HostWatch *watch, const HostFailure *failure)
{
    g_autofree char *defect = watch->witness && !g_file_test(watch->witness, G_FILE_TEST_EXISTS)
                                  ? g_strdup("vanished during the run")
                                  : folder_defect(watch->scratch, failure);
    return defect ? g_strdup_printf("the scratch folder %s %s" DOUBT "set TMPDIR to another folder",
                                    watch->scratch, defect)
                  : NULL;
}

static char *bad_cache(const HostWatch *watch, const HostFailure *failure)
{
    g_autofree char *defect = watch->cache ? folder_defect(watch->cache, failure) : NULL;
    return defect ? g_strdup_printf("the kernel cache %s %s" DOUBT
                                    "set XDG_CACHE_HOME to another folder, or leave out --cache",
                                    watch->cache, defect)
                  : NULL;
}

static char *few_descriptors(G_GNUC_UNUSED const HostWatch *watch, const HostFailure *failure)
{
    rlim_t limit = limit_on(RLIMIT_NOFILE);
    if (strstr(failure->text, "Too many open files in system"))
        return g_strdup("the whole system has run out of file descriptors" DOUBT
                        "raise fs.file-max");
    bool complains = strstr(failure->text, "Too many open files");
    return limit < (complains ? USUAL_DESCRIPTORS : LEAST_DESCRIPTORS)
               ? g_strdup_printf("a process may have only %u file descriptors" DOUBT
                                 "raise 'ulimit -n'",
                                 (unsigned)limit)
               : NULL;
}

static char *little_memory(const HostWatch *watch, const HostFailure *failure)
{
    /* A GPU's driver reserves many gigabytes in one call as it starts, which no sample shows. */
    bool refused_at_start =
        failure->at_start &&
        g_regex_match_simple("out.?of.?(host.)?memory|cannot allocate memory|bad_alloc",
                             failure->text, G_REGEX_RAW | G_REGEX_CASELESS, 0);
    for (size_t i = 0; i < G_N_ELEMENTS(memory_limits); i++) {
        rlim_t limit = limit_on(memory_limits[i].resource);
        if (limit != RLIM_INFINITY &&
            (refused_at_start || limit < watch->most_mapped[i] + LEAST_SPARE_MEMORY))
            return g_strdup_printf("a process may have only %" G_GUINT64_FORMAT " MiB of %s" DOUBT
                                   "raise 'ulimit -%c'",
                                   (guint64)limit >> 20, memory_limits[i].name,
                                   memory_limits[i].flag);
    }
    return NULL;
}

static char *small_stack(G_GNUC_UNUSED const HostWatch *watch,
                         G_GNUC_UNUSED const HostFailure *failure)
{
    rlim_t limit = limit_on(RLIMIT_STACK);
    return limit < LEAST_STACK_BYTES
               ? g_strdup_printf("a thread may have only %u KiB of stack" DOUBT "raise 'ulimit -s'",
                                 (unsigned)limit >> 10)
               : NULL;
}

static char *small_files(G_GNUC_UNUSED const HostWatch *watch, const HostFailure *failure)
{
    rlim_t limit = limit_on(RLIMIT_FSIZE);
    bool complains = strstr(failure->text, "File size limit exceeded") ||
                     strstr(failure->text, "File too large");
    return complains && limit != RLIM_INFINITY
               ? g_strdup_printf("a file may have only %" G_GUINT64_FORMAT " bytes" DOUBT
                                 "raise 'ulimit -f'",
                                 (guint64)limit)
               : NULL;
}

/* Tried, since the user's other processes count too, root is exempt, and a container has a limit
 * of its own. A dead worker has given back its device's threads, of which there may be one a core.
 */
static char *few_processes(G_GNUC_UNUSED const HostWatch *watch, const HostFailure *failure)
{
    bool complains = strstr(failure->text, "Resource temporarily unavailable");
    unsigned wanted = (complains ? AMPLE_SPARE_THREADS : LEAST_SPARE_THREADS) +
                      (failure->at_start ? g_get_num_processors() : failure->device_threads);
    unsigned room = parallel_spare_threads(wanted);
    return room < wanted
               ? g_strdup_printf("the host has room for few processes or threads (%u more)" DOUBT
                                 "raise 'ulimit -u' or the container's pids.max, or lower -j",
                                 room)
               : NULL;
}

static char *text_of(const Result *result)
{
    GString *text = g_string_new(result->error);
    const GPtrArray *findings = result_findings(result);
    for (guint i = 0; i < findings->len; i++) {
        const Finding *finding = findings->pdata[i];
        g_string_append_printf(text, "\n%s\n%s", finding->message, finding->log);
    }
    return g_string_free(text, FALSE);
}

/* A starved runtime may compute nothing, but then it says so or leaves the poison in place. */
static bool is_miscalculation(const Finding *finding)
{
    return (finding->kind == KIND_ACCURACY || finding->kind == KIND_SPECIAL_VALUE) &&
           !*finding->log && !strstr(finding->message, "never written");
}

static bool may_be_starvation(const Result *result)
{
    const GPtrArray *findings = result_findings(result);
    for (guint i = 0; i < findings->len; i++)
        if (!is_miscalculation(findings->pdata[i]))
            return true;
    return result->error;
}

void host_watch_explain(const HostWatch *watch, unsigned device_threads, Result *result)
{
    /* A want of descriptors would also fail the trial of a folder, and of memory that of threads.
     */
    static HostExamination *const examinations[] = {missing_program, few_descriptors, bad_scratch,
                                                    bad_cache,       small_files,     little_memory,
                                                    small_stack,     few_processes};
    if (!may_be_starvation(result))
        return;
    g_autofree char *text = text_of(result);
    HostFailure failure = {text, g_str_equal(result->name, CANARY_CASE), device_threads};
    g_autofree char *cause = NULL;
    for (size_t i = 0; i < G_N_ELEMENTS(examinations) && !cause; i++)
        cause = examinations[i](watch, &failure);
    if (!cause)
        return;
    g_autofree char *earlier = result->error;
    result->error = earlier ? g_strjoin("\n", earlier, cause, NULL) : g_steal_pointer(&cause);
}
