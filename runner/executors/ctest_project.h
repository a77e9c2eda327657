/* Another project's CTest suite: what it lists, and a folder from which ctest runs chosen tests. */
#pragma once

#include "core/base/error.h"
#include "core/base/json.h"

typedef struct {
    char *build;
    char *folder; /* ours, in which ctest runs */
    char **arguments, **environment;
    bool quiet, verbose; /* as the arguments ask */
    json_t *tests;       /* as ctest lists them; some may share a name */
    GPtrArray *names;    /* of the tests that the arguments select, each once */
} CTestProject;

/* `arguments` go to ctest, and may be NULL. `scratch` is a folder that outlives the project. */
CTestProject *ctest_project_open(const char *build_folder, char *const *arguments,
                                 char *const *environment, const char *scratch, GError **error);
void ctest_project_free(CTestProject *project);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(CTestProject, ctest_project_free)

/* From now on ctest disables each listed test that is not in the set of names; none if it is NULL.
 * Nothing runs beside one of the set `alone`, which may be NULL. */
bool ctest_project_choose(const CTestProject *project, GHashTable *chosen, GHashTable *alone,
                          GError **error);
/* A ctest command line with these options, then the user's. */
char **ctest_project_command(const CTestProject *project, const char *const *own);

/* These take one of the project's `tests`. NULL if it lacks the property. */
const json_t *ctest_property(const json_t *test, const char *name);
/* The size and date of its program now; NULL if that is missing, or was when ctest listed it. */
char *ctest_program_stamp(const json_t *test);
/* In the words of CTest's XML. */
char *ctest_skip_reason(const json_t *test, const char *output);

/* Name -> a checksum of the test's command, its properties and its program's size and date. */
GHashTable *ctest_project_checksums(const CTestProject *project);
