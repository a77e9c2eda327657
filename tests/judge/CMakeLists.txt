add_library(judge_support STATIC fixtures.c fuzz/checks.c fuzz/entry.c)
target_link_libraries(judge_support PUBLIC test_support)

file(GLOB programs CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} test_*.c)
foreach(source IN LISTS programs)
  string(REGEX REPLACE "^test_(.*)\\.c$" "test_judge_\\1" target ${source})
  target_link_libraries(${target} PRIVATE judge_support)
endforeach()
