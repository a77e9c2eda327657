/* Pointing another process at a runtime. */
#include "tests/support/support.h"

#include "drivers/driver.h"

#include <unistd.h>

/* Requires the value that the variable has afterwards, which may be NULL. */
static void assert_pointed(Backend backend, const char *library, const char *scratch,
                           const char *name, const char *value)
{
    g_auto(GStrv) environment = g_environ_setenv(NULL, "LD_LIBRARY_PATH", "/old", TRUE);
    g_autoptr(GError) error = NULL;
    g_assert_true(driver_for(backend)->point_at(library, scratch, &environment, &error));
    g_assert_cmpstr(g_environ_getenv(environment, name), ==, value);
}

static void opencl(void)
{
    write_file("a.icd", " /opt/liba.so\r\nignored\n");
    g_autofree char *folder = g_strdup_printf("scratch/vendors-%d/", getpid());
    assert_pointed(BACKEND_OPENCL, "a.icd", "scratch", "OCL_ICD_VENDORS", folder);
    assert_pointed(BACKEND_OPENCL, "a.icd", "scratch", "OCL_ICD_FILENAMES", "/opt/liba.so");
    g_autofree char *path = g_strconcat(folder, "target.icd", NULL), *line = read_file(path);
    g_assert_cmpstr(line, ==, "/opt/liba.so\n");
    assert_pointed(BACKEND_OPENCL, "a.icd", NULL, "OCL_ICD_VENDORS", "a.icd");

    g_auto(GStrv) environment = NULL;
    g_autoptr(GError) error = NULL;
    g_assert_false(driver_for(BACKEND_OPENCL)->point_at("b.icd", "scratch", &environment, &error));
    assert_contains(error->message, "b.icd");
}

static void others(void)
{
    const char *driver = "/ze_loader/libze_x.so", *loader = "/z/libze_loader.so.1";
    assert_pointed(BACKEND_LEVEL_ZERO, driver, NULL, "ZE_ENABLE_ALT_DRIVERS", driver);
    assert_pointed(BACKEND_LEVEL_ZERO, loader, NULL, "ZE_ENABLE_ALT_DRIVERS", NULL);
    assert_pointed(BACKEND_LEVEL_ZERO, loader, NULL, "LD_LIBRARY_PATH", "/z:/old");
    assert_pointed(BACKEND_HIP, "/rocm/lib/libamdhip64.so", NULL, "LD_LIBRARY_PATH",
                   "/rocm/lib:/old");
    assert_pointed(BACKEND_CUDA, "libcuda.so.1", NULL, "LD_LIBRARY_PATH", "/old");
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    g_test_add_func("/opencl", opencl);
    g_test_add_func("/others", others);
    return g_test_run();
}
