
/* Arithmetic on numbers of LIMBS limbs, the least significant first. `m` is an odd modulus followed
 * by one more limb, -1/m modulo the limb's range. A result may be one of the operands. */
#undef EACH_LIMB
#define EACH_LIMB(i) UNROLL for (int i = 0; i < LIMBS; i++)

/* The low limb of a * b + c + *carry; the high one is the next carry. */
HELPER ALWAYS_INLINE LIMB OWN(multiply_add)(LIMB a, LIMB b, LIMB c, LIMB *carry)
{
    LIMB low = a * b + c;
    LIMB high = MULTIPLY_HIGH(a, b) + (low < c);
    low += *carry;
    *carry = high + (low < *carry);
    return low;
}

HELPER INLINE LIMB OWN(add_limbs)(LIMB *r, const LIMB *a, const LIMB *b, LIMB mask)
{
    LIMB carry = 0;
    EACH_LIMB(i) {
        LIMB partial = a[i] + carry, sum = partial + (b[i] & mask);
        carry = (partial < carry) + (sum < partial);
        r[i] = sum;
    }
    return carry;
}

HELPER INLINE LIMB OWN(subtract_limbs)(LIMB *r, const LIMB *a, const LIMB *b)
{
    LIMB borrow = 0;
    EACH_LIMB(i) {
        LIMB partial = a[i] - b[i], next = (a[i] < b[i]) | (partial < borrow);
        r[i] = partial - borrow;
        borrow = next;
    }
    return borrow;
}

/* Brings a number below 2m, whose top bit is `carry`, below m. */
HELPER INLINE void OWN(reduce)(LIMB *r, const LIMB *a, LIMB carry, const LIMB *m)
{
    LIMB borrow = OWN(subtract_limbs)(r, a, m);
    OWN(add_limbs)(r, r, m, borrow > carry ? ~(LIMB)0 : 0);
}

HELPER INLINE void OWN(minus)(LIMB *r, const LIMB *a, const LIMB *b, const LIMB *m)
{
    LIMB borrow = OWN(subtract_limbs)(r, a, b);
    OWN(add_limbs)(r, r, m, 0 - borrow);
}

/* a + b and a - b, both modulo m. */
HELPER ALWAYS_INLINE void OWN(add)(LIMB *r, const LIMB *a, const LIMB *b, const LIMB *m)
{
    LIMB carry = OWN(add_limbs)(r, a, b, ~(LIMB)0);
    OWN(reduce)(r, r, carry, m);
    OWN(minus)(r + LIMBS, a, b, m);
}

/* All of a * b. */
HELPER ALWAYS_INLINE void OWN(multiply)(LIMB *r, const LIMB *a, const LIMB *b, const LIMB *m)
{
    EACH_LIMB(i) r[i] = 0;
    EACH_LIMB(i) {
        LIMB carry = 0;
        EACH_LIMB(j) r[i + j] = OWN(multiply_add)(a[j], b[i], r[i + j], &carry);
        r[i + LIMBS] = carry;
    }
}

/* a * b / 2^bits modulo m, with multiplication and reduction interleaved. */
HELPER INLINE void OWN(montgomery)(LIMB *r, const LIMB *a, const LIMB *b, const LIMB *m)
{
    LIMB t[LIMBS + 1], top = 0;
    EACH_LIMB(i) t[i + 1] = 0;
    EACH_LIMB(i) {
        LIMB carry = 0, factor = (t[1] + a[0] * b[i]) * m[LIMBS], reduction = 0;
        EACH_LIMB(j) {
            LIMB limb = OWN(multiply_add)(a[j], b[i], t[j + 1], &carry);
            t[j] = OWN(multiply_add)(factor, m[j], limb, &reduction);
        }
        LIMB partial = top + carry;
        t[LIMBS] = partial + reduction;
        top = (partial < carry) + (t[LIMBS] < partial);
    }
    OWN(reduce)(r, t + 1, top, m);
}

/* The sum of two curve points with different x, each as Jacobian X, Y, Z in Montgomery's form. */
HELPER ALWAYS_INLINE void OWN(point_add)(LIMB *r, const LIMB *p, const LIMB *q, const LIMB *m)
{
    const LIMB *pz = p + 2 * LIMBS, *qz = q + 2 * LIMBS;
    LIMB *x = r, *y = r + LIMBS, *z = r + 2 * LIMBS;
    LIMB u[LIMBS], s[LIMBS], run[LIMBS], rise[LIMBS], t[LIMBS];
    OWN(montgomery)(t, qz, qz, m);
    OWN(montgomery)(u, p, t, m);
    OWN(montgomery)(t, t, qz, m);
    OWN(montgomery)(s, p + LIMBS, t, m);
    OWN(montgomery)(t, pz, pz, m);
    OWN(montgomery)(run, q, t, m);
    OWN(minus)(run, run, u, m);
    OWN(montgomery)(t, t, pz, m);
    OWN(montgomery)(rise, q + LIMBS, t, m);
    OWN(minus)(rise, rise, s, m);
    OWN(montgomery)(z, pz, qz, m);
    OWN(montgomery)(z, z, run, m);
    OWN(montgomery)(t, run, run, m);
    OWN(montgomery)(u, u, t, m);
    OWN(montgomery)(t, t, run, m);
    OWN(montgomery)(x, rise, rise, m);
    OWN(minus)(x, x, t, m);
    OWN(minus)(x, x, u, m);
    OWN(minus)(x, x, u, m);
    OWN(minus)(y, u, x, m);
    OWN(montgomery)(y, y, rise, m);
    OWN(montgomery)(t, t, s, m);
    OWN(minus)(y, y, t, m);
}

/* From BUFFER_ROWS on, the second operand and the modulus are constants. */
KERNEL void OWN(run)(GLOBAL LIMB *out, GLOBAL const LIMB *in, GLOBAL const LIMB *modulus)
{
    size_t row = GLOBAL_ID(0);
    LIMB a[OPERAND_LIMBS], r[RESULT_LIMBS];
    in += row * 2 * OPERAND_LIMBS;
    for (int i = 0; i < OPERAND_LIMBS; i++)
        a[i] = in[i];
    if (row < BUFFER_ROWS) {
        LIMB b[OPERAND_LIMBS], m[LIMBS + 1];
        for (int i = 0; i < OPERAND_LIMBS; i++)
            b[i] = in[OPERAND_LIMBS + i];
        for (int i = 0; i <= LIMBS; i++)
            m[i] = modulus[i];
        OPERATION(r, a, b, m);
    } else {
        const LIMB b[OPERAND_LIMBS] = {CONSTANT_OPERAND}, m[LIMBS + 1] = {CONSTANT_MODULUS};
        OPERATION(r, a, b, m);
    }
    for (int i = 0; i < RESULT_LIMBS; i++)
        out[row * RESULT_LIMBS + i] = r[i];
}
