#include "oracle/screen.h"

#include "oracle/random.h"

enum { AUDIT_PERIOD = 1024 };

static void examine(const Screen *screen, const Block *block, size_t index, bool audit)
{
    Assessment assessment = tally_examine(screen->tally, screen->operation, block, index);
    if (assessment.ruling == RULING_RIGHT && audit)
        tally_audit(screen->tally, screen->operation, block, index, assessment.error_limit);
    if (assessment.ruling != RULING_WRONG)
        return;
    if (screen->suspects)
        g_array_append_vals(screen->suspects, &(guint){index}, 1);
    else
        tally_count_wrong(screen->tally, screen->operation, block, index, assessment);
}

void screen_block(const Screen *screen, const Block *block)
{
    for (size_t start = 0; start < block->count; start += AUDIT_PERIOD) {
        size_t audited = start + random_at(screen->seed, block->position + start) % AUDIT_PERIOD;
        for (size_t i = start; i < MIN(start + AUDIT_PERIOD, block->count); i++)
            examine(screen, block, i, i == audited);
    }
}
