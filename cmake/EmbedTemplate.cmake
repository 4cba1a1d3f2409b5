# Compiles sdk/template into TARGET, so that `new-plugin` needs no file at run time.
# template_files.inc lists each file as {name, content}.
function(dedoku_embed_template target)
  set(entries "")
  foreach(name .gitignore CMakeLists.txt README.md pipeline.yaml technique.cpp technique_test.cpp)
    set(path ${PROJECT_SOURCE_DIR}/sdk/template/${name})
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${path})
    file(READ ${path} content)
    string(APPEND entries "TemplateFile{\"${name}\", R\"embedded(${content})embedded\"},\n")
  endforeach()
  set(folder ${PROJECT_BINARY_DIR}/generated)
  file(CONFIGURE OUTPUT ${folder}/template_files.inc CONTENT "@entries@" @ONLY)
  target_include_directories(${target} PRIVATE ${folder})
endfunction()
