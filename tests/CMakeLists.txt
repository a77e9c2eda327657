# In each folder AREA:
#   test_NAME.c     is a GLib test program, and the CTest test self/AREA/NAME;
#   layer_NAME.c    is an OpenCL loader layer that plants faults (see support/layer.h);
#   CMakeLists.txt  builds anything else, such as a stand-in runtime.
add_library(test_support STATIC support/support.c)
target_link_libraries(test_support PUBLIC gpuconform_cli)
find_program(TEST_CLANG NAMES clang-15 clang-19 clang)
find_file(OCLGRIND liboclgrind-rt-icd.so PATHS /usr/lib/oclgrind)
target_compile_definitions(test_support PUBLIC
  TEST_CLANG="${TEST_CLANG}"
  HAS_OCLGRIND=$<BOOL:${OCLGRIND}>
  GPUCONFORM_PROGRAM="$<TARGET_FILE:gpuconform>"
  SOURCE_FOLDER="${PROJECT_SOURCE_DIR}"
  TEST_BUILD_FOLDER="${CMAKE_CURRENT_BINARY_DIR}")

# A program that passes with one of its tests skipped shows as skipped.
function(gpuconform_self_test name program)
  if(TARGET ${program})
    set(program $<TARGET_FILE:${program}>)
  endif()
  add_test(NAME self/${name}
           COMMAND ${PROJECT_SOURCE_DIR}/tests/support/show-skips ${program} ${ARGN})
  set_tests_properties(self/${name} PROPERTIES LABELS self TIMEOUT 900 SKIP_RETURN_CODE 77)
endfunction()

file(GLOB programs CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */test_*.c)
foreach(source IN LISTS programs)
  string(REGEX REPLACE "^(.*)/test_(.*)\\.c$" "\\1/\\2" name ${source})
  string(REPLACE "/" "_" target test_${name})
  add_executable(${target} ${source})
  target_link_libraries(${target} PRIVATE test_support)
  gpuconform_self_test(${name} ${target})
endforeach()

file(GLOB layers CONFIGURE_DEPENDS */layer_*.c)
foreach(source IN LISTS layers)
  cmake_path(GET source STEM target)
  add_library(${target} MODULE ${source} support/layer.c)
  target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR})
  target_link_libraries(${target} PRIVATE PkgConfig::DEPS m)
endforeach()

file(GLOB extras CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(extra IN LISTS extras)
  cmake_path(GET extra PARENT_PATH folder)
  add_subdirectory(${folder})
endforeach()
