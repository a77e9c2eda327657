/* The lines that a run's passing tests print, which therefore name no failure. */
#pragma once

#include "core/base/json.h"

#include <stdbool.h>

typedef struct Routine Routine;

Routine *routine_new(void);
void routine_free(Routine *routine);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Routine, routine_free)

void routine_learn(Routine *routine, const char *log, const char *case_name);
/* Likewise, and returns checksums of the lines that were new, or NULL. With them a resumed run can
 * know the lines, though the journal holds none. */
json_t *routine_learn_for_later(Routine *routine, const char *log, const char *case_name);
void routine_recall(Routine *routine, const json_t *checksums);
/* Apart from paths, numbers and the test's own name. A NULL routine has no line. */
bool routine_has(Routine *routine, const char *line, const char *case_name);
