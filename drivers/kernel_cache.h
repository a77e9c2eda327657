/* Pointing every runtime's cache of compiled kernels at one folder. */
#pragma once

/* For this process. */
void kernel_cache_select(const char *folder);
/* For a child. Takes the environment, and returns the new one. */
char **kernel_cache_environment(char **environment, const char *folder);
