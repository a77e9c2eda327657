# gpuconform_add_tests([NAME name] [PATTERNS pattern...] [LEVEL level] [DEPTH depth]
#                      [TARGETS_FILE file] [TARGETS target...] [FACTS name=value...]
#                      [CASES path...] [REQUIRE_SYMBOLS file] [KNOWN_FAILURES path...]
#                      [RUN_ARGS argument...] [LABELS label...])
#
# Adds a test [NAME/]TARGET/FAMILY for each family of cases on each target that is found when ctest
# starts. Relative paths start at the current source folder, and generator expressions work.
# Results go to results/[NAME/] in the current binary folder, and those of an earlier ctest move to
# earlier-ctest-results/.
function(gpuconform_add_tests)
  cmake_parse_arguments(PARSE_ARGV 0 arg "" "NAME;LEVEL;DEPTH;TARGETS_FILE;REQUIRE_SYMBOLS"
                        "PATTERNS;TARGETS;FACTS;CASES;KNOWN_FAILURES;RUN_ARGS;LABELS")
  if(arg_UNPARSED_ARGUMENTS)
    message(FATAL_ERROR "gpuconform_add_tests: unknown arguments: ${arg_UNPARSED_ARGUMENTS}")
  endif()

  foreach(group discovery selection symbols running labels)
    set(gpuconform_${group} "")
  endforeach()
  _gpuconform_flags(discovery PATHS --targets ${arg_TARGETS_FILE})
  _gpuconform_flags(discovery WORDS --target ${arg_TARGETS})
  _gpuconform_flags(discovery WORDS --depth ${arg_DEPTH})
  _gpuconform_flags(discovery WORDS "" ${arg_PATTERNS})
  _gpuconform_flags(selection WORDS --level ${arg_LEVEL})
  _gpuconform_flags(selection PATHS --cases ${arg_CASES})
  _gpuconform_flags(symbols PATHS --require-symbols ${arg_REQUIRE_SYMBOLS})
  _gpuconform_flags(running WORDS --fact ${arg_FACTS})
  _gpuconform_flags(running PATHS --known-failures ${arg_KNOWN_FAILURES})
  _gpuconform_flags(running WORDS "" ${arg_RUN_ARGS})
  _gpuconform_flags(labels WORDS "" ${arg_LABELS})

  set(prefix "")
  if(arg_NAME)
    set(prefix "${arg_NAME}/")
  endif()
  set(folder "${CMAKE_CURRENT_BINARY_DIR}/gpuconform-tests/${prefix}")
  get_property(scripts DIRECTORY PROPERTY TEST_INCLUDE_FILES)
  if("${folder}discover.cmake" IN_LIST scripts)
    message(FATAL_ERROR "gpuconform_add_tests: give each call in a folder its own NAME")
  endif()
  file(READ "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/GpuconformTests.cmake.in" template)
  string(CONFIGURE "${template}" script @ONLY)
  file(GENERATE OUTPUT "${folder}discover.cmake" CONTENT "${script}")
  set_property(DIRECTORY APPEND PROPERTY TEST_INCLUDE_FILES "${folder}discover.cmake")
endfunction()

# Appends the flag and one value, for each value, to the text in gpuconform_GROUP. Bracket
# arguments keep them from being read as CMake code.
function(_gpuconform_flags group kind flag)
  set(text "${gpuconform_${group}}")
  foreach(value IN LISTS ARGN)
    if(kind STREQUAL "PATHS" AND NOT value MATCHES "^\\$<")
      cmake_path(ABSOLUTE_PATH value)
    endif()
    string(APPEND text " ${flag} [====[${value}]====]")
  endforeach()
  set(gpuconform_${group} "${text}" PARENT_SCOPE)
endfunction()
