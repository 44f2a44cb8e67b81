strikezone_library(world sz_sim)
strikezone_library(room sz_world sz_wire sz_autopilot)
strikezone_library(host sz_room sz_transport)
strikezone_program(strikezone-server app sz_host CLI11::CLI11 spdlog::spdlog)
