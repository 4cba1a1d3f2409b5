if(DEDOKU_LIBRARY_SOURCES)
  include(../cmake/LibrariesFromSource.cmake)
else()
  include(../cmake/Libraries.cmake)
endif()
find_package(Threads REQUIRED)

file(RELATIVE_PATH bin_to_lib ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBDIR})

# What the framework's code, and the tests of its inner parts, compile and link with.
add_library(dedoku_internal INTERFACE)
target_include_directories(dedoku_internal INTERFACE . include)
target_compile_definitions(
  dedoku_internal
  INTERFACE BOOST_DLL_USE_STD_FS
            BOOST_ASIO_DISABLE_FENCED_BLOCK # its locks suffice, and ThreadSanitizer has no fences
            DEDOKU_VERSION="${PROJECT_VERSION}"
            DEDOKU_PLUGIN_DIR="${DEDOKU_PLUGIN_DIR}"
            DEDOKU_CONFIG_DIR="${DEDOKU_CONFIG_DIR}")
target_link_libraries(dedoku_internal INTERFACE dedoku::sdk dedoku_libraries Threads::Threads
                                                ${CMAKE_DL_LIBS})
set(system linux)
if(WIN32)
  set(system windows)
  add_library(dedoku_iconv STATIC native/windows/iconv/iconv.cpp)
  target_include_directories(dedoku_iconv PUBLIC native/windows/iconv)
  target_link_libraries(dedoku_iconv PRIVATE dedoku_libraries)
  target_compile_definitions(dedoku_internal INTERFACE WIN32_LEAN_AND_MEAN NOGDI
                                                       _WIN32_WINNT=0x0A00)
  # No runtime DLL has to be installed, and a thread has the stack that it has on Linux.
  target_link_options(dedoku_internal INTERFACE -static LINKER:--stack,8388608)
  target_link_libraries(dedoku_internal INTERFACE dedoku_iconv ws2_32)
endif()

# One folder for each job. Those that run once, not once a puzzle, compile much faster with less
# optimisation. The folders of a layer that are optimised alike share their units of compilation,
# since each unit compiles the library code that it uses anew.
set(run_once api arguments batch comparing native ${system} pipeline plugins verify)
set(hot model search solving variant)
dedoku_processor_flag(processor)
file(GLOB sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} core/*/*.cpp core/*/*/*.cpp
     api/*.cpp native/*.cpp native/${system}/*.cpp cli/*/*.cpp)
foreach(source IN LISTS sources)
  string(REGEX MATCH "^[a-z]+" layer ${source})
  cmake_path(GET source PARENT_PATH folder)
  cmake_path(GET folder FILENAME job)
  set(kind per_puzzle)
  if(job IN_LIST run_once)
    set(kind run_once)
  elseif(job IN_LIST hot)
    set(kind hot)
  endif()
  set(target dedoku_${layer}_${kind})
  if(NOT TARGET ${target})
    add_library(${target} OBJECT)
    set_target_properties(${target} PROPERTIES UNITY_BUILD_BATCH_SIZE 42)
    target_link_libraries(${target} PRIVATE dedoku_internal)
    target_compile_options(${target} BEFORE PRIVATE ${processor})
    # In units this large, g++ spends up to a fifth of its time on collecting its own garbage.
    target_compile_options(${target}
                           PRIVATE $<$<CXX_COMPILER_ID:GNU>:--param=ggc-min-heapsize=524288>)
    list(APPEND ${layer}_objects $<TARGET_OBJECTS:${target}>)
    if(NOT job IN_LIST hot)
      # Under a sanitizer, optimising these takes longer than it saves the tests.
      target_compile_options(
        ${target} PRIVATE $<$<CONFIG:Release>:$<IF:$<STREQUAL:${kind},run_once>,-O1,-O2>>
                          $<$<CONFIG:Sanitize>:-O0>)
    endif()
  endif()
  target_sources(${target} PRIVATE ${source})
endforeach()

# These see <windows.h>, whose macros take many plain names.
set_source_files_properties(native/windows/system.cpp native/windows/worker_process.cpp
                            PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

include(../cmake/EmbedTemplate.cmake)
dedoku_embed_template(dedoku_cli_per_puzzle)
target_compile_definitions(dedoku_native_run_once PRIVATE DEDOKU_BIN_TO_LIB="${bin_to_lib}")
include(../cmake/EmbedPage.cmake)
dedoku_embed_page(dedoku_core_per_puzzle)

# For bindings, tests and benchmarks, which reach what the shared library hides.
add_library(dedoku_core STATIC EXCLUDE_FROM_ALL ${core_objects})
target_link_libraries(dedoku_core PUBLIC dedoku_internal)
add_library(dedoku_api STATIC EXCLUDE_FROM_ALL ${api_objects} ${native_objects})
target_link_libraries(dedoku_api PUBLIC dedoku_core)

add_library(dedoku SHARED ${core_objects} ${api_objects} ${native_objects})
add_library(dedoku::dedoku ALIAS dedoku)
target_link_libraries(dedoku PUBLIC dedoku::sdk PRIVATE $<BUILD_INTERFACE:dedoku_internal>)
target_include_directories(dedoku INTERFACE $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>)
target_link_options(dedoku PRIVATE "LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/exports.map")
set_target_properties(
  dedoku
  PROPERTIES SOVERSION 2
             LINK_DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/exports.map
             RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin
             LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)
if(WIN32)
  target_link_options(dedoku PRIVATE LINKER:--export-all-symbols) # those of exports.map
endif()
add_dependencies(dedoku dedoku_plugins dedoku_configs)

# The program reaches what the shared library hides, so it links the same objects.
add_executable(dedoku-run cli/main.cpp ${cli_objects})
add_executable(dedoku::dedoku-run ALIAS dedoku-run)
target_link_libraries(dedoku-run PRIVATE dedoku_api)
add_dependencies(dedoku-run dedoku_plugins dedoku_configs)
set_target_properties(dedoku-run PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
