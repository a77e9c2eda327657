#include "core/results/recording_store.h"

#include "core/base/files.h"

#include <glib/gstdio.h>

static bool is_name(const char *name)
{
    return g_regex_match_simple("\\A[0-9a-f]{32}\\.steps\\z", name, G_REGEX_RAW, 0);
}

char *recording_store_name(GBytes *recording)
{
    g_autofree char *checksum = g_compute_checksum_for_bytes(G_CHECKSUM_MD5, recording);
    return g_strconcat(checksum, ".steps", NULL);
}

static GPtrArray *list_paths(const char *folder)
{
    GPtrArray *paths = g_ptr_array_new_with_free_func(g_free);
    g_autofree char *store = g_build_filename(folder, RECORDINGS_FOLDER, NULL);
    g_autoptr(GDir) listing = g_dir_open(store, 0, NULL);
    for (const char *name; listing && (name = g_dir_read_name(listing));)
        if (is_name(name))
            g_ptr_array_add(paths, g_build_filename(store, name, NULL));
    return paths;
}

size_t recording_store_size(const char *folder)
{
    g_autoptr(GPtrArray) paths = list_paths(folder);
    size_t size = 0;
    GStatBuf status;
    for (guint i = 0; i < paths->len; i++)
        size += g_stat(paths->pdata[i], &status) == 0 ? status.st_size : 0;
    return size;
}

GBytes *recording_store_load(const char *folder, const char *name)
{
    g_autofree char *path = g_build_filename(folder, RECORDINGS_FOLDER, name, NULL);
    GString *content = is_name(name) ? file_read(path, RECORDING_STORE_LIMIT, NULL) : NULL;
    g_autoptr(GBytes) recording = content ? g_string_free_to_bytes(content) : NULL;
    g_autofree char *true_name = recording ? recording_store_name(recording) : NULL;
    return g_strcmp0(name, true_name) == 0 ? g_steal_pointer(&recording) : NULL;
}

bool recording_store_add(const char *folder, const char *name, GBytes *recording, size_t *size)
{
    g_autofree char *store = g_build_filename(folder, RECORDINGS_FOLDER, NULL);
    g_autofree char *path = g_build_filename(store, name, NULL);
    size_t more = g_bytes_get_size(recording);
    if (g_file_test(path, G_FILE_TEST_EXISTS))
        return true;
    if (*size + more > RECORDING_STORE_LIMIT || g_mkdir_with_parents(store, 0777) != 0)
        return false;
    bool ok = g_file_set_contents_full(path, g_bytes_get_data(recording, NULL), (gssize)more,
                                       G_FILE_SET_CONTENTS_NONE, 0666, NULL);
    if (ok)
        *size += more;
    else
        g_unlink(path);
    return ok;
}

void recording_store_clear(const char *folder)
{
    g_autoptr(GPtrArray) paths = list_paths(folder);
    for (guint i = 0; i < paths->len; i++)
        g_unlink(paths->pdata[i]);
    g_autofree char *store = g_build_filename(folder, RECORDINGS_FOLDER, NULL);
    g_rmdir(store);
}
