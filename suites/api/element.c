#include "suites/api/element.h"

#include <errno.h>
#include <inttypes.h>
#include <math.h>
#include <string.h>

const char *const element_type_names[] = {"i8",  "u8",  "i16", "u16", "i32", "u32",
                                          "i64", "u64", "f16", "f32", "f64", NULL};

static const struct {
    int size;
    int fraction_bits, bias, digits; /* of floating types */
} layouts[] = {
    {1}, {1}, {2}, {2}, {4}, {4}, {8}, {8}, {2, 10, 15, 5}, {4, 23, 127, 9}, {8, 52, 1023, 17}};

size_t element_size(ElementType type)
{
    return layouts[type].size;
}

bool element_is_float(ElementType type)
{
    return layouts[type].fraction_bits != 0;
}

bool element_is_signed(ElementType type)
{
    return element_type_names[type][0] == 'i';
}

ElementType element_unsigned(size_t size)
{
    return size == 1 ? ELEMENT_U8 : size == 2 ? ELEMENT_U16 : size == 4 ? ELEMENT_U32 : ELEMENT_U64;
}

static uint64_t sign_bit(ElementType type)
{
    return UINT64_C(1) << (8 * element_size(type) - 1);
}

static uint64_t all_bits(ElementType type)
{
    return 2 * sign_bit(type) - 1;
}

static uint64_t infinity_bits(ElementType type)
{
    return sign_bit(type) - (UINT64_C(1) << layouts[type].fraction_bits);
}

bool element_is_nan(ElementType type, uint64_t bits)
{
    return element_is_float(type) && (bits & ~sign_bit(type)) > infinity_bits(type);
}

uint64_t element_get(ElementType type, const void *array, size_t index)
{
    uint64_t bits = 0;
    memcpy(&bits, (const char *)array + index * element_size(type), element_size(type));
    return bits;
}

void element_put(ElementType type, void *array, size_t index, uint64_t bits)
{
    memcpy((char *)array + index * element_size(type), &bits, element_size(type));
}

long double element_to_real(ElementType type, uint64_t bits)
{
    int width = layouts[type].fraction_bits;
    uint64_t magnitude = bits & ~sign_bit(type);
    int field = MAX((int)(magnitude >> width), 1);
    uint64_t significand = magnitude - ((uint64_t)(field - 1) << width);
    long double value = ldexpl(significand, field - layouts[type].bias - width);
    if (magnitude >= infinity_bits(type))
        value = element_is_nan(type, bits) ? NAN : INFINITY;
    return bits & sign_bit(type) ? -value : value;
}

/* Subnormal numbers share the exponent of the least normal one. */
static int exponent_of(ElementType type, long double value)
{
    return MAX(ilogbl(value), 1 - layouts[type].bias);
}

long double element_ulp(ElementType type, long double value)
{
    return ldexpl(1, exponent_of(type, value) - layouts[type].fraction_bits);
}

uint64_t element_from_real(ElementType type, long double value)
{
    int width = layouts[type].fraction_bits;
    uint64_t sign = signbit(value) ? sign_bit(type) : 0;
    if (isnan(value))
        return infinity_bits(type) | UINT64_C(1) << (width - 1);
    if (exponent_of(type, value) > layouts[type].bias)
        return sign | infinity_bits(type);
    uint64_t significand = (uint64_t)rintl(fabsl(value) / element_ulp(type, value));
    return sign |
           (((uint64_t)(exponent_of(type, value) + layouts[type].bias - 1) << width) + significand);
}

uint64_t element_order(ElementType type, uint64_t bits)
{
    if (element_is_float(type) && (bits & sign_bit(type)))
        return ~bits & all_bits(type);
    return element_is_float(type) || element_is_signed(type) ? bits ^ sign_bit(type) : bits;
}

static bool looks_like(const char *expression, const char *text)
{
    return g_regex_match_simple(expression, text,
                                G_REGEX_CASELESS | G_REGEX_RAW | G_REGEX_DOLLAR_ENDONLY, 0);
}

/* Hexadecimal may spell a negative number by its bits, as it does in C. */
static bool parse_integer(ElementType type, const char *text, uint64_t *bits, GError **error)
{
    bool negative = *text == '-';
    const char *digits = text + (negative || *text == '+');
    bool hexadecimal = g_ascii_strncasecmp(digits, "0x", 2) == 0;
    char *end;
    errno = 0;
    uint64_t magnitude = g_ascii_strtoull(digits, &end, hexadecimal ? 16 : 10);
    if (!g_ascii_isdigit(*digits) || end[strspn(end, "uUlL")])
        return error_set(error, "'%s' is not a whole number, as %s needs", text,
                         element_type_names[type]);
    if (!hexadecimal && digits[0] == '0' && magnitude > 7)
        return error_set(error, "'%s' could be octal or decimal; leave out the leading zero", text);
    uint64_t limit = negative ? 0 : all_bits(type);
    if (element_is_signed(type) && (negative || !hexadecimal))
        limit = sign_bit(type) - !negative;
    if (errno == ERANGE || magnitude > limit)
        return error_set(error, "%s does not fit in %s", text, element_type_names[type]);
    *bits = (negative ? -magnitude : magnitude) & all_bits(type);
    return true;
}

static bool parse_real(ElementType type, const char *text, uint64_t *bits, GError **error)
{
    const char *digits = text + (*text == '-' || *text == '+');
    const char *word = digits + (*digits == '.');
    if (g_ascii_isalpha(*word) && looks_like("^(nan|inf|infinity)$", word)) {
        long double infinity = *text == '-' ? -INFINITY : INFINITY;
        *bits = element_from_real(type, g_ascii_tolower(*word) == 'n' ? NAN : infinity);
        return true;
    }
    /* Each type is read in its own precision where C can, so that the text is rounded once. */
    char *end;
    long double value = type == ELEMENT_F32   ? strtof(text, &end)
                        : type == ELEMENT_F64 ? strtod(text, &end)
                                              : strtold(text, &end);
    if (!g_ascii_isdigit(*word) || (*end && (end[1] || !strchr("fFhH", *end))))
        return error_set(error, "'%s' is not a number", text);
    if (g_ascii_strncasecmp(digits, "0x", 2) == 0 && !strpbrk(digits, "pP"))
        return error_set(error,
                         "'%s' could be a value or its bits; add an exponent, as in 0x1.8p3, or "
                         "give bits in an integer buffer",
                         text);
    *bits = element_from_real(type, value);
    return !isinf(element_to_real(type, *bits)) ||
           error_set(error, "%s does not fit in %s", text, element_type_names[type]);
}

bool element_parse(ElementType type, const char *text, uint64_t *bits, GError **error)
{
    return (element_is_float(type) ? parse_real : parse_integer)(type, text, bits, error);
}

char *element_format(ElementType type, uint64_t bits)
{
    if (element_is_float(type)) {
        double value = (double)element_to_real(type, bits);
        return isfinite(value) && value != 0
                   ? g_strdup_printf("%.*g (%a)", layouts[type].digits, value, value)
                   : g_strdup_printf("%g", value);
    }
    if (!element_is_signed(type))
        return g_strdup_printf("0x%0*" PRIx64, 2 * layouts[type].size, bits);
    return g_strdup_printf("%" PRId64, (int64_t)((bits ^ sign_bit(type)) - sign_bit(type)));
}
