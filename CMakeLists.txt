cmake_minimum_required(VERSION 3.18...3.30)
project(troef LANGUAGES CXX)

option(TROEF_STRICT "Treat compiler warnings as errors" OFF)
set(TROEF_SANITIZE "" CACHE STRING "The sanitizers to build with, such as address,undefined or thread")

find_package(Python 3.11 REQUIRED COMPONENTS Interpreter Development.Module)
find_package(nanobind CONFIG REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS kernel/*.cpp)
nanobind_add_module(_kernel NOMINSIZE NB_SUPPRESS_WARNINGS ${sources})
find_package(Threads REQUIRED)
target_link_libraries(_kernel PRIVATE Threads::Threads)
target_compile_features(_kernel PRIVATE cxx_std_17)
target_include_directories(_kernel PRIVATE kernel)

if(NOT MSVC)
  # Fused multiply-add rounds differently, and a seed must give one result on every processor.
  target_compile_options(_kernel PRIVATE -Wall -Wextra -Wshadow -Wpedantic -Wno-psabi -ffp-contract=off)
  # No result changes, but GCC then makes vectors of loops that compare.
  set_source_files_properties(kernel/poker/preflop/cfr.cpp kernel/poker/preflop/endings.cpp
                              PROPERTIES COMPILE_OPTIONS -fno-trapping-math)
  if(TROEF_STRICT)
    target_compile_options(_kernel PRIVATE -Werror)
  endif()
  if(TROEF_SANITIZE)
    target_compile_options(_kernel PRIVATE -O1 -g -fsanitize=${TROEF_SANITIZE} -fno-sanitize-recover=all)
    target_compile_definitions(_kernel PRIVATE _GLIBCXX_ASSERTIONS)
    target_link_options(_kernel PRIVATE -fsanitize=${TROEF_SANITIZE})
  endif()
endif()

install(TARGETS _kernel LIBRARY DESTINATION troef)
