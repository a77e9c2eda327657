/* The capabilities that the targets file requires of a target. */
#pragma once

#include "runner/target.h"

/* Makes a probed target fail its canary if it lacks one. Warnings are added to `notes`. */
void require_check(Target *target, GPtrArray *notes);

/* Adds all that the target advertises to what its spec requires. */
void require_all_advertised(Target *target);
