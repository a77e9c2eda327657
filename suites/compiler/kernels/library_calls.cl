/* Calls that LLVM replaces with others. REAL is float or double. Every operand is exact in float,
 * so the only error is that of the one function called. */

/* ldexp. */
IDIOM(power_of_two)
{
    out[0] = MATH(pow)((REAL)2, (REAL)((i32)(a % 61) - 30));
    out[1] = MATH(pow)((REAL)2, (REAL)(u8)(b & 63));
}

/* ldexp, of a loop's counter. */
IDIOM(power_of_two_loop)
{
    for (i32 i = 0, n = (i32)(a % 32) + 1; i < n; i++)
        out[i] = MATH(pow)((REAL)2, (REAL)i);
}

/* ldexp. */
IDIOM(exp2_of_integer)
{
    out[0] = MATH(exp2)((REAL)((i32)(a % 61) - 30));
}

/* exp2 and exp10. */
IDIOM(power_of_constant)
{
    REAL x = (REAL)((i32)(a % 1000) - 500) * (REAL)0.015625f;
    out[0] = MATH(pow)((REAL)2, x);
    out[1] = MATH(pow)((REAL)8, x);
    out[2] = MATH(pow)((REAL)0.5f, x);
    out[3] = MATH(pow)((REAL)10, x);
}

/* A product, a quotient, sqrt with fabs, and llvm.powi. */
IDIOM(constant_exponent)
{
    REAL x = (REAL)(i32)(a % 1000 + 1) * (REAL)0.015625f;
    out[0] = MATH(pow)(x, (REAL)2);
    out[1] = MATH(pow)(x, (REAL)-1);
    out[2] = MATH(pow)(x, (REAL)0.5f);
    out[3] = MATH(pow)(x, (REAL)-0.5f);
    out[4] = MATH(pow)(-x, (REAL)5);
    out[5] = MATH(pow)(x, (REAL)((i32)(b % 13) - 6));
}

/* sincos, which returns through pointers; the signs move out of the calls. */
IDIOM(sin_with_cos)
{
    REAL x = (REAL)(i32)(a % 1000 + 1) * (REAL)0.015625f;
    out[0] = MATH(sin)(x);
    out[1] = MATH(cos)(x);
    out[2] = MATH(sin)(-x);
    out[3] = MATH(cos)(MATH(fabs)(-x));
}

/* llvm.minnum, llvm.maxnum, llvm.fabs, llvm.copysign and llvm.fmuladd. */
IDIOM(float_selects)
{
    REAL x = (REAL)((i32)(a % 1000) * 2 - 999), y = (REAL)((i32)(b % 1000) * 2 - 999);
    out[0] = x < y ? x : y;
    out[1] = MATH(fmax)(x, MATH(fmin)(y, (REAL)100));
    out[2] = x <= 0 ? 0 - x : x;
    out[3] = y < 0 ? (REAL)-3 : (REAL)3;
    out[4] = x * y + (REAL)0.5f;
}

/* llvm.trunc, llvm.fptosi.sat, integer arithmetic in place of floating, and frem. */
IDIOM(float_to_integer)
{
    REAL x = (REAL)((i32)(a % 4000) * 2 - 3999) * (REAL)0.125f;
    i32 whole = (i32)x;
    out[0] = (REAL)whole;
    out[1] = (REAL)(whole < -128 ? -128 : whole > 127 ? 127 : whole);
    out[2] = (REAL)(i16)b + (REAL)(u8)c;
    out[3] = MATH(floor)(x);
    out[4] = MATH(fmod)(x, (REAL)3);
}
