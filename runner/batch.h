/* Cases that one lane runs together: their attempts, verdicts and records in the journal. */
#pragma once

#include "runner/assignment.h"
#include "runner/progress.h"

struct Batch {
    Assignment *assignment;
    void *lane;         /* from the executor's open_lane */
    unsigned threads;   /* the lane's share of the host's cores */
    Progress *progress; /* or NULL */
    const GPtrArray *cases;
    guint calls;         /* of the executor's `run`, before this one */
    GPtrArray *in_doubt; /* finished cases whose results wait for the journal */
};

/* Calls the executor until no case wants an attempt. A case is left unfinished if the run must stop
 * or the lane cannot go on. */
void batch_run(Batch *batch);

/* The rest is for the executor. */

bool batch_must_stop(const Batch *batch);
/* Before an attempt, so that a case that hangs the machine can be named. False if the run must
 * stop. */
bool batch_start(Batch *batch, AssignedCase *assigned);
/* In place of a report, for an attempt that does not count. */
void batch_withdraw(Batch *batch, AssignedCase *assigned);
/* Takes the result of one attempt, adds it to the case's own and judges that. */
void batch_report(Batch *batch, AssignedCase *assigned, Result *attempt);
/* Likewise, in place of the latest report, when more has become known of that attempt. */
void batch_amend(Batch *batch, AssignedCase *assigned, Result *attempt);
/* After the executor has changed the case's result in place, with no further attempt. */
void batch_revise(Batch *batch, AssignedCase *assigned);
/* Likewise where only its measures have changed. */
void batch_save(const Batch *batch, const AssignedCase *assigned);
/* A warning for the reports. */
void batch_note(const Batch *batch, const char *format, ...) G_GNUC_PRINTF(2, 3);
