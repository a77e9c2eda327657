/* Each unit has its own function and table of the same names. */
FUNCTION u32 first(u32 x);
FUNCTION u32 second(u32 x);
//// unit
static CONSTANT u32 own_table[2] = {10, 11};
static FUNCTION NOINLINE u32 own(u32 x) { return MIX(x, 3); }
FUNCTION u32 first(u32 x) { return own(x) + own_table[x % 2]; }
//// unit
static CONSTANT u32 own_table[2] = {20, 21};
static FUNCTION NOINLINE u32 own(u32 x) { return MIX(x, 5); }
FUNCTION u32 second(u32 x) { return own(x) + own_table[x % 2]; }
//// unit
static CONSTANT u32 own_table[2] = {30, 31};
static FUNCTION NOINLINE u32 own(u32 x) { return MIX(x, 7); }

RUN
{
    u32 i = GLOBAL_ID(0), x = in[i];
    out[3 * i] = first(x);
    out[3 * i + 1] = second(x);
    out[3 * i + 2] = own(x) + own_table[x % 2];
}
