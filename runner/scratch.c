/* A folder is in use while its maker holds the lock file in it. That file is named after the host,
 * since a shared file system may keep each machine's locks apart. */
#include "runner/scratch.h"

#include "core/base/files.h"

#include <fcntl.h>
#include <stdio.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#define FOLDER_PREFIX "gpuconform-"

static char *lock_path(const char *folder)
{
    return g_strdup_printf("%s/lock-%s", folder, g_get_host_name());
}

static void remove_if_abandoned(const char *folder)
{
    struct stat status;
    if (lstat(folder, &status) != 0 || !S_ISDIR(status.st_mode) || status.st_uid != geteuid())
        return;
    g_autofree char *path = lock_path(folder);
    int lock = open(path, O_RDWR | O_CLOEXEC);
    if (lock < 0)
        return;
    if (flock(lock, LOCK_EX | LOCK_NB) == 0)
        file_remove_tree(folder);
    close(lock);
}

static void sweep(const char *parent)
{
    g_autoptr(GDir) listing = g_dir_open(parent, 0, NULL);
    for (const char *name; listing && (name = g_dir_read_name(listing));) {
        if (!g_pattern_match_simple(FOLDER_PREFIX "????????????????", name))
            continue;
        g_autofree char *folder = g_build_filename(parent, name, NULL);
        remove_if_abandoned(folder);
    }
}

/* The lock is held until the process ends, and gets its name only once it is held. */
static void mark_in_use(const char *folder)
{
    g_autofree char *draft = g_build_filename(folder, "lock", NULL);
    g_autofree char *path = lock_path(folder);
    int lock = open(draft, O_RDWR | O_CREAT | O_CLOEXEC, 0600);
    if (lock >= 0 && flock(lock, LOCK_EX | LOCK_NB) == 0)
        rename(draft, path);
}

char *scratch_create(GError **error)
{
    g_autofree char *parent = g_canonicalize_filename(g_get_tmp_dir(), NULL);
    sweep(parent);
    /* Not mkdtemp, whose names have capitals: chipStar lower-cases its cache's path. */
    g_autofree char *path =
        g_strdup_printf("%s/" FOLDER_PREFIX "%08x%08x", parent, g_random_int(), g_random_int());
    if (mkdir(path, 0700) != 0) {
        error_from_errno(error, "create", path);
        return NULL;
    }
    mark_in_use(path);
    return g_steal_pointer(&path);
}
