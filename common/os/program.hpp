#pragma once

// What the three programs share: --help, --version, and the meaning of their exit codes.

#include <functional>

#include <CLI/CLI.hpp>

#include "common/base/result.hpp"
#include "common/base/text.hpp"

namespace sz {

/// A mistake in the call that shows only after the flags are parsed, such as a malformed address.
using WrongCall = CLI::ValidationError;

/// Unwraps something that was made from the command line, or throws `WrongCall`.
template <class T>
T from_call(Result<T> result) {
    if (!result) {
        throw WrongCall{result.error()};
    }
    return std::move(*result);
}

/// Parses the arguments and does the work. Gives 0, 2 for a wrong call, or else 1, with one line on standard error.
inline int run_program(CLI::App& app, int argc, char** argv, const std::function<Result<>()>& work) {
    const auto complain = [&](std::string_view cause, int code) {
        // fmt::print would throw if standard error is on a full disk.
        std::fputs(fmt::format("{}: {}\n", app.get_name(), clean_text(cause, 1000)).c_str(), stderr);
        return code;
    };
    try {
        app.set_version_flag("--version", fmt::format("{} {}", app.get_name(), release()));
        app.parse(argc, argv);
        const auto result = work();
        return result ? 0 : complain(result.error(), 1);
    } catch (const CLI::Success& done) {
        return app.exit(done);
    } catch (const CLI::Error& error) {
        return complain(fmt::format("{} (see --help)", error.what()), 2);
    } catch (const std::exception& error) {
        return complain(error.what(), 1);
    }
}

}  // namespace sz
