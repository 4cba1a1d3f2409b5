# The plugins of the tests, built as a stranger would build them.
cmake_minimum_required(VERSION 3.25)
project(test-plugins LANGUAGES C CXX)
find_package(dedoku 2 REQUIRED)

set(root ../../../../..)
dedoku_add_plugin(full-house ${root}/examples/c-plugin/full_house.c)
dedoku_add_plugin(frozen-sdk ${root}/tests/stored/sdk_plugin.cpp)
dedoku_add_plugin(marked-up ../../app/plugin/marked_up.cpp)
dedoku_add_plugin(rising ../../app/plugin/rising.cpp)
dedoku_add_plugin(faulty faulty.cpp)
dedoku_add_plugin(needs-files needs_files.c)
