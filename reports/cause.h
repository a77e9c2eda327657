/* Telling which failures are the same failure. */
#pragma once

#include "core/results/record.h"

/* What a finding says, without what differs between runs of one fault: numbers, addresses, paths
 * and the case's own name. */
char *finding_signature(const Finding *finding, const char *case_name);
/* The set of signatures that it could have if its log named the same faults in another order, as a
 * linker's does when it keeps missing symbols in a hash table. */
GHashTable *finding_signatures(const Finding *finding, const char *case_name);
/* One of fault_lines as printable text, without its place in the source. */
char *complaint_in(const char *fault_line);
/* One line: the kind, the message's first line, and the line of the log that names the fault. */
char *finding_gist(const Finding *finding);
#define RETRACTION_ADVICE                                                                          \
    "if the defect is fixed, a rule with 'expect: pass' in your own list retracts the shipped one"
bool result_refutes_shipped_rule(const Result *result);
/* One line on why the result is no plain pass. */
char *result_gist(const Result *result);

typedef struct {
    const TargetRecord *target;
    const Result *result;
} Occurrence;

typedef struct {
    Verdict verdict;
    int status;
    char *title;
    GArray *occurrences; /* of Occurrence; at least one */
} Cause;

/* The run's errors, failures and unexpected passes by cause: the gravest, then the widest, first.
 */
GPtrArray *causes_of(const RunRecord *record);
const Occurrence *cause_occurrence(const Cause *cause, guint index);
