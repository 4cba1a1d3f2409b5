cmake_minimum_required(VERSION 3.25)
project(full-house LANGUAGES C)

find_package(dedoku REQUIRED)
dedoku_add_plugin(full-house full_house.c)
