/* Loops that LLVM replaces with a formula, an intrinsic or a library call. `out` has 32 slots, and
 * those that an idiom leaves alone are checked too. */

/* A formula on a 33-bit integer. */
IDIOM(closed_form_32)
{
    u32 n = (u32)a % 200, sum = 0, stepped = (u32)b;
    for (u32 i = 0; i < n; i++) {
        sum += i;
        stepped += 3 * i + (u32)c;
    }
    out[0] = sum;
    out[1] = stepped;
}

/* Formulas on integers of 65 bits and more. */
IDIOM(closed_form_64)
{
    u64 n = (u32)a % 200 + (b & 1), squares = 0, cubes = c;
    for (u64 i = 0; i < n; i++) {
        squares += i * i;
        cubes += i * i * i;
    }
    out[0] = squares;
    out[1] = cubes;
}

/* The number of trips becomes a division, with llvm.umax or llvm.usub.sat before it. */
IDIOM(trip_count)
{
    u32 trips = 0, end = (u32)b & 255, rest = (u32)c & 1023;
    for (u32 i = (u32)a & 255; i < end; i += 3)
        trips++;
    out[0] = trips;
    while (rest >= 37)
        rest -= 37;
    out[1] = rest;
}

/* llvm.memset of global memory, with a length that may be 0. */
IDIOM(fill_loop)
{
    GLOBAL u8 *bytes = (GLOBAL u8 *)out + (c & 7);
    for (u32 i = 0, n = (u32)a % 100; i < n; i++)
        bytes[i] = (u8)b;
    for (u32 i = 0, n = (u32)b % 16; i < n; i++)
        out[16 + i] = 0;
}

/* A fill with a value wider than a byte, which memset cannot do. */
IDIOM(pattern_fill_loop)
{
    for (u32 i = 0, n = (u32)a % 16; i < n; i++)
        out[i] = 0x0123456789abcdefUL;
    for (u32 i = (u32)b % 16; i > 0; i--)
        out[16 + i] = c;
}

HELPER void copy_bytes(GLOBAL u8 *RESTRICT to, GLOBAL const u8 *RESTRICT from, u32 n)
{
    for (u32 i = 0; i < n; i++)
        to[i] = from[i];
}

/* llvm.memcpy of global memory. */
IDIOM(copy_loop)
{
    for (u32 i = 0; i < 16; i++)
        out[i] = a * (i + 1) + b;
    copy_bytes((GLOBAL u8 *)(out + 16) + (b & 7), (GLOBAL const u8 *)out + (c & 7), (u32)a % 120);
}

/* llvm.memmove, in each direction; and an overlap that is no move. */
IDIOM(overlapping_copy_loop)
{
    for (u32 i = 0; i < 32; i++)
        out[i] = a * (i + 1) + b;
    for (size_t i = 0, n = a % 10; i < n; i++)
        out[i] = out[i + 1];
    for (size_t i = b % 10; i > 0; i--)
        out[11 + i] = out[10 + i];
    for (size_t i = 0, n = c % 9; i < n; i++)
        out[23 + i] = out[22 + i];
}

/* llvm.memset and llvm.memcpy between address spaces, with lifetime markers. */
IDIOM(private_copy)
{
    u64 zeroed[24] = {0};
    u32 table[12] = {2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37};
    table[a % 12] = (u32)c;
    zeroed[b % 24] = table[c % 12];
    for (size_t i = 0, n = 12 + a % 13; i < n; i++)
        out[i] = zeroed[i];
    out[24] = zeroed[b % 24];
}

/* llvm.ctpop. */
IDIOM(population_loop)
{
    u32 count = 0;
    for (u32 word = (u32)a; word; word &= word - 1)
        count++;
    out[0] = count;
    for (count = 0; b; b &= b - 1)
        count++;
    out[1] = count;
}

/* llvm.ctlz and llvm.cttz, from shifting until nothing is left or a bit is set. */
IDIOM(bit_length_loop)
{
    u32 count = 0, word = (u32)c | 1;
    for (u32 rest = (u32)a; rest; rest >>= 1)
        count++;
    out[0] = count;
    for (count = 0; b; b <<= 1)
        count++;
    out[1] = count;
    for (count = 0; !(word & 0x80000000U); word <<= 1)
        count++;
    out[2] = count;
    for (count = 0; count < 64 && a >> count; count++)
        continue;
    out[3] = count;
}

/* llvm.cttz, from a de Bruijn sequence and its table. */
IDIOM(trailing_zeros_table)
{
    const u8 positions[32] = {0,  1,  28, 2,  29, 14, 24, 3, 30, 22, 20, 15, 25, 17, 4,  8,
                              31, 27, 13, 23, 21, 19, 16, 7, 26, 12, 18, 6,  11, 5,  10, 9};
    u32 word = (u32)a << (b & 31);
    out[0] = positions[(word & -word) * 0x077cb531U >> 27];
}

/* Recent versions of LLVM know strlen, memcmp and a cyclic redundancy check as loops. */
IDIOM(string_loops)
{
    GLOBAL u8 *text = (GLOBAL u8 *)out;
    out[0] = a;
    out[1] = b >> 8;
    out[2] = a ^ (c & 0xff00000000UL);
    size_t length = 0, same = 0;
    while (text[length])
        length++;
    while (same < 8 && text[same] == text[16 + same])
        same++;
    u32 check = (u32)c;
    for (u32 bit = 0; bit < 8; bit++)
        check = check & 1 ? check >> 1 ^ 0xedb88320U : check >> 1;
    out[3] = length;
    out[4] = same;
    out[5] = check;
}

/* llvm.vector.reduce, and vectors of bits cast to an integer. */
IDIOM(reductions)
{
    u32 words[32], sum = 0, parity = 0, greatest = 0;
    bool any = false;
    for (u32 i = 0; i < 32; i++)
        words[i] = ((u32)a + i) * ((u32)b ^ i);
    for (u32 i = 0, n = 16 + (u32)c % 17; i < n; i++) {
        sum += words[i];
        parity ^= words[i];
        greatest = words[i] > greatest ? words[i] : greatest;
        any |= (words[i] & 63) == 5;
    }
    out[0] = sum;
    out[1] = parity;
    out[2] = greatest;
    out[3] = any;
}

HELPER void add_twice(GLOBAL u64 *RESTRICT to, GLOBAL const u64 *RESTRICT step)
{
    *to += *step;
    *to += *step;
}

HELPER void add_twice_aliased(GLOBAL u64 *to, GLOBAL const u64 *step)
{
    *to += *step;
    *to += *step;
}

/* Inlining leaves llvm.experimental.noalias.scope.decl, whose promise must not spread. */
IDIOM(restrict_pointers)
{
    out[0] = a;
    out[1] = b;
    add_twice(out + (c & 1), out + (~c & 1));
    add_twice_aliased(out + (a & 1), out + (b & 1));
    add_twice(out + 1, out);
}
