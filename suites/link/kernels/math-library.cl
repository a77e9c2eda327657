/* Another unit needs the device's math library, and the optimiser may turn its powers of two into
 * calls that the source never makes. The numbers are so small that rounding hides any error that
 * the bounds allow. */
FUNCTION u32 sum_of_powers(i32 count);
FUNCTION u32 root_of_square(u32 x);
//// unit
FUNCTION u32 sum_of_powers(i32 count)
{
    float sum = 0.5f;
    for (i32 i = 0; i < count; i++)
        sum += POW(2.0f, (float)i);
    return (u32)sum;
}

FUNCTION u32 root_of_square(u32 x) { return (u32)(SQRT((float)(x * x)) + 0.5f); }
//// unit
RUN
{
    u32 i = GLOBAL_ID(0);
    out[2 * i] = sum_of_powers(in[i] % 8 + 4);
    out[2 * i + 1] = root_of_square(in[i] % 1000);
}
