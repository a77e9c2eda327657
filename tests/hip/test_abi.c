/* Holds the declared ABI against whichever real headers the machine has. */
#include "tests/support/support.h"

typedef struct {
    const char *variable, *default_folder, *header, *options, *allocator;
} Headers;

static Outcome compile(const char *folder, const Headers *headers, const char *more)
{
    return run_command("clang-15 -x c++ -std=c++17 -fsyntax-only -I'%s' -I'%s' %s %s "
                       "'%s/tests/hip/abi.hip'",
                       SOURCE_FOLDER, folder, headers->options, more, SOURCE_FOLDER);
}

static void agrees(const void *data)
{
    const Headers *headers = data;
    const char *named = g_getenv(headers->variable);
    const char *folder = named ? named : headers->default_folder;
    g_autofree char *header = g_build_filename(folder, headers->header, NULL);
    if (!named && !g_file_test(header, G_FILE_TEST_EXISTS)) {
        g_test_skip_printf("there is no %s; %s names another folder", header, headers->variable);
        return;
    }
    g_auto(Outcome) right = compile(folder, headers, "");
    assert_status(&right, 0);

    g_autofree char *planted = g_strconcat("-DPLANTED=", headers->allocator, NULL);
    g_auto(Outcome) wrong = compile(folder, headers, planted);
    assert_status(&wrong, 1);
    assert_contains(wrong.err, "fits(");
}

int main(int argc, char **argv)
{
    static const Headers hip = {"HIP_INCLUDE", "/usr/include", "hip/hiprtc.h",
                                "-D__HIP_PLATFORM_AMD__", "hipMemAllocHost"};
    static const Headers cuda = {"CUDA_INCLUDE", "/usr/local/cuda/include", "nvrtc.h", "-DCUDA",
                                 "cuMemAlloc"};
    support_init(&argc, &argv);
    g_test_add_data_func("/abi/hip", &hip, agrees);
    g_test_add_data_func("/abi/cuda", &cuda, agrees);
    return g_test_run();
}
