foreach(tool train_patterns tune_peel)
  add_executable(${tool} ${tool}.cpp)
  target_link_libraries(${tool} PRIVATE clearboard_inside)
endforeach()
