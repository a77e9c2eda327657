/* Numbers as users write them, and as messages show them. */
#include "core/numeric/scalar.h"

#include <errno.h>
#include <inttypes.h>
#include <math.h>
#include <string.h>

static bool looks_like(const char *expression, const char *text)
{
    return g_regex_match_simple(expression, text,
                                G_REGEX_CASELESS | G_REGEX_RAW | G_REGEX_DOLLAR_ENDONLY, 0);
}

/* Hexadecimal may spell a negative number by its bits, as it does in C. */
static bool parse_integer(ScalarType type, const char *text, uint64_t *bits, GError **error)
{
    bool negative = *text == '-';
    const char *digits = text + (negative || *text == '+');
    bool hexadecimal = g_ascii_strncasecmp(digits, "0x", 2) == 0;
    char *end;
    errno = 0;
    uint64_t magnitude = g_ascii_strtoull(digits, &end, hexadecimal ? 16 : 10);
    if (!g_ascii_isdigit(*digits) || end[strspn(end, "uUlL")])
        return error_set(error, "'%s' is not a whole number, as %s needs", text,
                         scalar_names[type]);
    if (!hexadecimal && digits[0] == '0' && magnitude > 7)
        return error_set(error, "'%s' could be octal or decimal; leave out the leading zero", text);
    uint64_t limit = negative ? 0 : scalar_mask(type);
    if (scalar_is_signed(type) && (negative || !hexadecimal))
        limit = scalar_sign_bit(type) - !negative;
    if (errno == ERANGE || magnitude > limit)
        return error_set(error, "%s does not fit in %s", text, scalar_names[type]);
    *bits = (negative ? -magnitude : magnitude) & scalar_mask(type);
    return true;
}

static bool parse_real(ScalarType type, const char *text, uint64_t *bits, GError **error)
{
    const char *digits = text + (*text == '-' || *text == '+');
    const char *word = digits + (*digits == '.');
    if (g_ascii_isalpha(*word) && looks_like("^(nan|inf|infinity)$", word)) {
        long double infinity = *text == '-' ? -INFINITY : INFINITY;
        *bits = scalar_encode(type, g_ascii_tolower(*word) == 'n' ? NAN : infinity);
        return true;
    }
    /* Each type is read in its own precision where C can, so that the text is rounded once. */
    char *end;
    long double value = type == SCALAR_F32   ? strtof(text, &end)
                        : type == SCALAR_F64 ? strtod(text, &end)
                                             : strtold(text, &end);
    if (!g_ascii_isdigit(*word) || (*end && (end[1] || !strchr("fFhH", *end))))
        return error_set(error, "'%s' is not a number", text);
    if (g_ascii_strncasecmp(digits, "0x", 2) == 0 && !strpbrk(digits, "pP"))
        return error_set(error,
                         "'%s' could be a value or its bits; add an exponent, as in 0x1.8p3, or "
                         "give bits in an integer buffer",
                         text);
    *bits = scalar_encode(type, value);
    return !isinf(scalar_decode(type, *bits)) ||
           error_set(error, "%s does not fit in %s", text, scalar_names[type]);
}

bool scalar_parse(ScalarType type, const char *text, uint64_t *bits, GError **error)
{
    return (scalar_is_float(type) ? parse_real : parse_integer)(type, text, bits, error);
}

char *scalar_text(ScalarType type, uint64_t bits)
{
    if (scalar_is_float(type)) {
        double value = (double)scalar_decode(type, bits);
        return isfinite(value) && value != 0
                   ? g_strdup_printf("%.*g (%a)",
                                     (int)ceil(1 + scalar_types[type].precision * log10(2)), value,
                                     value)
                   : g_strdup_printf("%g", value);
    }
    if (!scalar_is_signed(type))
        return g_strdup_printf("0x%0*" PRIx64, 2 * (int)scalar_size(type), bits);
    return g_strdup_printf("%" PRId64,
                           (int64_t)((bits ^ scalar_sign_bit(type)) - scalar_sign_bit(type)));
}

char *scalar_exact_text(ScalarType type, uint64_t bits)
{
    Real value = scalar_decode(type, bits);
    if (!scalar_is_float(type))
        return g_strdup_printf("%.0Lf", value);
    if (isnan(value))
        return g_strdup(scalar_classify(type, bits) == SCALAR_SIGNALLING ? "snan" : "nan");
    return g_strdup_printf(value == 0 ? "%g" : "%a", (double)value);
}
