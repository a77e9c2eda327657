/* The HIP driver, over the stand-in. */
#include "tests/drivers/checks.h"

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    open_device(BACKEND_HIP, TEST_BUILD_FOLDER "/hip/stand-in/lib/libhip-stand-in.so", NULL);
    add_launch_checks();
    add_queue_checks(NULL);
    return g_test_run();
}
