# The installed tree. Its parts find each other by relative paths, so it can be moved.
include(CMakePackageConfigHelpers)

set(exported dedoku_sdk dedoku dedoku-run)
install(TARGETS ${exported} EXPORT dedokuTargets)
install(DIRECTORY sdk/include/ framework/include/ TYPE INCLUDE)

get_target_property(plugins dedoku_plugins MANUALLY_ADDED_DEPENDENCIES)
install(TARGETS ${plugins} LIBRARY DESTINATION ${CMAKE_INSTALL_LIBDIR}/${DEDOKU_PLUGIN_DIR}
                           RUNTIME DESTINATION ${CMAKE_INSTALL_LIBDIR}/${DEDOKU_PLUGIN_DIR})
install(DIRECTORY configs/ DESTINATION ${CMAKE_INSTALL_LIBDIR}/${DEDOKU_CONFIG_DIR}
        FILES_MATCHING PATTERN *.yaml)

install(FILES sdk/pipeline.schema.json DESTINATION ${CMAKE_INSTALL_DATADIR}/dedoku OPTIONAL)
set(doc_dir ${CMAKE_INSTALL_DATAROOTDIR}/doc/dedoku)
install(FILES README.md DESTINATION ${doc_dir})
install(DIRECTORY docs examples DESTINATION ${doc_dir} OPTIONAL PATTERN build EXCLUDE)
# What the manual links to, at the paths that it has in the checkout.
install(DIRECTORY configs DESTINATION ${doc_dir} FILES_MATCHING PATTERN *.yaml)
foreach(file scripts/packages.sh sdk/include/dedoku/abi.h sdk/include/dedoku/abi_rules.h sdk/pipeline.schema.json
             tests/end_to_end/signatures.tsv)
  cmake_path(GET file PARENT_PATH folder)
  install(FILES ${file} DESTINATION ${doc_dir}/${folder})
endforeach()

# The build folder holds the CMake package too, so a plugin can be built without installing.
set(built_package ${PROJECT_BINARY_DIR}/lib/cmake/dedoku)
set(package_files dedokuConfig.cmake DedokuPlugin.cmake mingw.cmake plugin.map)
foreach(file IN LISTS package_files)
  configure_file(sdk/cmake/${file} ${built_package}/${file} COPYONLY)
endforeach()
# A project that asks for dedoku 1 builds with 2 as well.
write_basic_package_version_file(${built_package}/dedokuConfigVersion.cmake
                                 COMPATIBILITY AnyNewerVersion)
export(TARGETS ${exported} NAMESPACE dedoku:: FILE ${built_package}/dedokuTargets.cmake)

set(installed_package ${CMAKE_INSTALL_LIBDIR}/cmake/dedoku)
list(TRANSFORM package_files PREPEND sdk/cmake/)
install(FILES ${package_files} ${built_package}/dedokuConfigVersion.cmake
        DESTINATION ${installed_package})
install(EXPORT dedokuTargets NAMESPACE dedoku:: DESTINATION ${installed_package})
