# The examples, the plugin template and the fuzzers are projects of their own. These targets are
# never built: they put those sources into compile_commands.json for scripts/lint.sh.
file(GLOB_RECURSE linted_sources CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}
     examples/*.c examples/*.cpp sdk/template/*.cpp)
list(FILTER linted_sources EXCLUDE REGEX "/build/")
add_library(dedoku_linted OBJECT EXCLUDE_FROM_ALL ${linted_sources})
target_link_libraries(dedoku_linted PRIVATE dedoku::dedoku GTest::gtest)
set_target_properties(dedoku_linted PROPERTIES UNITY_BUILD OFF)

add_library(dedoku_linted_fuzzers OBJECT EXCLUDE_FROM_ALL tests/fuzz/pipelines.cpp
                                                          tests/fuzz/puzzles.cpp)
target_link_libraries(dedoku_linted_fuzzers PRIVATE dedoku_internal)
set_target_properties(dedoku_linted_fuzzers PROPERTIES UNITY_BUILD OFF)
