# These targets are never built: they shape compile_commands.json for scripts/lint.sh.

# The examples, the plugin template and the fuzzers are projects of their own.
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

# clang-tidy walks all of the standard headers in each unit, which takes longer than the unit's own
# code. So the sources of the given targets are listed as one unit, in place of one for each.
function(dedoku_lint_as_one unit)
  add_library(${unit} OBJECT EXCLUDE_FROM_ALL)
  foreach(target IN LISTS ARGN)
    get_target_property(folder ${target} SOURCE_DIR)
    get_target_property(sources ${target} SOURCES)
    foreach(source IN LISTS sources)
      cmake_path(ABSOLUTE_PATH source BASE_DIRECTORY ${folder})
      target_sources(${unit} PRIVATE ${source})
    endforeach()
    foreach(setting INCLUDE_DIRECTORIES COMPILE_DEFINITIONS COMPILE_OPTIONS)
      set_property(TARGET ${unit} APPEND PROPERTY ${setting}
                                                  $<TARGET_PROPERTY:${target},${setting}>)
    endforeach()
    set_target_properties(${target} PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
  endforeach()
endfunction()

get_target_property(plugins dedoku_plugins MANUALLY_ADDED_DEPENDENCIES)
dedoku_lint_as_one(dedoku_linted_plugins ${plugins})
# A macro of this name, with another value in each file, keeps the plugins' entry points apart.
set_target_properties(dedoku_linted_plugins PROPERTIES UNITY_BUILD_UNIQUE_ID dedoku_plugin_entry)

get_directory_property(plugin_tests DIRECTORY plugins BUILDSYSTEM_TARGETS)
list(FILTER plugin_tests INCLUDE REGEX "-test$")
dedoku_lint_as_one(dedoku_linted_plugin_tests ${plugin_tests})
