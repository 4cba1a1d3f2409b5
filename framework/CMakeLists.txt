find_package(Boost 1.74 REQUIRED)
find_package(fmt REQUIRED)
find_package(yaml-cpp REQUIRED)
find_package(Threads REQUIRED)

# What the framework's code, and the tests of its inner parts, compile and link with.
add_library(dedoku_internal INTERFACE)
target_include_directories(dedoku_internal INTERFACE . include)
target_compile_definitions(
  dedoku_internal
  INTERFACE BOOST_DLL_USE_STD_FS
            DEDOKU_VERSION="${PROJECT_VERSION}"
            DEDOKU_PLUGIN_DIR="${DEDOKU_PLUGIN_DIR}"
            DEDOKU_CONFIG_DIR="${DEDOKU_CONFIG_DIR}")
target_link_libraries(dedoku_internal INTERFACE dedoku::sdk Boost::headers fmt::fmt yaml-cpp
                                                Threads::Threads ${CMAKE_DL_LIBS})

# One folder for each job, and one unit of compilation for each folder.
add_library(dedoku_core STATIC)
target_link_libraries(dedoku_core PUBLIC dedoku_internal)
set_target_properties(dedoku_core PROPERTIES UNITY_BUILD_MODE GROUP)
file(GLOB sources CONFIGURE_DEPENDS */*.cpp)
foreach(source IN LISTS sources)
  cmake_path(GET source PARENT_PATH folder)
  cmake_path(GET folder FILENAME job)
  set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${job})
endforeach()
target_sources(dedoku_core PRIVATE ${sources})
