/* The CUDA driver, over the stand-in. */
#include "tests/drivers/checks.h"

#define LIB TEST_BUILD_FOLDER "/hip/cuda-stand-in/lib/"

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    open_device(BACKEND_CUDA, LIB "libcuda-stand-in.so",
                json_pack("{s:s}", "nvrtc", LIB "libnvrtc-stand-in.so"));
    add_launch_checks();
    add_queue_checks(NULL);
    return g_test_run();
}
