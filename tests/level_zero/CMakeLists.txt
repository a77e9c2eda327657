find_library(LEVEL_ZERO_LOADER libze_loader.so.1)
# Only the tests need the loader, and they fail without it.
if(NOT LEVEL_ZERO_LOADER)
  return()
endif()
add_library(planted_misuse MODULE planted_misuse.c)
target_include_directories(planted_misuse SYSTEM PRIVATE ${LEVEL_ZERO_INCLUDE_DIR})
# Whatever it does not define is found in the loader behind it.
target_link_libraries(planted_misuse PRIVATE PkgConfig::DEPS ${CMAKE_DL_LIBS}
                      -Wl,--no-as-needed ${LEVEL_ZERO_LOADER})
add_dependencies(test_level_zero_driver planted_misuse)
