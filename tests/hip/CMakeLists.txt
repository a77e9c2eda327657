# The stand-in HIP runtime, laid out like an installation. It is never installed.
set(prefix ${CMAKE_CURRENT_BINARY_DIR}/stand-in)
file(GLOB sources CONFIGURE_DEPENDS stand_in/*.c)
add_library(hip-stand-in SHARED ${sources})
target_include_directories(hip-stand-in PRIVATE ${PROJECT_SOURCE_DIR})
target_link_libraries(hip-stand-in PRIVATE PkgConfig::DEPS ${CMAKE_DL_LIBS})
target_compile_definitions(hip-stand-in PRIVATE STAND_IN_HIPCC="${prefix}/bin/hipcc")
# Its entry points are found by name, so nothing declares them.
target_compile_options(hip-stand-in PRIVATE -Wno-missing-prototypes)
set_target_properties(hip-stand-in PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${prefix}/lib)
configure_file(stand_in/hipcc ${prefix}/bin/hipcc @ONLY)
configure_file(stand_in/language.hip ${prefix}/include/hip/hip_runtime.h COPYONLY)
configure_file(stand_in/language.hip ${prefix}/include/hip/hip_fp16.h COPYONLY)

add_dependencies(test_hip_execute hip-stand-in)
add_dependencies(test_hip_targets hip-stand-in gpuconform)

add_library(planted_rocm MODULE planted_rocm.c)
add_library(planted_comgr MODULE planted_comgr.c)
set_target_properties(planted_comgr PROPERTIES OUTPUT_NAME amd_comgr SUFFIX .so.3)
foreach(library IN ITEMS planted_rocm planted_comgr)
  target_compile_options(${library} PRIVATE -Wno-missing-prototypes)
  set_target_properties(${library} PROPERTIES
                        LIBRARY_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/planted)
  add_dependencies(test_hip_targets ${library})
endforeach()

foreach(release IN ITEMS 11 12 130 139)
  set(library planted_chipstar_${release})
  add_library(${library} MODULE planted_chipstar.c)
  target_compile_definitions(${library} PRIVATE RELEASE=${release})
  target_compile_options(${library} PRIVATE -Wno-missing-prototypes)
  target_include_directories(${library} PRIVATE ${PROJECT_SOURCE_DIR} ${LEVEL_ZERO_INCLUDE_DIR})
  target_link_libraries(${library} PRIVATE PkgConfig::DEPS hip-stand-in)
  set_target_properties(${library} PROPERTIES
                        LIBRARY_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/planted)
  add_dependencies(test_hip_chipstar ${library} gpuconform)
endforeach()
