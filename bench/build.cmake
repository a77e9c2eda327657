# Each bench/NAME.c is a program of its own, build/bench_NAME.
file(GLOB benchmarks CONFIGURE_DEPENDS ${CMAKE_CURRENT_LIST_DIR}/*.c)
foreach(source IN LISTS benchmarks)
  cmake_path(GET source STEM name)
  add_executable(bench_${name} ${source})
  target_link_libraries(bench_${name} PRIVATE gpuconform_cli)
  target_compile_definitions(bench_${name} PRIVATE GPUCONFORM_PROGRAM="$<TARGET_FILE:gpuconform>")
  add_dependencies(bench_${name} gpuconform)
endforeach()
