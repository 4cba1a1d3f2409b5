# find_package(dedoku) gives the targets dedoku::sdk, dedoku::dedoku and dedoku::dedoku-run, and the
# functions dedoku_add_plugin() and dedoku_add_plugin_test(). It looks for no other package.
include("${CMAKE_CURRENT_LIST_DIR}/dedokuTargets.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/DedokuPlugin.cmake")
