cmake_minimum_required(VERSION 3.25)
project(Modwright VERSION 0.1.0 LANGUAGES CXX)

option(MODWRIGHT_STUDIO "Build the window; without it only QtCore is needed" ON)
option(MODWRIGHT_TESTS "Build the tests" OFF)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

# What is installed belongs to the command line, unless it names the component "studio".
set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME cli)

include(GNUInstallDirs)
include(cmake/Toolchain.cmake)
include(cmake/Dependencies.cmake)
include(cmake/Layers.cmake)

add_subdirectory(core)
if(MODWRIGHT_STUDIO)
    add_subdirectory(ui)
endif()
add_subdirectory(app)
add_subdirectory(packaging)

if(MODWRIGHT_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
