#include "client/app/flags.hpp"
#include "common/os/program.hpp"

// NOLINTNEXTLINE(bugprone-exception-escape): outside run_program, only a flag that is defined wrongly can throw.
int main(int argc, char** argv) {
    CLI::App app{"Strikezone, a co-op cockpit shooter. With no arguments it opens the title screen.", "strikezone"};
    sz::GameFlags flags{app};
    return sz::run_program(app, argc, argv, [&]() { return flags.run(); });
}
