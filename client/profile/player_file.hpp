#pragma once

#include <filesystem>
#include <functional>

#include "client/splice/salvage.hpp"
#include "common/content/toml_reader.hpp"

namespace sz {

/// One of the player's TOML files, as it now is on disk. A mistake in it costs only the value that has the mistake,
/// and saving keeps that value's text unless the game has changed the same setting.
class PlayerFile {
public:
    /// A missing file is an empty one. It fails only if nothing can be read.
    [[nodiscard]] static Result<PlayerFile> open(const std::filesystem::path& path);

    [[nodiscard]] bool is_empty() const { return source_.text().empty(); }
    /// Each is "file:line: cause".
    [[nodiscard]] const std::vector<std::string>& mistakes() const { return mistakes_; }
    /// Fails for the file of a newer release, which this one might damage.
    [[nodiscard]] const Result<>& writable() const { return writable_; }

    /// The keys under a misspelt header count as those of the section that was meant, unless that has them too.
    void adopt_misspelt_sections(const std::vector<std::string>& known_keys);

    /// Rejects whatever does not fit the fields of a `T`, which keep their defaults.
    template <class T>
    [[nodiscard]] T read() {
        while (true) {
            T value;
            TomlReader reader;
            reader.read(table_, value);
            std::ranges::copy(reader.mistakes(), std::back_inserter(mistakes_));
            if (!remove(table_, reader.rejected())) {
                return value;
            }
        }
    }

    /// Rejects the text, or each text of the list, at a dotted path if `check` fails for it.
    void reject_unless(std::string_view path, const std::function<Result<>(std::string_view)>& check);

    /// Makes the changes that lead from `before` to `after`. A new file lists every value.
    [[nodiscard]] Result<> write(const Datum& before, const Datum& after) const;

private:
    PlayerFile(std::filesystem::path path, SalvagedToml source);
    /// A list that this leaves empty goes too, so that its default holds. False if none of them was found.
    static bool remove(toml::node& parent, std::span<const toml::node* const> rejected);

    std::filesystem::path path_;
    SalvagedToml source_;
    toml::table table_;  ///< The values that have not been rejected.
    std::vector<std::string> mistakes_;
    Result<> writable_;
};

}  // namespace sz
