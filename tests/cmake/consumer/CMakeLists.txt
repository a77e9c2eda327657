# A runtime's own project, as tests/cmake/test_package.c configures it.
cmake_minimum_required(VERSION 3.20)
project(consumer LANGUAGES NONE)
find_package(gpuconform 0.1 REQUIRED)
enable_testing()
gpuconform_add_tests(NAME ours TARGETS_FILE ${TARGETS_FILE} KNOWN_FAILURES known.yaml
                     PATTERNS math/ceil/f32 math/floor/f32 math/trunc/f32
                     FACTS "build_type=Debug $ \"quoted\"" RUN_ARGS --cache LABELS conformance)
