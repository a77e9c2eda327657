/* The file that --require-symbols takes, and the manifests. */
#include "tests/support/support.h"

#include "core/base/resource.h"
#include "core/results/symbol_list.h"

#include <CL/cl_icd.h>
#include <level_zero/ze_ddi.h>

static void saved_forms_read_alike(void)
{
    static const char *const forms[] = {"hipInit\nhipFree\n", "hipInit\nhipFree",
                                        "\xef\xbb\xbfhipInit\r\nhipFree\r\n", "hipInit\rhipFree\r",
                                        "# ours\n\n  hipInit\t# first\nhipFree \nhipInit\n"};
    for (size_t i = 0; i < G_N_ELEMENTS(forms); i++) {
        write_file("needs.txt", "%s", forms[i]);
        g_auto(GStrv) names = symbol_list_load("needs.txt", NULL);
        g_assert_cmpstrv(names, ((const char *[]){"hipInit", "hipFree", NULL}));
    }
}

static void assert_refused(const char *message)
{
    g_autoptr(GError) error = NULL;
    g_assert_null(symbol_list_load("needs.txt", &error));
    assert_contains(error->message, message);
}

static void mistakes_name_their_line(void)
{
    write_file("needs.txt", "hipInit\r\n\r\nhipFree, hipMalloc\r\n");
    assert_refused("needs.txt:3: 'hipFree, hipMalloc'");
    write_file("needs.txt", "hip*\n");
    assert_refused("needs.txt:1:");
    write_file("needs.txt", "# nothing\n");
    assert_refused("names no symbol");
    g_assert_true(g_file_set_contents("needs.txt", "\xff\xfeh\0i\0p\0", 8, NULL));
    assert_refused("UTF-8");
    write_file("needs.txt", "%*s", SYMBOL_LIST_MAX_BYTES + 1, "hipInit");
    assert_refused("needs.txt");
}

static void assert_slot(const char *backend, const char *name, size_t offset)
{
    g_autofree char *path = g_strdup_printf("suites/symbols/manifests/%s.tsv", backend);
    g_autofree char *row = g_strdup_printf("^%s\t.*\t%zu$", name, offset / sizeof(void *));
    g_assert_true(g_regex_match_simple(row, resource_text(path), G_REGEX_MULTILINE, 0));
}

static void slots_are_those_of_the_headers(void)
{
#define OPENCL_SLOT(name) assert_slot("opencl", #name, offsetof(cl_icd_dispatch, name))
    OPENCL_SLOT(clGetPlatformInfo);
    OPENCL_SLOT(clCreateFromGLBuffer);
    OPENCL_SLOT(clLinkProgram);
    OPENCL_SLOT(clGetKernelSubGroupInfoKHR);
    OPENCL_SLOT(clSetContextDestructorCallback);
    assert_slot("level-zero", "zeMemFree", offsetof(ze_mem_dditable_t, pfnFree));
    assert_slot("level-zero", "zeCommandListAppendLaunchKernel",
                offsetof(ze_command_list_dditable_t, pfnAppendLaunchKernel));
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    g_test_add_func("/list/forms", saved_forms_read_alike);
    g_test_add_func("/list/mistakes", mistakes_name_their_line);
    g_test_add_func("/manifests/slots", slots_are_those_of_the_headers);
    return g_test_run();
}
