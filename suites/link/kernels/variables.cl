/* Both units see one variable, which starts at zero and keeps its value between launches. */
FUNCTION void advance(u32 i, u32 x);
//// unit
VARIABLE u32 state[64];
VARIABLE u32 initialised[4] = {40, 41, 42, 43};
FUNCTION void advance(u32 i, u32 x) { state[i] = MIX(state[i], 3) + x; }
//// unit
#if APART
extern VARIABLE u32 state[64];
extern VARIABLE u32 initialised[4];
#endif

RUN
{
    u32 i = GLOBAL_ID(0);
    advance(i, in[i]);
    out[2 * i] = state[i];
    out[2 * i + 1] = initialised[i % 4];
}
