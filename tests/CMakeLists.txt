find_package(Catch2 REQUIRED)

# Makes a Catch2 program from the source files under some folders. SLOW says that some are tagged [.slow], and run
# only with `ctest -C All`.
function(strikezone_tests name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "SLOW" "" "FOLDERS;LINKS")
    list(TRANSFORM arg_FOLDERS APPEND /*.cpp)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${arg_FOLDERS})
    add_executable(${name}-tests ${sources})
    target_link_libraries(${name}-tests PRIVATE sz_support Catch2::Catch2WithMain ${arg_LINKS})
    target_compile_options(${name}-tests PRIVATE -O1)  # The tests' own code is slow to optimise, and gains nothing.
    add_test(NAME ${name} COMMAND ${name}-tests ${STRIKEZONE_TEST_FILTER})
    if(arg_SLOW)
        add_test(NAME ${name}-slow COMMAND ${name}-tests [slow] CONFIGURATIONS All)
    endif()
endfunction()

strikezone_library(support sz_room sz_link sz_transport Catch2::Catch2)
target_compile_definitions(sz_support PRIVATE STRIKEZONE_SOURCE="${PROJECT_SOURCE_DIR}")

# The rules and the network.
strikezone_tests(rules FOLDERS common server LINKS sz_ops)
strikezone_tests(match SLOW FOLDERS match client/link LINKS sz_profile)

# The content.
strikezone_tests(balance SLOW FOLDERS balance)

if(STRIKEZONE_CLIENT)
    # Pictures.
    strikezone_tests(view SLOW FOLDERS client/view LINKS sz_platform)
    set_tests_properties(view PROPERTIES ENVIRONMENT ASAN_OPTIONS=detect_leaks=0)  # Mesa leaks as it is unloaded.

    add_executable(strikezone-benchmarks EXCLUDE_FROM_ALL bench/benchmarks.cpp)
    target_link_libraries(strikezone-benchmarks PRIVATE sz_support sz_platform Catch2::Catch2)

    # Sound.
    strikezone_tests(audio SLOW FOLDERS client/audio LINKS sz_audio)

    # Only the sanitize preset links libFuzzer. Everywhere else this is here for the lint.
    strikezone_program(strikezone-fuzz fuzz sz_support sz_ops sz_platform sz_audio -fsanitize=fuzzer)
    set_target_properties(strikezone-fuzz PROPERTIES EXCLUDE_FROM_ALL ON)

    # The studio.
    strikezone_tests(studio FOLDERS client/studio LINKS sz_studio)

    # Screens.
    strikezone_tests(screens FOLDERS client/screens client/profile LINKS sz_screens)
endif()

# Real programs, sockets and windows. Debian's Python is the one that sees Debian's modules.
find_program(STRIKEZONE_PYTHON python3 HINTS /usr/bin REQUIRED)
file(GLOB scripts CONFIGURE_DEPENDS e2e/test_*.py e2e/slow_*.py)
foreach(script ${scripts})
    get_filename_component(name ${script} NAME_WE)
    set(configurations "")
    if(name MATCHES "^slow_")
        set(configurations CONFIGURATIONS All)
    endif()
    add_test(NAME ${name} COMMAND ${STRIKEZONE_PYTHON} -B -m unittest -v ${name} ${configurations}
        WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/e2e)
    set_tests_properties(${name} PROPERTIES LABELS e2e ENVIRONMENT STRIKEZONE_BIN=${CMAKE_RUNTIME_OUTPUT_DIRECTORY})
endforeach()
# Loads that would starve any test beside them, or be starved by it.
set_tests_properties(test_floods slow_floods slow_links PROPERTIES RUN_SERIAL ON)
set_tests_properties(slow_soak PROPERTIES TIMEOUT 1800 COST 1300)
