/* Constants that one unit defines and both read. */
typedef struct { u8 factor; u32 offset; } Line;
FUNCTION u32 prime(u32 index);
//// unit
CONSTANT u32 primes[8] = {2, 3, 5, 7, 11, 13, 17, 19};
CONSTANT Line line = {77, 0x12345678};
FUNCTION u32 prime(u32 index) { return primes[index]; }
//// unit
#if APART
extern CONSTANT u32 primes[8];
extern CONSTANT Line line;
#endif

RUN
{
    u32 i = GLOBAL_ID(0), x = in[i];
    out[3 * i] = primes[x % 8];
    out[3 * i + 1] = prime(x / 8 % 8);
    out[3 * i + 2] = x * line.factor + line.offset;
}
