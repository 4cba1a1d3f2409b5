cmake_minimum_required(VERSION 3.25)
project(broken-wing LANGUAGES CXX)

find_package(dedoku REQUIRED)
dedoku_add_plugin(broken-wing broken_wing.cpp)
