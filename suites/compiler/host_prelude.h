/* Lets the host's C compiler build a kernel file, which then serves as its own model. */
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

#define GLOBAL
#define RESTRICT restrict
#define HELPER static
#define NOINLINE

typedef int8_t i8;
typedef uint8_t u8;
typedef int16_t i16;
typedef uint16_t u16;
typedef int32_t i32;
typedef uint32_t u32;
typedef int64_t i64;
typedef uint64_t u64;
