/* The HIP libraries that discovery tries. Nothing is loaded here. */
#include "drivers/hip/hip.h"

#include <string.h>

#define ROCM_LIBRARY "libamdhip64.so"

/* Bit n stands for libamdhip64.so.n. */
typedef uint64_t RocmMajors;
enum { MAJOR_LIMIT = 64, OLDEST_MAJOR = 5 };

static RocmMajors majors_named_in(const char *text, size_t size)
{
    static const char stem[] = ROCM_LIBRARY ".";
    RocmMajors majors = 0;
    for (const char *at = text, *end = text + size; (at = memmem(at, end - at, stem, strlen(stem)));
         at++) {
        guint64 major = g_ascii_strtoull(at + strlen(stem), NULL, 10);
        if (major < MAJOR_LIMIT)
            majors |= UINT64_C(1) << major;
    }
    return majors;
}

static RocmMajors majors_in_folder(const char *path)
{
    RocmMajors majors = 0;
    g_autoptr(GDir) folder = g_dir_open(*path ? path : ".", 0, NULL);
    for (const char *name; folder && (name = g_dir_read_name(folder));)
        majors |= majors_named_in(name, strlen(name));
    return majors;
}

/* The dynamic linker also has folders of its own, so today's releases are always tried. */
static RocmMajors majors_for_the_dynamic_linker(void)
{
    RocmMajors majors = 1 << 5 | 1 << 6 | 1 << 7;
    g_autofree char *cache = NULL;
    size_t size;
    if (g_file_get_contents("/etc/ld.so.cache", &cache, &size, NULL))
        majors |= majors_named_in(cache, size);
    const char *path = g_getenv("LD_LIBRARY_PATH");
    g_auto(GStrv) folders = g_strsplit_set(path ? path : "", ":;", -1);
    for (size_t i = 0; folders[i]; i++)
        majors |= majors_in_folder(folders[i]);
    return majors;
}

/* The newest release comes first, and so gets the plain name. */
void hip_find(GPtrArray *candidates)
{
    const char *prefix = g_getenv("ROCM_PATH");
    g_autofree char *folder =
        g_build_filename(prefix && *prefix ? prefix : "/opt/rocm", "lib", NULL);
    RocmMajors linked = majors_for_the_dynamic_linker(), installed = majors_in_folder(folder);
    for (int major = MAJOR_LIMIT - 1; major >= OLDEST_MAJOR; major--) {
        g_autofree char *name = g_strdup_printf(ROCM_LIBRARY ".%d", major);
        g_autofree char *path = g_build_filename(folder, name, NULL);
        if (linked >> major & 1)
            candidates_add(candidates, name, "hip-rocm", false);
        if (installed >> major & 1)
            candidates_add(candidates, path, "hip-rocm", false);
    }
    g_autofree char *unnumbered = g_build_filename(folder, ROCM_LIBRARY, NULL);
    candidates_add(candidates, unnumbered, "hip-rocm", false);
    candidates_add(candidates, "libCHIP.so", "hip-chipstar", false);
}
