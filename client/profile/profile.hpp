#pragma once

#include <filesystem>
#include <functional>

#include "client/profile/pins.hpp"
#include "client/profile/progress.hpp"
#include "client/profile/settings.hpp"

namespace sz {

/// Addresses as `parse_address` reads them.
struct ServerList {
    static constexpr int max_favourites = 50;
    static constexpr int max_recent = 8;
    std::vector<std::string> favourites;
    std::vector<std::string> recent;  ///< The latest first.

    void visit(const std::string& address);
    void toggle_favourite(const std::string& address);

    bool operator==(const ServerList&) const = default;
    template <class Archive>
    void serialize(Archive& archive) {
        constexpr Count<OwnLimits> text{{1, 500}, {}};
        archive(list("favourites", favourites, {0, max_favourites}, text),
                list("recent", recent, {0, max_recent}, text));
    }
};

/// Gives a control's name in its proper spelling, or says why it is no control.
using ControlSpeller = std::function<Result<Control>(std::string_view)>;

/// The player's own files, in their data folder. Change the public members freely, and then `save`.
class Profile {
public:
    /// A value that is missing or wrong keeps its default, and the rest of its file holds. A file that cannot be read
    /// at all gives only defaults, and is left alone until it can.
    Profile(std::filesystem::path folder, ControlSpeller spell);

    Settings settings;
    Progress progress;
    ServerList servers;

    /// Puts what has changed into the files as they now are, so comments and edits made by hand stay. It costs next to
    /// nothing if there is nothing new.
    void save();
    /// The mistakes in the files, and why any could not be read or written. Each cause is given once.
    [[nodiscard]] std::vector<std::string> take_problems() { return std::exchange(problems_, {}); }

    [[nodiscard]] const std::filesystem::path& folder() const { return folder_; }
    [[nodiscard]] Pins pins() const { return Pins{folder_}; }

private:
    template <class T>
    struct File {
        std::string_view name;
        T saved;  ///< The game's values when it last read or wrote. What differs from them is to be written.
        std::string problem;  ///< Why the last attempt failed, if it did.
        /// What that attempt was made with. The next waits for one of them to change.
        std::pair<T, std::filesystem::file_time_type> refused;
        std::vector<std::string> told;  ///< The causes of the mistakes that have been reported.
    };

    template <class T>
    void read(File<T>& file, T& value);
    template <class T>
    void write(File<T>& file, T& value);
    void report(std::string& last_problem, const std::string& problem);
    void report_mistakes(std::string_view name, std::vector<std::string>& told,
                         const std::vector<std::string>& mistakes);

    std::filesystem::path folder_;
    ControlSpeller spell_;
    std::vector<std::string> problems_;
    File<Settings> settings_file_{.name = "settings.toml"};
    File<Progress> progress_file_{.name = "progress.toml"};
    File<ServerList> servers_file_{.name = "servers.toml"};
};

/// A default name, which is always the same for the same key.
[[nodiscard]] std::string call_sign(const Bytes32& key);

}  // namespace sz
