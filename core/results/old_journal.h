/* Journals of release 0.1, whose findings had their figures only in their messages. */
#pragma once

#include "core/results/record.h"

bool journal_is_old(const Settings *settings);
/* Reads from the texts what later journals have as members. */
void old_journal_migrate(RunRecord *record);
