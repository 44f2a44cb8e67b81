cmake_minimum_required(VERSION 3.25)
project(Strikezone VERSION 0.1.0 LANGUAGES CXX)

option(STRIKEZONE_CLIENT "Build the game as well as the server; needs SDL" ON)
option(STRIKEZONE_TESTS "Build the tests; needs Catch2" ON)

set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers)
include_directories(${PROJECT_SOURCE_DIR})

find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
find_package(fmt REQUIRED)
find_package(spdlog REQUIRED)
find_package(cereal REQUIRED)
find_package(CLI11 REQUIRED)
find_package(nlohmann_json REQUIRED)
pkg_check_modules(enet REQUIRED IMPORTED_TARGET libenet)
pkg_check_modules(sodium REQUIRED IMPORTED_TARGET libsodium)
pkg_check_modules(utf8proc REQUIRED IMPORTED_TARGET libutf8proc)
pkg_check_modules(zstd REQUIRED IMPORTED_TARGET libzstd)
pkg_check_modules(toml REQUIRED IMPORTED_TARGET tomlplusplus)

# Makes the library sz_<folder> from every source file under a folder. The other arguments are what it links.
function(strikezone_library folder)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
    add_library(sz_${folder} STATIC ${sources})
    target_link_libraries(sz_${folder} PUBLIC ${ARGN})
endfunction()

# Makes a program from every source file under a folder. The other arguments are what it links.
function(strikezone_program name folder)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
    add_executable(${name} ${sources})
    target_link_libraries(${name} PRIVATE ${ARGN})
endfunction()

# Programs find their files at ../share/strikezone, in the build tree as after an installation.
set(STRIKEZONE_SHARE ${PROJECT_BINARY_DIR}/share/strikezone)
file(MAKE_DIRECTORY ${STRIKEZONE_SHARE})
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/assets ${STRIKEZONE_SHARE}/assets SYMBOLIC)

add_subdirectory(common)
add_subdirectory(server)
if(STRIKEZONE_CLIENT)
    add_subdirectory(client)
endif()
if(STRIKEZONE_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
