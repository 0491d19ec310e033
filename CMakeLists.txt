cmake_minimum_required(VERSION 3.20)

file(STRINGS include/pursuit.h version_line REGEX "define PURSUIT_VERSION")
string(REGEX MATCH "[0-9]+\\.[0-9]+\\.[0-9]+" version "${version_line}")
project(pursuit VERSION ${version} LANGUAGES C)

option(PURSUIT_TESTS "Build the tests and the benchmark's baselines" OFF)
option(PURSUIT_PORTABLE "Build only the portable vector kernels" OFF)
option(PURSUIT_STRICT "Treat warnings as errors" OFF)
set(PURSUIT_SANITIZE "" CACHE STRING "Sanitizers, as for -fsanitize=")

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_C_STANDARD 11)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_C_VISIBILITY_PRESET hidden)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

add_compile_definitions(_POSIX_C_SOURCE=200809L)
add_compile_options(-Wall -Wextra $<$<BOOL:${PURSUIT_STRICT}>:-Werror>)
set(strict_warnings -Wpedantic -Wshadow -Wconversion -Wstrict-prototypes -Wmissing-prototypes
                    -Wcast-qual -Wformat=2 -Wundef -Wvla)
if(PURSUIT_SANITIZE)
  add_compile_options(-fsanitize=${PURSUIT_SANITIZE} -fno-sanitize-recover=all -g)
  add_link_options(-fsanitize=${PURSUIT_SANITIZE})
endif()

find_package(Threads REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(deps REQUIRED IMPORTED_TARGET gmp nauty libcgraph)

file(GLOB_RECURSE library_sources CONFIGURE_DEPENDS src/*.c)
set(kernel_sources ${library_sources})
set(report_sources ${library_sources})
list(FILTER kernel_sources INCLUDE REGEX "_kernel\\.c$")
list(FILTER report_sources INCLUDE REGEX "/src/report/[^/]*$")
list(REMOVE_ITEM library_sources ${kernel_sources} ${report_sources})

add_library(pursuit STATIC ${library_sources})
target_include_directories(pursuit PUBLIC include PRIVATE src)
target_compile_options(pursuit PRIVATE ${strict_warnings})
target_link_libraries(pursuit PRIVATE PkgConfig::deps Threads::Threads m)

# What code that reaches past the public header needs.
add_library(pursuit_internals INTERFACE)
target_include_directories(pursuit_internals INTERFACE include src)

# Every kernel is compiled once for each width of vector; src/base/cpu.h picks one at run time.
function(add_kernels name bytes)
  add_library(${name} OBJECT ${kernel_sources})
  target_compile_definitions(${name} PRIVATE VECTOR_BYTES=${bytes})
  target_compile_options(${name} PRIVATE ${strict_warnings} ${ARGN})
  target_link_libraries(${name} PRIVATE pursuit_internals)
endfunction()

add_kernels(kernels_portable 16)
target_sources(pursuit PRIVATE $<TARGET_OBJECTS:kernels_portable>)
if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64" AND NOT PURSUIT_PORTABLE)
  add_kernels(kernels_avx2 32 -mavx2 -mpopcnt)
  add_kernels(kernels_avx512 64 -mavx512f -mpopcnt)
  target_sources(pursuit PRIVATE $<TARGET_OBJECTS:kernels_avx2> $<TARGET_OBJECTS:kernels_avx512>)
  target_compile_definitions(pursuit PRIVATE PURSUIT_X86_KERNELS)
  target_compile_definitions(pursuit_internals INTERFACE PURSUIT_X86_KERNELS)
endif()

add_library(pursuit_report STATIC ${report_sources})
target_compile_options(pursuit_report PRIVATE ${strict_warnings})
target_link_libraries(pursuit_report PUBLIC pursuit pursuit_internals m)

file(GLOB_RECURSE command_sources CONFIGURE_DEPENDS cli/*.c)
add_executable(pursuit_command ${command_sources})
set_target_properties(pursuit_command PROPERTIES OUTPUT_NAME pursuit)
target_include_directories(pursuit_command PRIVATE cli)
target_compile_definitions(pursuit_command PRIVATE _GNU_SOURCE)
target_compile_options(pursuit_command PRIVATE ${strict_warnings})
target_link_libraries(pursuit_command PRIVATE pursuit_report)

if(PURSUIT_TESTS)
  enable_testing()
  add_subdirectory(tests)
  add_subdirectory(bench)
endif()
