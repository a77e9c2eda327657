#include "cli/cli.h"

#include "core/base/text.h"
#include "runner/interrupt.h"
#include "runner/serve.h"

#include <locale.h>

int main(int argc, char **argv)
{
    if (argc < 2) {
        cli_print_usage(stderr);
        return STATUS_ERROR;
    }
    if (g_str_equal(argv[1], "worker"))
        return serve_requests();
    /* Numbers and runtimes' messages stay in the C locale, since rules match them. */
    setlocale(LC_CTYPE, "C.UTF-8");
    int status = STATUS_OK;
    if (g_str_equal(argv[1], "--version"))
        puts("gpuconform " GPUCONFORM_VERSION);
    else if (g_strv_contains((const char *[]){"--help", "-h", "help", NULL}, argv[1]))
        cli_print_usage(stdout);
    else
        status = cli_dispatch(argv + 1);
    interrupt_pass_on();
    if (fflush(stdout) != 0 || ferror(stdout)) {
        text_line(stderr, "gpuconform: cannot write to standard output");
        return STATUS_ERROR;
    }
    return status;
}
