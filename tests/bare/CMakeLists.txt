# The library with neither threads nor Clp, as part of another project.
cmake_minimum_required(VERSION 3.22)
project(bare CXX)
foreach(part THREADS CLP)
  set(CLEARBOARD_${part} OFF CACHE BOOL "")
endforeach()
add_subdirectory(../.. clearboard)
add_executable(bare bare.cpp)
target_link_libraries(bare PRIVATE clearboard::clearboard)
