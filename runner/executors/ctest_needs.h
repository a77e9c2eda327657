/* Which CTest tests must run together. A set of names holds the project's own strings. */
#pragma once

#include "runner/executors/ctest_project.h"

typedef struct CTestNeeds CTestNeeds;

CTestNeeds *ctest_needs_new(const CTestProject *project);
void ctest_needs_free(CTestNeeds *needs);

/* Adds the tests that set up and clean up each fixture with which those of the set have to do. */
void ctest_needs_add_fixtures(const CTestNeeds *needs, GHashTable *names);
/* Likewise, and the tests that DEPENDS ties to them in either direction. */
void ctest_needs_add_all(const CTestNeeds *needs, GHashTable *names);
/* Likewise, and all that need those fixtures: the whole group of each test in the set. */
void ctest_needs_add_groups(const CTestNeeds *needs, GHashTable *names);
/* The set of the tests that DEPENDS ties to one that is listed before them. */
GHashTable *ctest_needs_followers(const CTestNeeds *needs);
/* Adds the tests that clean up what this one sets up. */
void ctest_needs_add_cleanups(const CTestNeeds *needs, const char *setup, GHashTable *names);
