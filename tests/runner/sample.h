/* A few quick cases that share one program and that every PoCL passes. */
#pragma once

#define SAMPLE_BEFORE "math/ceil/f32"
#define SAMPLE_VICTIM "math/floor/f32"
#define SAMPLE_AFTER "math/trunc/f32"
#define SAMPLE_CASES SAMPLE_BEFORE " " SAMPLE_VICTIM " " SAMPLE_AFTER
#define SAMPLE_RUN "run --targets targets.yaml --cache --no-known-failures -j1 "
#define ON_VICTIM ", FAULT_KERNEL: '*floor*'"
