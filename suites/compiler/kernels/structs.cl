/* Kernels that take a struct `s` between the sentinels `before` and `after`. A work-item writes
 * what it sees to its 16 slots. This is also C. */

typedef struct {
    u8 only;
} one_byte;

STRUCT_KERNEL(one_byte)
{
    BEGIN_WITH_SENTINELS;
    out[2] = s.only;
}

typedef struct {
    u8 bytes[7];
} odd_size;

STRUCT_KERNEL(odd_size)
{
    BEGIN_WITH_SENTINELS;
    for (int i = 0; i < 7; i++)
        out[2 + i] = s.bytes[i];
}

typedef struct {
    i8 first;
    i64 wide;
    i16 middle;
    i32 word;
    u8 last;
} padded;

STRUCT_KERNEL(padded)
{
    BEGIN_WITH_SENTINELS;
    out[2] = (u64)s.first;
    out[3] = (u64)s.wide;
    out[4] = (u64)s.middle;
    out[5] = (u64)s.word;
    out[6] = s.last;
}

typedef struct {
    u16 tag;
    struct {
        u8 small;
        u32 word;
    } pairs[3];
    union {
        u64 wide;
        u8 bytes[8];
    } either;
} nested;

STRUCT_KERNEL(nested)
{
    BEGIN_WITH_SENTINELS;
    out[2] = s.tag;
    for (int i = 0; i < 3; i++)
        out[3 + i] = (u64)s.pairs[i].word << 8 | s.pairs[i].small;
    out[6] = s.either.wide;
    out[7] = s.either.bytes[5];
}

/* Some calling conventions pass these in floating-point registers. */
typedef struct {
    float x, y, z;
    u32 word;
} floats;

STRUCT_KERNEL(floats)
{
    BEGIN_WITH_SENTINELS;
    union {
        float real[3];
        u32 bits[3];
    } seen;
    seen.real[0] = s.x;
    seen.real[1] = s.y;
    seen.real[2] = s.z;
    for (int i = 0; i < 3; i++)
        out[2 + i] = seen.bits[i];
    out[5] = s.word;
}

/* With the other arguments it fits the 256 bytes that every profile allows. */
typedef struct {
    u32 words[56];
} large;

STRUCT_KERNEL(large)
{
    BEGIN_WITH_SENTINELS;
    for (int i = 0; i < 14; i++)
        out[2 + i] = (u64)(s.words[4 * i] + 3 * s.words[4 * i + 1]) << 32 |
                     (s.words[4 * i + 2] + 3 * s.words[4 * i + 3]);
}

typedef struct {
    u32 words[6];
} own_copy;

/* An argument is private, so no work-item sees what another changes in it. */
STRUCT_KERNEL(own_copy)
{
    BEGIN_WITH_SENTINELS;
    s.words[GLOBAL_ID(0)]++;
    for (int i = 0; i < 6; i++)
        out[2 + i] = s.words[i];
}
