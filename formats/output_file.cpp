#include <gadgetry/formats/output_file.hpp>
#include <gadgetry/support/errors.hpp>
#include <gadgetry/support/text.hpp>

#include <fmt/format.h>

#include <array>
#include <atomic>
#include <cerrno>
#include <cstring>
#include <fcntl.h>
#include <filesystem>
#include <sys/stat.h>
#include <unistd.h>

namespace gadgetry {
namespace {

std::array<std::atomic<const char*>, 16> unfinished_files;

void swap_unfinished(const char* from, const char* to) {
  for (auto& slot : unfinished_files) {
    const char* expected = from;
    if (slot.compare_exchange_strong(expected, to)) return;
  }
}

// The file that a chain of links ends at, which need not exist yet.
std::filesystem::path behind_links(std::filesystem::path path) {
  std::error_code error;
  for (int hops = 0; hops < 40 && std::filesystem::is_symlink(path, error); ++hops) {
    path = path.parent_path() / std::filesystem::read_symlink(path, error);
  }
  return path;
}

}  // namespace

class OutputFile::Buffer : public std::streambuf {
 public:
  explicit Buffer(const std::string& path) : name_(path == "-" ? "<stdout>" : path) {
    setp(bytes_.data(), bytes_.data() + bytes_.size());
    if (path == "-" || path == "/dev/stdout") {
      descriptor_ = dup(STDOUT_FILENO);
    } else if (exists_ = stat(path.c_str(), &old_) == 0; exists_ && !S_ISREG(old_.st_mode)) {
      descriptor_ = open(path.c_str(), O_WRONLY | O_CLOEXEC);
    } else if (!path.empty() && (!exists_ || access(path.c_str(), W_OK) == 0)) {
      open_beside(behind_links(path));
    }
    if (descriptor_ < 0) fail();
  }

  ~Buffer() override {
    if (descriptor_ >= 0) close(descriptor_);
    if (!temporary_.empty()) unlink(temporary_.c_str());
    swap_unfinished(temporary_.c_str(), nullptr);
  }

  bool would_replace() const { return exists_ && !temporary_.empty(); }

  void prepare() {
    sync();
    // A full disk may show only now.
    if (!temporary_.empty() && fsync(descriptor_) != 0 && errno != EINVAL) fail();
  }

  void commit() {
    prepare();
    if (temporary_.empty()) return;
    if (rename(temporary_.c_str(), place_.c_str()) != 0) fail();
    swap_unfinished(temporary_.c_str(), nullptr);
    temporary_.clear();
  }

 protected:
  int_type overflow(int_type next) override {
    sync();
    return next == traits_type::eof() ? 0 : sputc(traits_type::to_char_type(next));
  }

  int sync() override {
    for (const char* at = pbase(); at < pptr();) {
      const ssize_t written = write(descriptor_, at, static_cast<std::size_t>(pptr() - at));
      if (written < 0 && errno != EINTR) fail();
      if (written > 0) at += written;
    }
    setp(bytes_.data(), bytes_.data() + bytes_.size());
    return 0;
  }

 private:
  void open_beside(const std::filesystem::path& place) {
    place_ = place.string();
    for (int attempt = 0; descriptor_ < 0 && (attempt == 0 || errno == EEXIST); ++attempt) {
      temporary_ = (place.parent_path() / fmt::format(".gadgetry-{}-{}.tmp", getpid(), attempt)).string();
      descriptor_ = open(temporary_.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    }
    if (descriptor_ < 0) return;
    swap_unfinished(nullptr, temporary_.c_str());
    if (exists_) fchmod(descriptor_, old_.st_mode & 0777);
  }

  [[noreturn]] void fail() const {
    throw InputError(fmt::format("{}: cannot write it: {}", printable(name_), std::strerror(errno)));
  }

  std::string name_;
  std::string place_;
  std::string temporary_;
  struct stat old_ {};
  bool exists_ = false;
  int descriptor_ = -1;
  std::array<char, 1 << 16> bytes_{};
};

OutputFile::OutputFile(const std::string& path)
    : buffer_(std::make_unique<Buffer>(path)), stream_(buffer_.get()) {
  stream_.exceptions(std::ios::badbit);
}

OutputFile::~OutputFile() = default;

bool OutputFile::would_replace() const { return buffer_->would_replace(); }
void OutputFile::prepare() { buffer_->prepare(); }
void OutputFile::commit() { buffer_->commit(); }

void OutputFile::discard_all() noexcept {
  for (const auto& slot : unfinished_files) {
    if (const char* path = slot.load()) unlink(path);
  }
}

}  // namespace gadgetry
