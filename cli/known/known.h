/* The subcommands of `known`. Each gets its own name first, and returns the exit status. */
#pragma once

#include "cli/cli.h"

int known_check_main(char ***argv);
int known_explain_main(char ***argv);
int known_import_main(char ***argv);
int known_update_main(char ***argv);

/* The name of every case of every backend and level, each once. The array owns them. */
GPtrArray *known_case_names(const Settings *settings, GError **error);
