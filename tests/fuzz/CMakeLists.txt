# A project of its own, which ./dev fuzz builds with clang from only the units under test.
cmake_minimum_required(VERSION 3.25)
project(dedoku_fuzz LANGUAGES CXX)

find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(pugixml REQUIRED)
find_package(yaml-cpp REQUIRED)
find_package(ZLIB REQUIRED)

set(root ${PROJECT_SOURCE_DIR}/../..)
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_UNITY_BUILD ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)
include_directories(${root}/framework ${root}/framework/include ${root}/sdk/include)
# The library's assertions catch an index that is wrong but still within its allocation.
add_compile_definitions(_GLIBCXX_ASSERTIONS)
add_compile_options(-O1 -gline-tables-only -fsanitize=fuzzer,address,undefined
                    -fno-sanitize-recover=all -Wno-deprecated-declarations)
add_link_options(-fsanitize=fuzzer,address,undefined)

file(GLOB encoding CONFIGURE_DEPENDS ${root}/framework/core/encoding/*.cpp)
add_library(encoding OBJECT ${encoding})

file(GLOB_RECURSE input CONFIGURE_DEPENDS ${root}/framework/core/input/*.cpp
     ${root}/framework/core/search/*.cpp ${root}/framework/core/model/*.cpp)
add_library(input OBJECT ${input})
target_link_libraries(input PUBLIC fmt::fmt nlohmann_json::nlohmann_json pugixml::pugixml yaml-cpp
                                   ZLIB::ZLIB)

file(GLOB plugins CONFIGURE_DEPENDS ${root}/framework/core/plugins/*.cpp)
add_library(plugins OBJECT ${plugins})

# The shipped plugins of rules are linked in, each with an entry point of its own.
file(GLOB rules CONFIGURE_DEPENDS ${root}/framework/core/rules/*.cpp)
add_library(rules STATIC ${rules} shipped_rules.cpp)
foreach(family area board line mark outside)
  file(GLOB sources CONFIGURE_DEPENDS ${root}/plugins/${family}-rules/*.cpp)
  list(FILTER sources EXCLUDE REGEX "_test\\.cpp$")
  add_library(${family}-rules OBJECT ${sources})
  target_compile_definitions(${family}-rules PRIVATE dedoku_plugin_entry=${family}_rules_entry
                                                     DEDOKU_VERSION="0")
  target_link_libraries(rules PRIVATE ${family}-rules)
endforeach()

add_executable(fuzz-puzzles puzzles.cpp)
target_link_libraries(fuzz-puzzles PRIVATE input encoding plugins rules)

file(GLOB eureka CONFIGURE_DEPENDS ${root}/framework/core/eureka/*.cpp)
add_executable(fuzz-arguments arguments.cpp ${eureka})
target_link_libraries(fuzz-arguments PRIVATE input encoding plugins rules)

file(GLOB pipeline CONFIGURE_DEPENDS ${root}/framework/core/pipeline/*.cpp)
add_executable(fuzz-pipelines pipelines.cpp ${pipeline})
target_link_libraries(fuzz-pipelines PRIVATE encoding plugins fmt::fmt yaml-cpp)
