# The examples and the plugin template are projects of their own. This target is never built:
# it puts those sources into compile_commands.json, where scripts/lint.sh finds them.
file(GLOB_RECURSE linted_sources CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}
     examples/*.c examples/*.cpp sdk/template/*.cpp)
list(FILTER linted_sources EXCLUDE REGEX "/build/")
add_library(dedoku_linted OBJECT EXCLUDE_FROM_ALL ${linted_sources})
target_link_libraries(dedoku_linted PRIVATE dedoku::dedoku GTest::gtest)
set_target_properties(dedoku_linted PROPERTIES UNITY_BUILD OFF)
