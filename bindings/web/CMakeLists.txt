# The build under Emscripten, which `./dev web` runs. It leaves in the build folder the npm package,
# the site, and a CMake package for building plugins.
add_compile_options(-fwasm-exceptions -msimd128 -msse2 -fvisibility=hidden)
add_compile_definitions(DEDOKU_VERSION="${PROJECT_VERSION}")
# The download counts too, so only the code that runs for each step is optimised for speed.
set(CMAKE_C_FLAGS_RELEASE "-DNDEBUG -Os")
set(CMAKE_CXX_FLAGS_RELEASE "-DNDEBUG -Os")
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)

include(../../cmake/LibrariesFromSource.cmake)
include(cmake/Engine.cmake)

add_custom_target(
  dedoku_site ALL
  COMMAND ${CMAKE_COMMAND} -DSOURCE=${PROJECT_SOURCE_DIR} -DBUILD=${PROJECT_BINARY_DIR}
          -DENGINE=$<TARGET_FILE_DIR:dedoku_engine> -P
          ${CMAKE_CURRENT_SOURCE_DIR}/cmake/Assemble.cmake
  DEPENDS dedoku_engine
  VERBATIM)

include(CMakePackageConfigHelpers)
set(cmake_package ${PROJECT_BINARY_DIR}/lib/cmake/dedoku)
foreach(file dedokuConfig.cmake DedokuPlugin.cmake)
  configure_file(${PROJECT_SOURCE_DIR}/sdk/cmake/${file} ${cmake_package}/${file} COPYONLY)
endforeach()
write_basic_package_version_file(${cmake_package}/dedokuConfigVersion.cmake
                                 COMPATIBILITY AnyNewerVersion)
export(TARGETS dedoku_sdk NAMESPACE dedoku:: FILE ${cmake_package}/dedokuTargets.cmake)
