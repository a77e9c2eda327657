/* What the commands that deal with other projects' tests share. */
#pragma once

#include "harness/cli/cli.h"
#include "harness/core/journal.h"
#include "harness/judge/foreign/routine.h"
#include "harness/judge/judge.h"

/* Adds the facts of --fact; `has=fp64` adds a capability. */
bool foreign_add_facts(TargetInfo *info, const Settings *settings, GError **error);

/* A run with one target, whose tests are another project's. */
typedef struct {
    Flags flags;
    char *folder, *name;
    RunRecord *record;
    TargetRecord *target;
    GPtrArray *rules;
    char **environment; /* in which the target's runtime is the one that programs find */
    Routine *routine;
    Journal *journal;
    GHashTable *journalled; /* the names whose last record in the journal is final */
} ForeignRun;

void foreign_init(ForeignRun *run);
void foreign_clear(ForeignRun *run);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(ForeignRun, foreign_clear)

void foreign_add_flags(GOptionContext *options, ForeignRun *run);
/* Refuses an --out that holds the path, since a run replaces what is in its folder. */
bool foreign_check_is_outside(const ForeignRun *run, const char *path, GError **error);
/* Loads the lists and learns the facts. With `runs_here`, those include this machine's. */
bool foreign_prepare(ForeignRun *run, bool runs_here, GError **error);
/* Starts the results folder, with the target and its plan. */
bool foreign_open(ForeignRun *run, GError **error);
/* Judges the results, writes them and their reports, and returns the exit status. */
int foreign_conclude(ForeignRun *run, GError **error);
