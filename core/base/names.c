#include "core/base/names.h"

#include <string.h>

enum { LONGEST_NAME = 40 };

static char fold(char c)
{
    return c == '_' ? '-' : g_ascii_tolower(c);
}

int names_find(const char *const names[], const char *word)
{
    for (int i = 0; word && names[i]; i++) {
        size_t at = 0;
        while (word[at] && fold(word[at]) == fold(names[i][at]))
            at++;
        if (!word[at] && !names[i][at])
            return i;
    }
    return -1;
}

/* Insertions, deletions, replacements and swaps of neighbours each count one. */
static size_t edit_distance(const char *a, const char *b)
{
    size_t rows = strlen(a), columns = strlen(b);
    if (rows > LONGEST_NAME || columns > LONGEST_NAME)
        return LONGEST_NAME;
    size_t cost[LONGEST_NAME + 1][LONGEST_NAME + 1];
    for (size_t i = 0; i <= rows; i++) {
        for (size_t j = 0; j <= columns; j++) {
            if (i == 0 || j == 0) {
                cost[i][j] = i + j;
                continue;
            }
            size_t best = MIN(cost[i - 1][j], cost[i][j - 1]) + 1;
            best = MIN(best, cost[i - 1][j - 1] + (fold(a[i - 1]) != fold(b[j - 1])));
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                best = MIN(best, cost[i - 2][j - 2] + 1);
            cost[i][j] = best;
        }
    }
    return cost[rows][columns];
}

const char *names_nearest(const char *const names[], const char *word)
{
    const char *nearest = NULL;
    size_t limit = strlen(word) > 6 ? 3 : 2;
    for (size_t i = 0; names[i]; i++) {
        size_t distance = edit_distance(names[i], word);
        if (distance < limit) {
            limit = distance;
            nearest = names[i];
        }
    }
    return nearest;
}

int names_parse(const char *const names[], const char *what, const char *word, GError **error)
{
    int index = names_find(names, word);
    if (index >= 0)
        return index;
    const char *nearest = names_nearest(names, word);
    g_autofree char *choices = g_strjoinv(", ", (char **)names);
    if (nearest)
        error_set(error, "unknown %s '%s'; did you mean '%s'?", what, word, nearest);
    else
        error_set(error, "unknown %s '%s'; expected one of: %s", what, word, choices);
    return -1;
}
