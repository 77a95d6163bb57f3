find_package(CLI11 REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(HTTPLIB REQUIRED IMPORTED_TARGET cpp-httplib)
set(HTTPLIB_LINK_LIBRARIES ${HTTPLIB_LINK_LIBRARIES} PARENT_SCOPE)  # For the package.

# embed(NAME FILE...): makes NAME.cpp, with a function of that name in server/embedded.hpp.
function(embed name)
  add_custom_command(
    OUTPUT ${name}.cpp
    COMMAND ${CMAKE_COMMAND} -DNAME=${name} "-DFILES=${ARGN}" -DOUTPUT=${name}.cpp -P ${PROJECT_SOURCE_DIR}/cmake/embed.cmake
    DEPENDS ${ARGN} ${PROJECT_SOURCE_DIR}/cmake/embed.cmake
    VERBATIM)
  set_source_files_properties(${name}.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endfunction()

# The routes cannot see the library's inner headers.
file(GLOB route_sources CONFIGURE_DEPENDS ../src/service/*.cpp http/routes.cpp http/searches.cpp)
file(GLOB page CONFIGURE_DEPENDS ../web/*.html ../web/*.css ../web/*.js ../web/*.svg)
embed(page_files ${page})
add_library(clearboard_routes STATIC ${route_sources} page_files.cpp)
target_include_directories(clearboard_routes PUBLIC ${PROJECT_SOURCE_DIR} ../src)
target_link_libraries(clearboard_routes PUBLIC clearboard fmt::fmt PRIVATE nlohmann_json::nlohmann_json)

add_library(clearboard_http MODULE http/transport/httplib.cpp)
target_include_directories(clearboard_http PRIVATE ${PROJECT_SOURCE_DIR})
target_compile_features(clearboard_http PRIVATE cxx_std_20)
target_link_libraries(clearboard_http PRIVATE PkgConfig::HTTPLIB)
target_link_options(clearboard_http PRIVATE -s)
embed(transport_files $<TARGET_FILE:clearboard_http>)

# CLI11 is slow to compile and parses in microseconds, so its files are compiled as one, and lightly.
file(GLOB option_sources CONFIGURE_DEPENDS cli/*.cpp)
add_library(clearboard_options OBJECT ${option_sources})
set_target_properties(clearboard_options PROPERTIES UNITY_BUILD ON)
target_compile_options(clearboard_options PRIVATE $<$<CONFIG:Release>:-O1>)
target_compile_definitions(clearboard_options PRIVATE CLEARBOARD_VERSION="${PROJECT_VERSION}")
target_link_libraries(clearboard_options PRIVATE clearboard_inside CLI11::CLI11)

file(GLOB command_sources CONFIGURE_DEPENDS base/*.cpp render/*.cpp checker/*.cpp pegs/*.cpp xoxo/*.cpp http/serve.cpp)
add_executable(clearboard_app ${command_sources} transport_files.cpp)
set_target_properties(clearboard_app PROPERTIES OUTPUT_NAME clearboard)
target_link_libraries(clearboard_app PRIVATE clearboard_options clearboard_routes clearboard_inside)

# The XOXO solver as one file, for an online judge.
set(single_file ${PROJECT_BINARY_DIR}/xoxo_single.cpp)
set(single_sources src/common/text.cpp src/common/board_file.cpp src/xoxo/rules.cpp src/xoxo/formats.cpp judge/single/main.cpp)
file(GLOB single_inputs CONFIGURE_DEPENDS ../include/clearboard/*.hpp ../src/common/*.?pp ../src/xoxo/*.?pp ../judge/single/*)
add_custom_command(
  OUTPUT ${single_file}
  COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR} "-DSOURCES=${single_sources}" -DOUTPUT=${single_file}
          -P ${PROJECT_SOURCE_DIR}/cmake/single_file.cmake
  DEPENDS ${single_inputs} ${PROJECT_SOURCE_DIR}/cmake/single_file.cmake
  VERBATIM)
add_custom_target(single_file DEPENDS ${single_file})
add_dependencies(clearboard_app single_file)
