/* The text of a reproducer while it is being written, and what each backend adds to it.
 *
 * A backend's templates, in its repro/ folder, define a C function for each step that it can record
 * (see suites/kit/recording.h). A program gets only the paragraphs of them that it uses. */
#pragma once

#include "core/base/error.h"
#include "core/results/target_info.h"
#include "drivers/driver.h"

typedef struct {
    const ReproDriver *driver;
    const TargetInfo *target;
    const json_t *tools; /* from the targets file, or NULL */
    const char *scratch;
    bool runs_toolchain; /* the host's tools are at fault, so the reproducer must run them */

    GPtrArray *templates; /* the paths of the backend's, in order */
    GString *code;        /* the body of reproduce() */
    const char *margin;   /* of its next line */
    GString *libraries;   /* the end of the cc line */
    GHashTable *files;    /* name -> GBytes */
} ReproProgram;

typedef struct {
    char **units;
    BuildOptions options;
    char **symbols;     /* the kernels and variables that later steps look up */
    const char *module; /* the variable to set; NULL if nothing can be loaded */
} ReproBuild;

struct ReproDriver {
    bool loads_without_device;
    /* Adds the templates and libraries. */
    void (*begin)(ReproProgram *program);
    bool (*write_build)(ReproProgram *program, const ReproBuild *build, GError **error);
    /* Reworks the whole text. May be NULL. */
    void (*finish)(const ReproProgram *program, GString *text);
};

/* The caller sets the members from `driver` to `runs_toolchain` first. */
void repro_program_init(ReproProgram *program);
void repro_program_clear(ReproProgram *program);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(ReproProgram, repro_program_clear)

void repro_line(ReproProgram *program, const char *format, ...) G_GNUC_PRINTF(2, 3);
/* Writes a line that runs the shell command, which is `tool` failing if it fails. */
void repro_run_tool(ReproProgram *program, const char *tool, const char *command);
/* The whole program: the templates, and reproduce() with these declarations first. */
char *repro_program_text(const ReproProgram *program, const char *declarations);

/* These two return interned strings. A file is named STEM.SUFFIX, or STEM2.SUFFIX if that is taken.
 */
const char *repro_add_file(ReproProgram *program, const char *stem, const char *suffix,
                           const void *bytes, size_t size);
const char *repro_literal(const char *text);

/* The units as the route compiles them: joined into one, or apart. */
char **repro_units(const ReproBuild *build);
