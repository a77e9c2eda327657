/* Structs that functions take and return by value. */

typedef struct {
    i32 first, second;
} Couple;

HELPER i32 overwrite_couple(Couple couple)
{
    couple.first = 99;
    return couple.first ^ couple.second;
}

/* The callee changes only its own copy. */
IDIOM(small_struct)
{
    Couple couple;
    couple.first = (i32)a;
    couple.second = (i32)b;
    out[0] = (u32)overwrite_couple(couple);
    out[1] = (u32)couple.first;
}

typedef struct {
    u8 tag;
    u64 words[9];
    u16 last;
} Record;

HELPER NOINLINE u64 overwrite_record(u8 index, Record record, u8 sentinel)
{
    record.words[index] = record.tag;
    return record.words[0] + record.words[8] + record.last + sentinel;
}

/* Likewise for one that no register holds, in a call that stays a call. */
IDIOM(large_struct)
{
    Record record;
    record.tag = (u8)c;
    record.last = (u16)b;
    for (u32 i = 0; i < 9; i++)
        record.words[i] = a + i * b;
    out[9] = overwrite_record((u8)(c % 9), record, (u8)a);
    for (u32 i = 0; i < 9; i++)
        out[i] = record.words[i];
}

typedef struct {
    u64 x, y, z;
} Triple;

HELPER NOINLINE Triple turn(Triple triple)
{
    Triple turned;
    turned.x = triple.y;
    turned.y = triple.z;
    turned.z = triple.x + 1;
    return turned;
}

/* The result goes to the variable that the argument came from. */
IDIOM(struct_result)
{
    Triple triple;
    triple.x = a;
    triple.y = b;
    triple.z = c;
    for (u32 i = 0; i <= (a & 3); i++)
        triple = turn(triple);
    out[0] = triple.x;
    out[1] = triple.y;
    out[2] = triple.z;
}

HELPER NOINLINE i16 mix_narrow(i8 p, u8 q, i16 r, u16 s, bool flag, i64 wide)
{
    return (i16)(flag ? p * q + r : s - p + (i32)(wide >> 40));
}

/* Caller and callee must agree on who extends a narrow integer. */
IDIOM(narrow_integers)
{
    out[0] = (u64)mix_narrow((i8)a, (u8)b, (i16)c, (u16)a, b & 256, (i64)c);
    out[1] = (u64)mix_narrow((i8)b, (u8)c, (i16)a, (u16)b, !(b & 256), (i64)a);
}
