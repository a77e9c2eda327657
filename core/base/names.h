/* Looking a typed word up in a NULL-terminated table of names. */
#pragma once

#include "core/base/error.h"

/* The index of the name, or -1. Case is ignored, and '_' stands for '-'. */
int names_find(const char *const names[], const char *word);

/* The name that the word probably misspells, or NULL. */
const char *names_nearest(const char *const names[], const char *word);

/* Like names_find, but says "unknown WHAT 'word'" with a suggestion or the choices. */
int names_parse(const char *const names[], const char *what, const char *word, GError **error);
