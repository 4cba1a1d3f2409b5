cmake_minimum_required(VERSION 3.25)
project(
  dedoku
  VERSION 2.0.0
  DESCRIPTION "Solves Sudoku as a person does, one proved deduction at a time"
  LANGUAGES C CXX)

set(can_test OFF)
if(PROJECT_IS_TOP_LEVEL AND NOT WIN32)
  set(can_test ON)
endif()
option(DEDOKU_BUILD_TESTS "Build the tests, which need Linux" ${can_test})
option(DEDOKU_INSTALL "Add the install rules" ${PROJECT_IS_TOP_LEVEL})
option(DEDOKU_PYTHON "Build the Python module, as pip does; needs nanobind" OFF)
option(DEDOKU_WERROR "Treat warnings as errors" OFF)
set(DEDOKU_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined")
set(DEDOKU_LIBRARY_SOURCES "" CACHE PATH
    "To cross-compile: holds the sources of pugixml, yaml-cpp and zlib, in folders of those names")

include(GNUInstallDirs)
include(cmake/CompilerSettings.cmake)

if(EMSCRIPTEN)
  add_subdirectory(sdk)
  add_subdirectory(bindings/web)
  return()
endif()

if(DEDOKU_BUILD_TESTS)
  enable_testing()
  find_package(GTest 1.12 REQUIRED)
endif()

add_subdirectory(sdk)
add_subdirectory(plugins)
add_subdirectory(configs)
add_subdirectory(framework)
if(DEDOKU_PYTHON)
  add_subdirectory(bindings/python)
endif()
if(DEDOKU_BUILD_TESTS)
  add_subdirectory(tests)
  include(cmake/LintedSources.cmake)
endif()

if(DEDOKU_INSTALL)
  include(cmake/Install.cmake)
  if(PROJECT_IS_TOP_LEVEL)
    include(cmake/Packages.cmake)
  endif()
endif()
