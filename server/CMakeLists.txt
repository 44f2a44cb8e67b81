find_package(SQLite3 REQUIRED)
pkg_check_modules(httplib REQUIRED IMPORTED_TARGET cpp-httplib libcrypto)  # Later httplib headers call the second.
pkg_check_modules(microhttpd REQUIRED IMPORTED_TARGET libmicrohttpd)
pkg_check_modules(prometheus REQUIRED IMPORTED_TARGET prometheus-cpp-core)

strikezone_library(world sz_sim)
strikezone_library(room sz_world sz_replay sz_autopilot)
strikezone_library(store sz_room SQLite::SQLite3)
strikezone_library(ops sz_store spdlog::spdlog PkgConfig::httplib PkgConfig::microhttpd PkgConfig::prometheus)
strikezone_library(host sz_store sz_transport)
strikezone_program(strikezone-server app sz_host sz_ops CLI11::CLI11)

# A server wakes with cold caches, and optimising its tick as a whole saves a tenth of its CPU. The objects keep their
# ordinary code too, so that the other programs link quickly.
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_FLAGS_RELEASE MATCHES "-O[23]")
    foreach(library base sim secure wire transport world room host)
        target_compile_options(sz_${library} PRIVATE -flto -ffat-lto-objects -fno-plt)
    endforeach()
    set(whole_program $<STREQUAL:$<TARGET_PROPERTY:NAME>,strikezone-server>)
    target_link_options(sz_base INTERFACE $<IF:${whole_program},-flto=auto,-fno-lto>)
endif()
