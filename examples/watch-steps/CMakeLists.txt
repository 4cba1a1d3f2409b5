cmake_minimum_required(VERSION 3.25)
project(watch-steps LANGUAGES CXX)

find_package(dedoku REQUIRED)
add_executable(watch-steps watch_steps.cpp)
target_link_libraries(watch-steps PRIVATE dedoku::dedoku)
