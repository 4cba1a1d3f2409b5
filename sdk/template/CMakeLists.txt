cmake_minimum_required(VERSION 3.25)
project(@NAME@-plugin LANGUAGES CXX)

# A technique runs in every position of every puzzle, so it is optimised unless you say otherwise.
if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()

find_package(dedoku 2 REQUIRED)

dedoku_add_plugin(@NAME@-plugin technique.cpp)
set_target_properties(@NAME@-plugin PROPERTIES OUTPUT_NAME @NAME@)
target_compile_options(@NAME@-plugin PRIVATE -Wall -Wextra -Wno-missing-field-initializers)

option(BUILD_TESTING "Build the tests, which need GoogleTest" ON)
if(BUILD_TESTING)
  enable_testing()
  dedoku_add_plugin_test(@NAME@-plugin technique_test.cpp)
endif()
