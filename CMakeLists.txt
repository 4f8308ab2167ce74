cmake_minimum_required(VERSION 3.24)
project(Skinsmith VERSION 0.1.0 LANGUAGES CXX)

# A newer compiler's new warnings must not keep a user from building.
set(is_tested_compiler OFF)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    set(is_tested_compiler ON)
endif()
option(SKINSMITH_WERROR "Treat compiler warnings as errors" ${is_tested_compiler})
option(SKINSMITH_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(SKINSMITH_FUZZ "Build the libFuzzer program, which needs Clang" OFF)
option(BUILD_TESTING "Build the tests and benchmarks" ON)

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui Svg Concurrent Widgets Multimedia LinguistTools)
find_package(nlohmann_json 3.9 REQUIRED)
find_package(tl-expected REQUIRED)
find_package(Boost REQUIRED)
find_package(Eigen3 3.3 REQUIRED NO_MODULE)
find_package(GIF 5 REQUIRED)
find_package(PNG 1.6 REQUIRED)
find_package(ZLIB REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(WebP REQUIRED IMPORTED_TARGET libwebp libwebpdemux libwebpmux)
pkg_check_modules(Zip REQUIRED IMPORTED_TARGET libzip)
pkg_check_modules(YamlCpp REQUIRED IMPORTED_TARGET yaml-cpp)

find_program(CCACHE_PROGRAM ccache)
if(CCACHE_PROGRAM AND NOT DEFINED CMAKE_CXX_COMPILER_LAUNCHER)
    # Without these two, ccache passes over every file that uses a precompiled header.
    set(CMAKE_CXX_COMPILER_LAUNCHER ${CMAKE_COMMAND} -E env CCACHE_SLOPPINESS=pch_defines,time_macros ${CCACHE_PROGRAM})
endif()

include(GNUInstallDirs)
include(packaging/cmake/targets.cmake)

add_subdirectory(translations)
add_subdirectory(resources)
add_subdirectory(core)
add_subdirectory(widgets)
add_subdirectory(app)

if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
endif()

include(packaging/cmake/install.cmake)
