/* The steps that a reproducer takes. */
#pragma once

#include "drivers/repro/program.h"
#include "repro/repro.h"
#include "repro/steps.h"

typedef struct {
    GPtrArray *steps;
    guint tried;     /* the steps before this index really ran */
    char *unchecked; /* why getting to their end does not prove the bug gone, or NULL */
    GPtrArray *owners;
} ReproScript;

/* script.c: refuses a finding that the steps could not show. */
bool repro_script_init(ReproScript *script, const ReproRequest *request, const Driver *driver,
                       GError **error);
void repro_script_clear(ReproScript *script);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(ReproScript, repro_script_clear)

/* witness.c: the steps that build the last kernel of `real`, launch it as the finding's detail
 * says, and check the result. NULL if the detail does not fit. */
GPtrArray *repro_witness_steps(const GPtrArray *real, const json_t *detail, const Driver *driver);

/* print.c: adds repro.c and the files that it reads. */
bool repro_print(const ReproScript *script, const char *case_name, ReproProgram *program,
                 GError **error);
ReproBuild repro_build_of(const ReproStep *step);
