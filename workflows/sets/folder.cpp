#include <gadgetry/formats/output_file.hpp>
#include <gadgetry/support/text.hpp>
#include <gadgetry/workflows/sets/folder.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <fstream>
#include <utility>

namespace gadgetry::sets {
namespace {

namespace fs = std::filesystem;

constexpr const char* kJournalName = "unfinished.jsonl";

std::string bytes_of(const fs::path& file) { return RawInput::from_file(file, {INT32_MAX}).bytes; }

}  // namespace

Folder::Folder(fs::path path, std::string options) : path_(std::move(path)), options_(std::move(options)) {
  const std::string shown = printable(path_.string());
  std::error_code unreadable;
  if (!fs::exists(path_ / kSetOptionsName, unreadable)) {
    if (fs::exists(path_, unreadable) &&
        !(fs::is_directory(path_, unreadable) && fs::is_empty(path_, unreadable)))
      throw InputError(fmt::format("{} is neither an empty folder nor a set; name a new folder", shown));
    return;
  }
  if (const std::string found = bytes_of(path_ / kSetOptionsName); found != options_) {
    throw InputError(fmt::format(
        "{} holds a set with other options, which are in its {}; give those, or name a new folder", shown,
        kSetOptionsName));
  }
  for (const char* name : {kManifestName, kJournalName}) {
    if (!fs::exists(path_ / name)) continue;
    std::string text = bytes_of(path_ / name);
    text.resize(text.rfind('\n') + 1);  // A line that was cut short is made again.
    for (Task& task : read_manifest(Input(path_ / name, std::move(text))))
      earlier_[task.id] = std::move(task);
  }
  tasks_ = earlier_;
}

bool Folder::has_whole(const std::string& id) const {
  return knew(id) && std::ranges::all_of(earlier_.at(id).sha256, [&](const auto& file) {
           return fs::is_regular_file(path_ / file.first) &&
                  sha256_of(bytes_of(path_ / file.first)) == file.second;
         });
}

void Folder::write(const std::string& name, const std::string& bytes) const {
  std::error_code reported_when_opening;
  fs::create_directories((path_ / name).parent_path(), reported_when_opening);
  OutputFile file(path_ / name);
  file.stream() << bytes;
  file.commit();
}

std::string Folder::all_lines() const {
  std::string lines;
  for (const auto& [id, task] : tasks_) lines += manifest_line(task);
  return lines;
}

void Folder::add(const Batch& batch) {
  if (!std::exchange(begun_, true)) {
    write(kSetOptionsName, options_);
    write(kJournalName, all_lines());
  }
  for (const auto& [name, bytes] : batch.files) write(name, bytes);
  std::ofstream journal(path_ / kJournalName, std::ios::app);
  for (const Task& task : batch.tasks) {
    if (!knew(task.id)) journal << manifest_line(task);
    tasks_[task.id] = task;
  }
  if (!journal.flush()) throw InputError(printable((path_ / kJournalName).string()) + ": cannot write it");
}

void Folder::finish() {
  write(kManifestName, all_lines());
  fs::remove(path_ / kJournalName);
}

}  // namespace gadgetry::sets
