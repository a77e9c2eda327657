/* Expressions that LLVM's combiners turn into intrinsics. Like the other files of idioms this is
 * also C, with no undefined behaviour for any a, b and c. */

/* llvm.fshl and llvm.fshr with a constant count. */
IDIOM(rotate_by_constant)
{
    u8 byte = (u8)a;
    u16 pair = (u16)a;
    u32 word = (u32)a;
    out[0] = (u8)(byte << 3 | byte >> 5);
    out[1] = (u16)(pair >> 5 | pair << 11);
    out[2] = word >> 7 | word << 25;
    out[3] = a << 13 | a >> 51;
}

/* The same with a variable count, in its masked and its guarded form. */
IDIOM(rotate_by_variable)
{
    u8 byte = (u8)a;
    u32 word = (u32)a, n = (u32)b;
    out[0] = (u8)(byte << (n & 7) | byte >> (-n & 7));
    out[1] = word << (n & 31) | word >> (-n & 31);
    out[2] = a >> (b & 63) | a << (-b & 63);
    n = (u32)c & 31;
    out[3] = n == 0 ? word : word >> n | word << (32 - n);
}

/* llvm.fshl and llvm.fshr of two different words. */
IDIOM(shift_pair)
{
    u32 high = (u32)a, low = (u32)b, n = (u32)c & 31;
    out[0] = high << 9 | low >> 23;
    out[1] = n == 0 ? high : high << n | low >> (32 - n);
    out[2] = b >> 1 | a << 63;
    out[3] = (c & 63) == 0 ? b : b >> (c & 63) | a << (64 - (c & 63));
}

/* Shifts there and back become a truncation to an odd width, or a mask. */
IDIOM(bit_fields)
{
    out[0] = (u64)((i32)((u32)a << 11) >> 11);
    out[1] = (u64)((i64)(a << 17) >> 40);
    out[2] = a << (b & 63) >> (b & 63);
    out[3] = (u32)a & ((1U << (c & 31)) - 1);
    out[4] = (a & ~b) | (c & b);
}

/* llvm.bswap. */
IDIOM(byte_swap)
{
    u16 pair = (u16)a;
    u32 word = (u32)b;
    out[0] = (u16)(pair << 8 | pair >> 8);
    out[1] = word << 24 | (word & 0xff00) << 8 | (word >> 8 & 0xff00) | word >> 24;
    c = c << 32 | c >> 32;
    c = (c & 0x0000ffff0000ffffUL) << 16 | (c >> 16 & 0x0000ffff0000ffffUL);
    out[2] = (c & 0x00ff00ff00ff00ffUL) << 8 | (c >> 8 & 0x00ff00ff00ff00ffUL);
}

/* llvm.bitreverse. */
IDIOM(bit_reverse)
{
    u32 word = (u32)a;
    word = (word & 0x55555555) << 1 | (word >> 1 & 0x55555555);
    word = (word & 0x33333333) << 2 | (word >> 2 & 0x33333333);
    word = (word & 0x0f0f0f0f) << 4 | (word >> 4 & 0x0f0f0f0f);
    word = (word & 0x00ff00ff) << 8 | (word >> 8 & 0x00ff00ff);
    out[0] = word << 16 | word >> 16;
    u8 byte = (u8)b;
    byte = (u8)((byte & 0x55) << 1 | (byte >> 1 & 0x55));
    byte = (u8)((byte & 0x33) << 2 | (byte >> 2 & 0x33));
    out[1] = (u8)(byte << 4 | byte >> 4);
}

/* llvm.ctpop, from the parallel sum and from the test for a power of two. */
IDIOM(population_count)
{
    u32 word = (u32)a;
    word -= word >> 1 & 0x55555555;
    word = (word & 0x33333333) + (word >> 2 & 0x33333333);
    out[0] = ((word + (word >> 4)) & 0x0f0f0f0f) * 0x01010101 >> 24;
    out[1] = b != 0 && (b & (b - 1)) == 0;
    out[2] = ((u32)c & -(u32)c) == (u32)c;
}

/* llvm.smin, llvm.smax, llvm.umin and llvm.umax. */
IDIOM(min_max)
{
    i32 x = (i32)a, y = (i32)b;
    out[0] = (u32)(x < y ? x : y);
    out[1] = (u32)(x > y ? x : y);
    out[2] = a < b ? a : b;
    out[3] = (u16)a > (u16)c ? (u16)a : (u16)c;
    out[4] = (u64)((i64)a > (i64)c ? (i64)a : (i64)c);
    out[5] = (u32)(x < -100 ? -100 : x > 100 ? 100 : x);
}

/* llvm.abs. */
IDIOM(absolute_value)
{
    i32 x = (i32)a / 2;
    i64 y = (i64)b / 2;
    u32 sign = (u32)((i32)c >> 31);
    out[0] = (u32)(x < 0 ? -x : x);
    out[1] = (u64)(y > 0 ? -y : y);
    out[2] = ((u32)c + sign) ^ sign;
    out[3] = (u8)((i8)a < 0 ? -(i8)a : (i8)a);
    out[4] = a > b ? a - b : b - a;
}

/* llvm.uadd.sat and llvm.usub.sat. */
IDIOM(unsigned_saturation)
{
    u32 x = (u32)a, y = (u32)b;
    out[0] = x + y < x ? 0xffffffffU : x + y;
    out[1] = x > y ? x - y : 0;
    out[2] = a + c < a ? ~(u64)0 : a + c;
    out[3] = a > c ? a - c : 0;
    out[4] = (u8)((u8)a + (u8)b > 255 ? 255 : (u8)a + (u8)b);
}

/* llvm.sadd.sat and llvm.ssub.sat. */
IDIOM(signed_saturation)
{
    i64 sum = (i64)(i32)a + (i32)b;
    sum = sum > 2147483647L ? 2147483647L : sum;
    out[0] = (u32)(sum < -2147483648L ? -2147483648L : sum);
    i32 difference = (i16)a - (i16)c;
    difference = difference > 32767 ? 32767 : difference;
    out[1] = (u16)(difference < -32768 ? -32768 : difference);
    i32 small = (i8)b + (i8)c;
    small = small > 127 ? 127 : small;
    out[2] = (u8)(small < -128 ? -128 : small);
}

/* llvm.uadd.with.overflow and llvm.sadd.with.overflow, which return a struct. */
IDIOM(add_overflow)
{
    out[0] = a + b;
    out[1] = a + b < a;
    i64 sum = (i64)(i32)a + (i32)c;
    out[2] = (u32)sum;
    out[3] = (u64)(sum + 0x80000000L) > 0xffffffffUL;
}

/* llvm.umul.with.overflow. */
IDIOM(multiply_overflow)
{
    u32 x = (u32)a, y = (u32)b & 0xffff;
    out[0] = x != 0 && x * y / x != y;
    out[1] = c != 0 && a > ~(u64)0 / c;
    out[2] = (u64)x * (u32)c > 0xffffffffUL;
}

/* Divisions become multiplications by a magic number, in twice the width, or shifts. */
IDIOM(divide_by_constant)
{
    out[0] = (u32)a / 7;
    out[1] = (u64)((i32)a % -10);
    out[2] = b / 1000000007UL;
    out[3] = (u64)((i64)b / 641);
    out[4] = (u64)((i32)c / 16);
    out[5] = (u64)((i64)c % 8);
    out[6] = a % 3 == 0;
    out[7] = b / ((u64)1 << (c & 63));
}

/* A quotient with its remainder shares one division, behind `freeze`. */
IDIOM(quotient_and_remainder)
{
    u64 divisor = b >> (c & 63) | 1;
    out[0] = a / divisor;
    out[1] = a % divisor;
    i32 small = (i16)b * 4 + 2;
    out[2] = (u64)((i32)a / small);
    out[3] = (u64)((i32)a % small);
}

/* llvm.scmp and llvm.ucmp, from LLVM 19 on. */
IDIOM(three_way_compare)
{
    out[0] = (u64)(((i32)a > (i32)b) - ((i32)a < (i32)b));
    out[1] = (u64)(a < c ? -1 : a != c);
    out[2] = (u64)((i64)b == 0 ? 0 : (i64)b < 0 ? -1 : 1);
}

/* The condition shrinks to an integer of two or three bits. */
IDIOM(narrow_switch)
{
    switch ((u32)a & 3) {
    case 0: out[0] = b + c; break;
    case 1: out[1] = b - c; break;
    case 2: out[2] = b ^ c; break;
    default: out[3] = b * c;
    }
    switch ((u32)b % 8) {
    case 1: out[4] = a; break;
    case 4: out[5] = c; break;
    case 6: out[6] = a + c; break;
    case 7: out[7] = a - c; break;
    }
}

/* A table of constants, which must go to the right address space. */
IDIOM(switch_to_table)
{
    u32 value;
    switch ((u32)a % 11) {
    case 0: value = 1009; break;
    case 1: value = 17; break;
    case 2: value = 65537; break;
    case 3: value = 3; break;
    case 4: value = 40961; break;
    case 5: value = 257; break;
    case 7: value = 12289; break;
    case 8: value = 769; break;
    default: value = 0;
    }
    out[0] = value;
}

/* A chain of comparisons becomes a test of one bit in an integer of odd width. */
IDIOM(switch_to_bit_test)
{
    u32 x = (u32)a % 23;
    out[0] = x == 1 || x == 4 || x == 9 || x == 10 || x == 16 || x == 20;
    switch ((u32)b & 0x1c) {
    case 4: out[1] = a; break;
    case 12: out[2] = a; break;
    case 16: out[3] = a; break;
    case 24: out[4] = a; break;
    }
}

/* Neighbouring byte accesses merge into a wide one that is not aligned. */
IDIOM(bytes_to_word)
{
    GLOBAL u8 *bytes = (GLOBAL u8 *)out + (b & 7);
    bytes[0] = (u8)a;
    bytes[1] = (u8)(a >> 8);
    bytes[2] = (u8)(a >> 16);
    bytes[3] = (u8)(a >> 24);
    bytes = (GLOBAL u8 *)out + (c & 7);
    out[2] = bytes[0] | (u32)bytes[1] << 8 | (u32)bytes[2] << 16 | (u32)bytes[3] << 24;
    out[3] = bytes[2] | (u32)bytes[1] << 8 | (u32)bytes[0] << 16;
}
