/* What the commands that write a results folder share. */
#pragma once

#include "cli/cli.h"
#include "core/results/record.h"
#include "runner/run.h"

void run_output_clear(RunOutput *output);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(RunOutput, run_output_clear)

/* --out; and --resume and --overwrite, for a command that runs the tests itself. */
void run_output_add_flags(GOptionContext *options, RunOutput *output, bool can_resume);
bool run_output_check(const RunOutput *output, GError **error);
/* Refuses an --out that holds one of the inputs, a list or the targets file, since a run replaces
 * what is in its folder. */
bool run_output_check_spares(const RunOutput *output, char *const *inputs, const Settings *settings,
                             GError **error);

/* Prints the run that is in the folder, and saves its reports there. */
RunRecord *run_output_conclude(const RunOutput *output, GError **error);
