#include <gadgetry/formats/file_identity.hpp>

#include <charconv>
#include <sys/stat.h>

namespace gadgetry {
namespace {

namespace fs = std::filesystem;

std::optional<int> number_in(const std::string& name) {
  int number = 0;
  const auto [end, error] = std::from_chars(name.data(), name.data() + name.size(), number);
  return error == std::errc() && end == name.data() + name.size() ? std::optional(number) : std::nullopt;
}

fs::path resolved(const fs::path& path) {
  std::error_code error;
  return fs::weakly_canonical(fs::absolute(path, error), error);
}

FileIdentity identity_of(const struct stat& status) {
  return {static_cast<std::uint64_t>(status.st_dev), status.st_ino};
}

}  // namespace

PathEnd follow_links(fs::path path) {
  constexpr int kMostLinks = 40;
  std::error_code error;
  for (int links = 0; links < kMostLinks; ++links) {
    if (const auto number = number_in(path.filename().string())) {
      const fs::path folder = resolved(path.has_parent_path() ? path.parent_path() : ".");
      for (const char* own : {"/dev/fd", "/proc/self/fd", "/proc/thread-self/fd"}) {
        if (!folder.empty() && folder == resolved(own)) return {path, true, number};
      }
      if (folder.string().starts_with("/proc/") && folder.filename() == "fd") return {path, true};
    }
    if (!fs::is_symlink(path, error)) break;
    path = path.parent_path() / fs::read_symlink(path, error);
  }
  return {path};
}

std::optional<FileIdentity> identify(const std::string& path, int descriptor_of_dash) {
  const PathEnd end = path == "-" ? PathEnd{path, true, descriptor_of_dash} : follow_links(path);
  struct stat status {};
  if ((end.descriptor ? fstat(*end.descriptor, &status) : stat(end.place.c_str(), &status)) == 0) {
    return S_ISREG(status.st_mode) ? std::optional(identity_of(status)) : std::nullopt;
  }
  if (end.is_open_file) return std::nullopt;
  const fs::path whole = resolved(end.place);
  for (fs::path folder = whole; folder.has_relative_path();) {
    folder = folder.parent_path();
    if (stat(folder.c_str(), &status) != 0) continue;
    FileIdentity identity = identity_of(status);
    identity.missing = whole.lexically_relative(folder).string();
    return identity;
  }
  return std::nullopt;
}

}  // namespace gadgetry
