#include "suites/compiler/idiom_table.h"

#include "suites/compiler/host_prelude.h"

#include <math.h>

#define OPERANDS G_GNUC_UNUSED u64 a, G_GNUC_UNUSED u64 b, G_GNUC_UNUSED u64 c
#define IDIOM(name) static void name(u64 *out, OPERANDS)
#include "suites/compiler/kernels/bits.cl"
#include "suites/compiler/kernels/calls.cl"
#include "suites/compiler/kernels/loops.cl"
#include "suites/compiler/kernels/sizes.cl"

#undef IDIOM
#define IDIOM(name) static void name(long double *out, OPERANDS)
#define MATH(name) name##l
typedef long double REAL;
#include "suites/compiler/kernels/library_calls.cl"

#define BITS(name) "idiom", "bits", #name, name
#define LOOP(name) "idiom", "loops", #name, name
#define LIBRARY_CALL(name, ulp) "idiom", "library_calls", #name, NULL, name, ulp
#define CALL(name) "call", "calls", #name, name
#define SIZE(name) "size", "sizes", #name, name

const Idiom idioms[] = {
    {BITS(rotate_by_constant)},
    {BITS(rotate_by_variable)},
    {BITS(shift_pair)},
    {BITS(bit_fields)},
    {BITS(byte_swap)},
    {BITS(bit_reverse)},
    {BITS(population_count)},
    {BITS(min_max)},
    {BITS(absolute_value)},
    {BITS(unsigned_saturation)},
    {BITS(signed_saturation)},
    {BITS(add_overflow)},
    {BITS(multiply_overflow)},
    {BITS(divide_by_constant)},
    {BITS(quotient_and_remainder)},
    {BITS(three_way_compare)},
    {BITS(narrow_switch)},
    {BITS(switch_to_table)},
    {BITS(switch_to_bit_test)},
    {BITS(bytes_to_word)},
    {LOOP(closed_form_32)},
    {LOOP(closed_form_64)},
    {LOOP(trip_count)},
    {LOOP(fill_loop)},
    {LOOP(pattern_fill_loop)},
    {LOOP(copy_loop)},
    {LOOP(overlapping_copy_loop)},
    {LOOP(private_copy)},
    {LOOP(population_loop)},
    {LOOP(bit_length_loop)},
    {LOOP(trailing_zeros_table)},
    {LOOP(string_loops)},
    {LOOP(reductions)},
    {LOOP(restrict_pointers)},
    {LIBRARY_CALL(power_of_two, 16)},
    {LIBRARY_CALL(power_of_two_loop, 16)},
    {LIBRARY_CALL(exp2_of_integer, 4)},
    {LIBRARY_CALL(power_of_constant, 16)},
    {LIBRARY_CALL(constant_exponent, 16)},
    {LIBRARY_CALL(sin_with_cos, 4)},
    {LIBRARY_CALL(float_selects, 0)},
    {LIBRARY_CALL(float_to_integer, 0)},
    {CALL(small_struct)},
    {CALL(large_struct)},
    {CALL(struct_result)},
    {CALL(narrow_integers)},
    {SIZE(private_array_4_kib)},
    {SIZE(private_array_16_kib)},
    {SIZE(call_chain_32)},
    {SIZE(call_chain_128)},
    {SIZE(branch_chain_120)},
    {SIZE(switch_256)},
    {SIZE(live_values_128)},
};
const size_t idiom_count = G_N_ELEMENTS(idioms);
