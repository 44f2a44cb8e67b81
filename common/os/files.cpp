#include "common/os/files.hpp"

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <memory>

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include "common/base/text.hpp"

namespace sz {

namespace fs = std::filesystem;

namespace {

struct CloseFile {
    void operator()(std::FILE* file) const { std::fclose(file); }
};
using OpenFile = std::unique_ptr<std::FILE, CloseFile>;

/// Opening a pipe in the ordinary way waits for a writer, who may never come.
OpenFile open_to_read(const fs::path& path) {
    const int descriptor = open(path.c_str(), O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    if (descriptor < 0) {
        return nullptr;
    }
    fcntl(descriptor, F_SETFL, 0);
    return OpenFile{fdopen(descriptor, "rb")};
}

fs::path home_folder() {
    const char* home = std::getenv("HOME");
    return home != nullptr ? home : ".";
}

}  // namespace

Result<std::string> read_file(const fs::path& path, std::size_t max_bytes) {
    const auto file = open_to_read(path);
    std::string text;
    constexpr std::size_t block = 16384;
    while (file && std::feof(file.get()) == 0 && std::ferror(file.get()) == 0 && text.size() <= max_bytes) {
        const auto size = text.size();
        text.resize(size + block);
        text.resize(size + std::fread(&text[size], 1, block, file.get()));
    }
    if (!file || std::ferror(file.get()) != 0) {
        return failure("{}: cannot read it: {}", path.string(), std::strerror(errno));
    }
    if (text.size() > max_bytes) {
        return failure("{}: larger than the limit of {} bytes", path.string(), max_bytes);
    }
    if (std::error_code ignored; text.empty() && fs::is_fifo(path, ignored)) {
        return failure("{}: it is a pipe, and nothing writes to it", path.string());
    }
    return text;
}

Result<std::string> read_text_file(const fs::path& path, std::size_t max_bytes) {
    auto text = read_file(path, max_bytes);
    if (const auto length = text ? readable_length(*text) : 0; text && length < text->size()) {
        return failure("{}:{}: not UTF-8 text; save it with the encoding UTF-8", path.string(),
                       1 + std::ranges::count(with_plain_line_ends(text->substr(0, length)), '\n'));
    }
    return text;
}

bool is_absent(const fs::path& path) {
    std::error_code ignored;
    return fs::symlink_status(path, ignored).type() == fs::file_type::not_found;
}

bool is_own(const fs::path& path) {
    struct stat status{};
    return stat(path.c_str(), &status) == 0 && status.st_uid == geteuid();
}

Result<> write_file(const fs::path& path, std::string_view text, Readers readers) {
    std::error_code ignored;  // Opening the file reports the same cause.
    fs::create_directories(path.parent_path(), ignored);
    // Renaming would replace a device, a pipe or a link, instead of writing to what it stands for.
    const bool in_place = fs::is_other(path, ignored) || path.parent_path() == "/dev";
    const auto target = fs::is_symlink(path, ignored) ? fs::weakly_canonical(path, ignored) : path;
    auto draft = target.string() + ".XXXXXX";
    const int descriptor = in_place ? open(path.c_str(), O_WRONLY | O_APPEND) : mkstemp(draft.data());
    const OpenFile file{descriptor < 0 ? nullptr : fdopen(descriptor, "wb")};
    bool written =
        file && std::fwrite(text.data(), 1, text.size(), file.get()) == text.size() && std::fflush(file.get()) == 0;
    if (written && !in_place) {
        written = fchmod(fileno(file.get()), readers == Readers::owner ? 0600 : 0644) == 0 &&
                  fsync(fileno(file.get())) == 0 && std::rename(draft.c_str(), target.c_str()) == 0;
    }
    if (!written) {
        auto cause = failure("{}: cannot write it: {}", path.string(), std::strerror(errno));
        fs::remove(draft, ignored);
        return cause;
    }
    // The new name survives a power cut only once its folder is on the disk too.
    if (const int folder = open((target.parent_path() / ".").c_str(), O_RDONLY | O_CLOEXEC); folder >= 0) {
        fsync(folder);
        close(folder);
    }
    return {};
}

Result<std::string> read_password_file(const fs::path& path) {
    const auto text = read_text_file(path, 4096);
    if (!text) {
        return std::unexpected{text.error()};
    }
    auto rest = without_byte_order_mark(*text);
    const auto password = trimmed(take_line(rest));
    if (clean_text(password, password.size()).empty()) {
        return failure("{}:1: the first line should hold the password, but is empty", path.string());
    }
    if (password.starts_with('#') && !trimmed(rest).empty()) {
        return failure("{}:1: this looks like a comment; leave only the password in the file", path.string());
    }
    if (constexpr std::size_t typable_bytes = 200; password.size() > typable_bytes) {
        return failure("{}:1: players can type a password of at most {} bytes", path.string(), typable_bytes);
    }
    return std::string{password};
}

Result<fs::path> typed_path(std::string_view text) {
    if (std::ranges::any_of(text, [](unsigned char byte) { return byte == '\\' || byte < ' '; })) {
        return failure("must have / between its folders, and no backslash");
    }
    if (text == "~" || text.starts_with("~/")) {
        return home_folder().concat(text.substr(1));
    }
    if (text.find_first_of("~$%") == 0) {
        return failure("must be written out, as nothing but ~/ is expanded in '{}'", clean_text(text, 60));
    }
    return text;
}

fs::path share_folder() {
    return fs::read_symlink("/proc/self/exe").parent_path().parent_path() / "share/strikezone";
}

fs::path user_data_folder(std::string_view program) {
    if (const char* data = std::getenv("XDG_DATA_HOME"); data != nullptr && *data != '\0') {
        return fs::path{data} / program;
    }
    return home_folder() / ".local/share" / program;
}

}  // namespace sz
