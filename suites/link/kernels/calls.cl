/* Calls in both directions between units, with pointers and narrow arguments. */
FUNCTION u32 inner(u32 x);
FUNCTION u32 outer(u32 x);
FUNCTION u32 in_kernel_unit(u32 x);
FUNCTION u32 load(GLOBAL const u32 *from);
FUNCTION void update(u32 *value);
FUNCTION u32 widen(i8 small, u16 medium);
FUNCTION u32 declared_and_never_used(u32 x);
//// unit
FUNCTION u32 outer(u32 x) { u32 y = inner(x); return MIX(y, 7); }
FUNCTION u32 load(GLOBAL const u32 *from) { return MIX(*from, 9); }
FUNCTION u32 defined_and_never_used(u32 x) { return x + 1; }
//// unit
FUNCTION u32 inner(u32 x) { u32 y = in_kernel_unit(x); return MIX(y, 5); }
FUNCTION void update(u32 *value) { *value = MIX(*value, 11); }
FUNCTION u32 widen(i8 small, u16 medium) { return MIX((u32)small + medium, 13); }
//// unit
FUNCTION u32 in_kernel_unit(u32 x) { return MIX(x, 3); }

RUN
{
    u32 i = GLOBAL_ID(0), x = in[i];
    out[4 * i] = outer(x);
    out[4 * i + 1] = load(in + (i + 1) % GLOBAL_SIZE(0));
    out[4 * i + 3] = widen((i8)x, (u16)(x >> 8));
    update(&x);
    out[4 * i + 2] = x;
}
