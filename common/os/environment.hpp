#pragma once

#include <map>
#include <string>

namespace sz {

[[nodiscard]] std::map<std::string, std::string> environment();

/// From now on, only this user can open the files, folders and sockets that the process makes.
void keep_new_files_private();

/// Hands the memory that has been freed back to the system, such as what loading the content took.
void release_spare_memory();

}  // namespace sz
