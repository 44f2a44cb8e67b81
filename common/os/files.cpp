#include "common/os/files.hpp"

#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <memory>

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

namespace sz {

namespace fs = std::filesystem;

namespace {

struct CloseFile {
    void operator()(std::FILE* file) const { std::fclose(file); }
};
using OpenFile = std::unique_ptr<std::FILE, CloseFile>;

}  // namespace

Result<std::string> read_file(const fs::path& path, std::size_t max_bytes) {
    const OpenFile file{std::fopen(path.c_str(), "rb")};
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
    return text;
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
    return {};
}

Result<std::string> read_password_file(const fs::path& path) {
    auto text = read_file(path, 4096);
    if (!text) {
        return text;
    }
    if (text->contains('\0')) {
        return failure("{}: not UTF-8 text; save it as UTF-8", path.string());
    }
    if (constexpr std::string_view mark = "\xEF\xBB\xBF"; text->starts_with(mark)) {
        text->erase(0, mark.size());
    }
    text->resize(std::min(text->find_first_of("\r\n"), text->size()));
    if (text->empty()) {
        return failure("{}: the first line should hold the password, but is empty", path.string());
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
    const char* home = std::getenv("HOME");
    return fs::path{home != nullptr ? home : "."} / ".local/share" / program;
}

}  // namespace sz
