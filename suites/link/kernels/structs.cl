/* Structs by value and as results: one that fits a register, one with padding, one in memory. */
typedef struct { u32 value; } Small;
typedef struct { u8 byte; u32 word; u16 pair; float real; } Padded;
typedef struct { u32 values[20]; } Large;
FUNCTION Small change_small(Small s);
FUNCTION Padded change_padded(Padded p);
FUNCTION Large change_large(Large l);
//// unit
FUNCTION Small change_small(Small s)
{
    s.value = MIX(s.value, 3);
    return s;
}

FUNCTION Padded change_padded(Padded p)
{
    p.byte += 1;
    p.pair += 2;
    p.word += 3;
    p.real += 4.0f;
    return p;
}

FUNCTION Large change_large(Large l)
{
    for (i32 k = 0; k < 20; k++)
        l.values[k] = MIX(l.values[k], 5);
    return l;
}
//// unit
#define TOTAL(p) (p.byte + p.pair + p.word + (u32)p.real)

RUN
{
    u32 i = GLOBAL_ID(0), x = in[i], sum = 0;
    Small small = {x};
    out[6 * i] = change_small(small).value;
    out[6 * i + 1] = small.value;

    Padded padded = {(u8)x, x, (u16)x, (float)(x % 1024)};
    Padded changed = change_padded(padded);
    out[6 * i + 2] = TOTAL(changed);
    out[6 * i + 3] = TOTAL(padded);

    Large large;
    for (u32 k = 0; k < 20; k++)
        large.values[k] = x + k;
    Large result = change_large(large);
    for (u32 k = 0; k < 20; k++)
        sum = sum * 31 + result.values[k];
    out[6 * i + 4] = sum;
    out[6 * i + 5] = large.values[19];
}
