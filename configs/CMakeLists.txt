# Copies the shipped pipelines to where the library looks for them.
file(GLOB configs CONFIGURE_DEPENDS *.yaml)
set(copies)
foreach(config IN LISTS configs)
  cmake_path(GET config FILENAME name)
  set(copy ${PROJECT_BINARY_DIR}/lib/${DEDOKU_CONFIG_DIR}/${name})
  add_custom_command(
    OUTPUT ${copy}
    COMMAND ${CMAKE_COMMAND} -E copy ${config} ${copy}
    DEPENDS ${config}
    VERBATIM)
  list(APPEND copies ${copy})
endforeach()
add_custom_target(dedoku_configs ALL DEPENDS ${copies})
