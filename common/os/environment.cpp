#include "common/os/environment.hpp"

#include <malloc.h>
#include <sys/stat.h>
#include <unistd.h>

namespace sz {

std::map<std::string, std::string> environment() {
    std::map<std::string, std::string> variables;
    for (char** entry = environ; *entry != nullptr; ++entry) {
        const std::string_view text = *entry;
        const auto sign = text.find('=');
        variables.emplace(text.substr(0, sign), text.substr(sign + 1));
    }
    return variables;
}

void keep_new_files_private() {
    umask(077);
}

void release_spare_memory() {
    malloc_trim(0);
}

}  // namespace sz
