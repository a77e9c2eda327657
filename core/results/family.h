/* What a family of cases proves, from the suites' families.tsv. */
#pragma once

/* One sentence for a case's or a family's name; NULL if no suite has one. */
char *family_description(const char *name);
