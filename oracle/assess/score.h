/* What a sweep has seen. Each thread keeps a score of its own, and takes its blocks in rising
 * order, so the merged score does not depend on which thread had which block. */
#pragma once

#include "oracle/assess/assess.h"
#include "oracle/inputs/block.h"

enum { MAGNITUDE_BINS = 64 };

/* One evaluation, and the work-item around it. */
typedef struct {
    uint64_t rank; /* of the error; 0 if there is no witness */
    double error;  /* as MPFR gives it */
    uint64_t position;
    unsigned lane, result;
    uint64_t arguments[MAX_WIDTH * MAX_OPERANDS]; /* lane after lane */
    uint64_t got;
} ScoreWitness;

typedef struct {
    uint64_t checked, by_mpfr, audited;
    ScoreWitness worst;
    uint64_t wrong[INPUT_CLASS_COUNT];
    ScoreWitness worst_wrong[INPUT_CLASS_COUNT];
    Evidence evidence[INPUT_CLASS_COUNT];
    uint64_t magnitude_ranks[MAGNITUDE_BINS];
    /* MPFR's last answer about a value beside a power of two, and what it was asked. */
    uint64_t recalled_question[4];
    Assessment recalled;
    ScoreWitness contradiction; /* where MPFR showed the screen wrong */
} Score;

/* Errors are compared in steps of 1/1024 ULP, or of 1 part in 4096 above 4 ULP. So the many inputs
 * that tie for the worst need not all go to MPFR. */
static inline uint64_t error_rank(double error)
{
    return (double_to_bits(error + 4) + (UINT64_C(1) << 39)) >> 40;
}
double rank_error(uint64_t rank);
/* The least error of a higher rank; 0 for rank 0. */
double rank_ceiling(uint64_t rank);

/* One bin for each binade near 1, and wider ones towards the ends of the type's range. */
unsigned magnitude_bin(ScalarType type, uint64_t bits);
/* The least power of two in the bin. */
int magnitude_bin_exponent(ScalarType type, unsigned bin);

/* Judges one evaluation, asking MPFR if the estimate leaves the ruling open or may be a new worst.
 * A wrong one is not yet counted in its class. */
Assessment score_examine(Score *score, const MathOperation *operation, const InputBlock *block,
                         size_t index);
void score_count_wrong(Score *score, const MathOperation *operation, const InputBlock *block,
                       size_t index, Assessment assessment);
/* Holds MPFR against a screen that passed the evaluation with an error of at most `error_limit`. */
void score_audit(Score *score, const MathOperation *operation, const InputBlock *block,
                 size_t index, double error_limit);
void score_merge(Score *into, const Score *other);

/* By the estimate where that is enough. */
Assessment assess_quickly(const MathOperation *operation, const uint64_t *arguments,
                          const uint64_t *got);
