#include "oracle/functions/estimates.h"

#include <glib.h>
#include <math.h>

/* FAR is a power of two that takes any argument out of its type's range, but not out of Number's.
 * SPLITTER cuts a Number's digits in half. */
#define Number double
#define F(name) name
#define PI M_PI
#define FAR 600
#define SPLITTER (0x1p27 + 1)
#define LGAMMA_R lgamma_r
#include "oracle/functions/estimates_body.h"

#define Number Real
#define F(name) name##l
#define PI M_PIl
#define FAR 4000
#define SPLITTER (LDBL_MANT_DIG == 64 ? 0x1p32L + 1 : 0x1p57L + 1)
#define LGAMMA_R lgammal_r
#include "oracle/functions/estimates_body.h"

/* The zeros begin a little beyond the order, and none of them below 1/2. */
static double bessel_envelope(double x, const MathOperation *operation)
{
    return fabs(x) > order_of(operation) + 0.5 ? 1 / sqrt(fabs(x)) : 0;
}

#define PAIR(name, expression, flag)                                                               \
    const MathEstimate estimate_##name = {name##_estimate, name##_estimatel, flag};
PAIR(identity, x[0], EXACT)
EACH_ESTIMATE(PAIR)
