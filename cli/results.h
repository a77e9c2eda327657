/* What the commands that read results folders share. */
#pragma once

#include "cli/cli.h"
#include "core/results/record.h"

/* --format and -o. */
typedef struct {
    char *format, *path;
} OutputFlags;

void output_flags_add(GOptionContext *options, OutputFlags *flags, const char *format_help,
                      const char *path_help);
void output_flags_clear(OutputFlags *flags);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(OutputFlags, output_flags_clear)

/* The folders as one run, judged again as the flags of flags_add_rules ask, if any was given. */
RunRecord *results_load(char *const *folders, const Flags *flags, GError **error);
