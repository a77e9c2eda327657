/* The host writes a variable of one unit, and reads a variable of the other. */
FUNCTION u32 fetch(u32 i);
//// unit
VARIABLE u32 from_host[64];
FUNCTION u32 fetch(u32 i) { return MIX(from_host[i], 3); }
//// unit
VARIABLE u32 to_host[64];

RUN
{
    u32 i = GLOBAL_ID(0);
    out[i] = to_host[i] = fetch(i);
}
