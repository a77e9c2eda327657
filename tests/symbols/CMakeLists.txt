# Libraries with planted gaps in their exports.
add_library(planted_dependency SHARED planted_dependency.c)
add_library(planted_hip MODULE planted_hip.c)
target_link_libraries(planted_hip PRIVATE -Wl,--no-as-needed planted_dependency)
add_library(planted_icd MODULE planted_icd.c)
target_include_directories(planted_icd SYSTEM PRIVATE ${OPENCL_INCLUDE_DIR})
foreach(library IN ITEMS planted_dependency planted_hip planted_icd)
  target_compile_options(${library} PRIVATE -Wno-missing-prototypes)
  add_dependencies(test_symbols_findings ${library})
endforeach()

find_library(INTEL_LEVEL_ZERO_DRIVER libze_intel_gpu.so.1)
if(INTEL_LEVEL_ZERO_DRIVER)
  add_library(planted_level_zero MODULE planted_level_zero.c)
  target_include_directories(planted_level_zero SYSTEM PRIVATE ${LEVEL_ZERO_INCLUDE_DIR})
  target_link_libraries(planted_level_zero PRIVATE -Wl,--no-as-needed ${INTEL_LEVEL_ZERO_DRIVER}
                        ${CMAKE_DL_LIBS})
  add_dependencies(test_symbols_findings planted_level_zero)
endif()
