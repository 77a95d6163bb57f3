cmake_minimum_required(VERSION 3.22)
project(clearboard VERSION 0.1.0 LANGUAGES CXX
        DESCRIPTION "Solver and checker for peg solitaire and XOXO")

option(CLEARBOARD_APP "Build the clearboard command" ${PROJECT_IS_TOP_LEVEL})
option(CLEARBOARD_TESTS "Build the tests and the stand-alone checkers" OFF)
option(CLEARBOARD_BENCH "Build the benchmarks, the baselines and the trainers" OFF)
set(CLEARBOARD_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined")

if(PROJECT_IS_TOP_LEVEL)
  if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
  endif()
  set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
  set(CMAKE_CXX_STANDARD 20)
  set(CMAKE_CXX_EXTENSIONS OFF)
  set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
  # No fused multiply-add, so that the trainers give the same numbers on every machine.
  add_compile_options(-Wall -Wextra -Wpedantic -Wno-missing-field-initializers -ffp-contract=off)
  # g++ 12 warns falsely inside std::string's operator+.
  add_compile_options($<$<CXX_COMPILER_ID:GNU>:-Wno-restrict>)
endif()
if(CLEARBOARD_SANITIZE)
  add_compile_options(-fsanitize=${CLEARBOARD_SANITIZE} -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=${CLEARBOARD_SANITIZE})
endif()

find_package(fmt REQUIRED)
find_package(TBB REQUIRED)
# Clp is loaded when a proof first needs it: linking it would more than double the time of an XOXO contest file.
find_path(CLP_INCLUDE_DIR Clp_C_Interface.h PATH_SUFFIXES coin coin-or REQUIRED)
find_library(CLP_LIBRARY Clp REQUIRED)
file(REAL_PATH ${CLP_LIBRARY} clp_file)
string(REGEX REPLACE "^.*/(libClp\\.so\\.[0-9]+).*$" "\\1" clp_name ${clp_file})

file(GLOB_RECURSE library_sources CONFIGURE_DEPENDS src/*.cpp)
add_library(clearboard STATIC ${library_sources})
add_library(clearboard::clearboard ALIAS clearboard)
target_compile_features(clearboard PUBLIC cxx_std_20)
target_include_directories(clearboard PUBLIC include PRIVATE src)
target_include_directories(clearboard SYSTEM PRIVATE ${CLP_INCLUDE_DIR})
target_link_libraries(clearboard PRIVATE fmt::fmt TBB::tbb ${CMAKE_DL_LIBS})
set_source_files_properties(src/pegs/proofs/linear_program.cpp PROPERTIES COMPILE_DEFINITIONS CLEARBOARD_CLP="${clp_name}")

# For the project's own programs, which may use the library's inner headers.
add_library(clearboard_inside INTERFACE)
target_include_directories(clearboard_inside INTERFACE src .)
target_link_libraries(clearboard_inside INTERFACE clearboard fmt::fmt)

if(CLEARBOARD_APP)
  find_package(CLI11 REQUIRED)
  find_package(nlohmann_json REQUIRED)
  file(GLOB app_sources CONFIGURE_DEPENDS app/*.cpp)
  add_executable(clearboard_app ${app_sources})
  set_target_properties(clearboard_app PROPERTIES OUTPUT_NAME clearboard)
  target_compile_definitions(clearboard_app PRIVATE CLEARBOARD_VERSION="${PROJECT_VERSION}")
  target_link_libraries(clearboard_app PRIVATE clearboard_inside CLI11::CLI11 nlohmann_json::nlohmann_json)
  # Parsing options takes microseconds, and optimising it fully would take much of the build.
  set_source_files_properties(app/main.cpp PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:-O1>)

  set(single_sources src/common/text.cpp src/xoxo/rules.cpp src/xoxo/formats.cpp judge/single/main.cpp)
  file(GLOB single_headers CONFIGURE_DEPENDS include/clearboard/*.hpp src/common/*.hpp src/xoxo/*.hpp)
  add_custom_command(
    OUTPUT xoxo_single.cpp
    COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR} "-DSOURCES=${single_sources}" -DOUTPUT=xoxo_single.cpp
            -P ${PROJECT_SOURCE_DIR}/cmake/single_file.cmake
    DEPENDS ${single_sources} ${single_headers} cmake/single_file.cmake
    VERBATIM)
  add_custom_target(single_file DEPENDS xoxo_single.cpp)
  add_dependencies(clearboard_app single_file)
endif()
if(CLEARBOARD_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
if(CLEARBOARD_BENCH)
  add_subdirectory(bench)
  add_subdirectory(tools)
endif()
