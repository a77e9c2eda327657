/* Ctrl-C and its kin, turned into a flag so that workers are stopped and the journal closed. */
#pragma once

#include <stdbool.h>

void interrupt_catch(void);
bool interrupted(void);
/* If a signal came, dies by it, as a shell or `git bisect` expects. */
void interrupt_pass_on(void);
