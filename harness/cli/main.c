#include "harness/cli/cli.h"

#include "harness/core/text.h"
#include "harness/runner/interrupt.h"
#include "harness/runner/serve.h"

#include "parts.h"

#include <locale.h>
#include <string.h>

#define DECLARE(name) extern const Command name##_command;
#define ROW(name) &name##_command,
EACH_COMMAND(DECLARE)
static const Command *const commands[] = {EACH_COMMAND(ROW)};

static void print_usage(FILE *out)
{
    fputs("Usage: gpuconform COMMAND [OPTION...]\n\n", out);
    for (size_t i = 0; i < G_N_ELEMENTS(commands); i++)
        fprintf(out, "  %-9s %s\n", commands[i]->name, commands[i]->summary);
    fputs("\n'gpuconform COMMAND --help' lists a command's options.\n"
          "Exit status: 0 if all is as expected, 1 for a failure, 2 for an error or an incomplete "
          "run.\n",
          out);
}

/* GLib takes "-j 2" but not make's "-j2". */
static char **split_jobs_flag(char **argv)
{
    g_autoptr(GStrvBuilder) words = g_strv_builder_new();
    bool flags_ended = false;
    for (; *argv; argv++) {
        flags_ended = flags_ended || g_str_equal(*argv, "--");
        bool joined = !flags_ended && g_str_has_prefix(*argv, "-j") && g_ascii_isdigit((*argv)[2]);
        if (joined)
            g_strv_builder_add(words, "-j");
        g_strv_builder_add(words, *argv + (joined ? 2 : 0));
    }
    return g_strv_builder_end(words);
}

static int dispatch(char **argv)
{
    const char *names[G_N_ELEMENTS(commands) + 1] = {0};
    for (size_t i = 0; i < G_N_ELEMENTS(commands); i++)
        names[i] = commands[i]->name;
    g_autoptr(GError) error = NULL;
    int index = names_parse(names, "command", argv[0], &error);
    if (index < 0)
        return cli_fail(error);
    g_autofree char *title = g_strconcat("gpuconform ", names[index], NULL);
    g_set_prgname(title);
    g_auto(GStrv) words = split_jobs_flag(argv);
    return commands[index]->main(&words);
}

int main(int argc, char **argv)
{
    if (argc < 2) {
        print_usage(stderr);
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
        print_usage(stdout);
    else
        status = dispatch(argv + 1);
    interrupt_pass_on();
    if (fflush(stdout) != 0 || ferror(stdout)) {
        text_line(stderr, "gpuconform: cannot write to standard output");
        return STATUS_ERROR;
    }
    return status;
}
