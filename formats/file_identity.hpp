#pragma once  // Internal: may change in any release.

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>

namespace gadgetry {

/// Where a path leads, once its links are followed.
struct PathEnd {
  std::filesystem::path place;    ///< It need not exist yet.
  bool is_open_file = false;      ///< Whether it names what some process has open, as /dev/fd/3 does.
  std::optional<int> descriptor;  ///< Which one, if that process is this one.
};

PathEnd follow_links(std::filesystem::path path);

/// Equal for all names of one regular file, even a file that does not exist yet.
struct FileIdentity {
  std::uint64_t device = 0;
  std::uint64_t inode = 0;
  std::string missing;  ///< The rest of the path, below the last folder that exists.
  bool operator==(const FileIdentity&) const = default;
};

/// Nothing for a pipe, a terminal or a device, which hold no data to lose. "-" stands for the descriptor.
std::optional<FileIdentity> identify(const std::string& path, int descriptor_of_dash);

}  // namespace gadgetry
