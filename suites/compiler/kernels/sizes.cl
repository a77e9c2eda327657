/* Kernels that are large in one way each. */

HELPER u32 walk_4_kib(u32 seed, u32 at)
{
    u32 cells[1024], sum = 0;
    for (u32 i = 0; i < 1024; i++)
        cells[i] = seed = seed * 1664525 + 1013904223;
    for (u32 i = 0; i < 64; i++) {
        at = (cells[at % 1024] += i) >> 9;
        sum += at;
    }
    return sum + cells[0] + cells[1023];
}

/* Indexed by its own contents, so that it must live in memory, apart for each work-item. */
IDIOM(private_array_4_kib)
{
    out[0] = walk_4_kib((u32)a, (u32)b);
}

HELPER u64 walk_16_kib(u64 seed, u64 at)
{
    u64 rows[32][64], sum = 0;
    for (u32 i = 0; i < 2048; i++)
        rows[i / 64][i % 64] = seed = seed * 6364136223846793005UL + 1;
    for (u32 i = 0; i < 64; i++) {
        at = (rows[at % 32][at / 32 % 64] += i) >> 20;
        sum += at;
    }
    return sum + rows[0][0] + rows[31][63];
}

/* Likewise, in two dimensions. */
IDIOM(private_array_16_kib)
{
    out[0] = walk_16_kib(a, b);
}

#define KEPT(name, callee) \
    HELPER NOINLINE u32 name(u32 x, u32 y) { return callee(y + 1, x ^ y >> 3) * 5 + x; }
#define KEPT_4(n, callee) KEPT(n##a, callee) KEPT(n##b, n##a) KEPT(n##c, n##b) KEPT(n, n##c)
#define KEPT_16(n, callee) KEPT_4(n##e, callee) KEPT_4(n##f, n##e) KEPT_4(n##g, n##f) KEPT_4(n, n##g)
#define KEPT_END(x, y) ((x) - (y))
KEPT_16(kept_16, KEPT_END)
KEPT_16(kept_32, kept_16)

/* 32 calls deep, none of them inlined, each with a value alive across it. */
IDIOM(call_chain_32)
{
    out[0] = kept_32((u32)a, (u32)b);
}

#define LINK(name, callee) \
    HELPER u32 name(u32 x, u32 y) { return callee(y + 1, x ^ y >> 3) * 5 + x; }
#define LINK_4(n, callee) LINK(n##a, callee) LINK(n##b, n##a) LINK(n##c, n##b) LINK(n, n##c)
#define LINK_16(n, callee) LINK_4(n##e, callee) LINK_4(n##f, n##e) LINK_4(n##g, n##f) LINK_4(n, n##g)
#define LINK_64(n, callee) LINK_16(n##h, callee) LINK_16(n##i, n##h) LINK_16(n##j, n##i) LINK_16(n, n##j)
#define LINK_END(x, y) ((x) - (y))
LINK_64(link_64, LINK_END)
LINK_64(link_128, link_64)

/* 128 calls deep, left to the inliner. */
IDIOM(call_chain_128)
{
    out[0] = link_128((u32)a, (u32)b);
}

#define BRANCH(n) if (key <= (n)) out[(n) % 32] = x * (2 * (n) + 1); else
#define BRANCH_4(n) BRANCH(n) BRANCH((n) + 1) BRANCH((n) + 2) BRANCH((n) + 3)
#define BRANCH_20(n) BRANCH_4(n) BRANCH_4((n) + 4) BRANCH_4((n) + 8) BRANCH_4((n) + 12) BRANCH_4((n) + 16)
HELPER void choose_branch(GLOBAL u64 *out, u32 key, u32 x)
{
    BRANCH_20(0) BRANCH_20(20) BRANCH_20(40) BRANCH_20(60) BRANCH_20(80) BRANCH_20(100)
    out[0] = 0;
}

/* 120 times `else if`: C promises 127 levels of nesting. */
IDIOM(branch_chain_120)
{
    choose_branch(out, (u32)a % 125, (u32)b);
}

#define LABEL(n) case 3 * (n): x = x * (2 * (n) + 3) ^ x >> ((n) % 31 + 1); break;
#define LABEL_4(n) LABEL(n) LABEL((n) + 1) LABEL((n) + 2) LABEL((n) + 3)
#define LABEL_16(n) LABEL_4(n) LABEL_4((n) + 4) LABEL_4((n) + 8) LABEL_4((n) + 12)
#define LABEL_64(n) LABEL_16(n) LABEL_16((n) + 16) LABEL_16((n) + 32) LABEL_16((n) + 48)
HELPER u32 interpret(u32 x, u32 steps)
{
    for (u32 i = 0; i < steps; i++) {
        switch ((x + i) % 260 * 3) {
            LABEL_64(0) LABEL_64(64) LABEL_64(128) LABEL_64(192)
        default: x += i;
        }
    }
    return x;
}

/* An interpreter's loop, with 256 labels. */
IDIOM(switch_256)
{
    out[0] = interpret((u32)a, (u32)b % 32 + 32);
}

#define EACH_4(F, n, k) F(n##a, k) F(n##b, (k) + 1) F(n##c, (k) + 2) F(n##d, (k) + 3)
#define EACH_16(F, n, k) EACH_4(F, n##a, k) EACH_4(F, n##b, (k) + 4) EACH_4(F, n##c, (k) + 8) EACH_4(F, n##d, (k) + 12)
#define EACH_64(F, n, k) EACH_16(F, n##a, k) EACH_16(F, n##b, (k) + 16) EACH_16(F, n##c, (k) + 32) EACH_16(F, n##d, (k) + 48)
#define DECLARE(name, k) u32 name = x + (k);
#define UPDATE(name, k) x = name = name * 3 + (x >> 1);
#define GATHER(name, k) x = x * 31 + name;
HELPER u32 keep_alive(u32 x, u32 rounds)
{
    EACH_64(DECLARE, v, 0) EACH_64(DECLARE, w, 64)
    for (u32 i = 0; i < rounds; i++) {
        EACH_64(UPDATE, v, 0) EACH_64(UPDATE, w, 64)
    }
    EACH_64(GATHER, v, 0) EACH_64(GATHER, w, 64)
    return x;
}

/* More values alive in a loop than most devices have registers for. */
IDIOM(live_values_128)
{
    out[0] = keep_alive((u32)a, (u32)b % 4 + 1);
}
