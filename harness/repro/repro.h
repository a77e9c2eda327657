/* A folder that shows one finding to a runtime's vendor, without this project. */
#pragma once

#include "harness/core/record.h"
#include "harness/targets/spec.h"
#include "suites/api/transcript.h"

typedef struct {
    const Settings *settings;
    const TargetInfo *target;
    const TargetSpec *spec; /* from the run's targets file, or NULL */
    const char *case_name;
    const Finding *finding;
    const char *scratch;
} ReproRequest;

/* The folder must be new or empty. */
bool repro_write(const ReproRequest *request, const char *folder, GError **error);

/* The rest is for the files of this folder. */
typedef struct {
    const ReproRequest *request;
    Backend backend;
    GPtrArray *steps;     /* those that lead to the finding */
    GString *code;        /* the body of reproduce() */
    const char *margin;   /* of its next line */
    GPtrArray *templates; /* the names of the pieces of C before it */
    GString *libraries;   /* the end of the cc line */
    GHashTable *files;    /* name -> GBytes */
} Repro;

/* steps.c: the case's rehearsal, which owns the steps that go to repro->steps. */
Transcript *repro_choose_steps(Repro *repro, GError **error);

/* program.c: adds repro.c and the files that it reads. */
bool repro_write_program(Repro *repro, GError **error);
void repro_line(Repro *repro, const char *format, ...) G_GNUC_PRINTF(2, 3);
/* These return interned strings. A file is named STEM.SUFFIX, or STEM2.SUFFIX if that is taken. */
const char *repro_add_file(Repro *repro, const char *stem, const char *suffix, const void *bytes,
                           size_t size);
const char *repro_literal(const char *text);
/* Writes a line that runs the shell command, which is `tool` failing if it fails. */
void repro_run_tool(Repro *repro, const char *tool, const char *command);

/* What differs between backends. `build` writes the lines that set the variable `module`. */
typedef struct {
    void (*begin)(Repro *repro);
    bool (*build)(Repro *repro, const Step *step, const char *module, GError **error);
    /* Reworks the whole program. May be NULL. */
    void (*finish)(const Repro *repro, GString *program);
} ReproRecipe;
extern const ReproRecipe repro_opencl, repro_level_zero, repro_hip;

/* The units as the route compiles them: joined into one, or apart. */
char **repro_units(const Step *build);
