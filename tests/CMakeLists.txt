find_package(Catch2 REQUIRED)

# Makes a Catch2 program from the source files under some folders. Tests tagged [.slow] run only with the label slow.
function(strikezone_tests name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "FOLDERS;LINKS")
    list(TRANSFORM arg_FOLDERS APPEND /*.cpp)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${arg_FOLDERS})
    add_executable(${name}-tests ${sources})
    target_link_libraries(${name}-tests PRIVATE sz_support Catch2::Catch2WithMain ${arg_LINKS})
    target_compile_options(${name}-tests PRIVATE -O1)  # The tests' own code is slow to optimise, and gains nothing.
    add_test(NAME ${name} COMMAND ${name}-tests)
endfunction()

strikezone_library(support sz_room sz_link sz_transport Catch2::Catch2)

# The rules and the network.
strikezone_tests(rules FOLDERS common)
strikezone_tests(match FOLDERS match)

if(STRIKEZONE_CLIENT)
    # Pictures.

    # Sound.
    strikezone_tests(audio FOLDERS client/audio LINKS sz_audio)

    # Screens.
endif()
