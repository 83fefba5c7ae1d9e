#include <gadgetry/support/limit_scope.hpp>
#include <gadgetry/support/parallel.hpp>
#include <gadgetry/support/text.hpp>
#include <gadgetry/workflows/proving.hpp>
#include <gadgetry/workflows/sets/benchmark_set.hpp>
#include <gadgetry/workflows/sets/grading.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <utility>

namespace gadgetry {
namespace {

namespace fs = std::filesystem;

/// What one file says, and whether it bears that out.
struct Claim {
  enum class Support { none, holds, fails };

  Answer answer = Answer::unknown;
  Support support = Support::none;
  std::string detail;
};

// A faulty proof claims nothing: a solver leaves one behind whenever it stops early, or finds a model.
Claim claim_of_proof(const RawInput& file, const AnyInstance& instance) {
  const proofs::Report report = check_proof(instance, file.bytes);
  if (!report.valid) return {.detail = fault_in(file, report)};
  return {Answer::no, Claim::Support::holds,
          fmt::format("{}: the {} proof holds", printable(file.name), report.form)};
}

Claim claim_of(const fs::path& path, const AnyInstance& instance, const SizeLimit& limit) {
  const std::string name = printable(path.string());
  try {
    RawInput file = RawInput::from_file(path, limit);
    if (is_proof(file)) return claim_of_proof(file, instance);
    const Input output(file.name, std::move(file.bytes));
    const Verdict verdict = instance.judge(load_solution(output, instance, {.limit = limit}));
    if (!verdict.valid) throw Rejection(verdict.reason);
    return {Answer::yes, Claim::Support::holds, name + ": the referee accepts the solution"};
  } catch (const Rejection& rejection) {
    return {Answer::yes, Claim::Support::fails, fmt::format("{}: {}", name, rejection.what())};
  } catch (const NoSolution& bare) {
    if (bare.claimed() == Answer::unknown) return {.detail = bare.what()};
    return {bare.claimed(), Claim::Support::none,
            fmt::format("{} says \"{}\"", name, to_string(bare.claimed()))};
  } catch (const InputError& unreadable) {
    return {.support = Claim::Support::fails, .detail = unreadable.what()};
  } catch (const Undecided& undecided) {
    return {.detail = fmt::format("{}: {}", name, undecided.what())};
  }
}

Mark mark_of(const Claim& claim, const Task& task) {
  if (claim.answer == Answer::unknown) return Mark::undecided;
  if (claim.support != Claim::Support::holds)
    return claim.answer == task.answer && claim.support == Claim::Support::none ? Mark::unproved
                                                                                : Mark::wrong;
  if (claim.answer == task.answer) return Mark::right;
  throw InputError(fmt::format("the manifest says \"{}\" for {}, which is wrong: {}", to_string(task.answer),
                               printable(task.id), claim.detail));
}

// Returns why each unreadable output is so.
std::vector<std::string> grade_one(Grade& grade, const fs::path& folder, const SizeLimit& limit) {
  RawInput file = RawInput::from_file(folder / grade.task.file, limit);
  if (sha256_of(file.bytes) != grade.task.sha256.at(grade.task.file))
    throw FileError(file.name, 1, "the file no longer has the checksum that the manifest gives it");
  const AnyInstance instance = load_instance(Input(file.name, std::move(file.bytes)), {.limit = limit});
  std::map<Mark, std::vector<std::string>> details;
  std::vector<std::string> unreadable;
  for (const fs::path& output : grade.outputs) {
    const Claim claim = claim_of(output, instance, limit.for_solutions());
    details[mark_of(claim, grade.task)].push_back(claim.detail);
    if (claim.answer == Answer::unknown && claim.support == Claim::Support::fails)
      unreadable.push_back(claim.detail);
  }
  grade.mark = details.rbegin()->first;
  grade.reason = joined(details[grade.mark], "; ");
  if (grade.mark == Mark::wrong)
    grade.reason += fmt::format("; the answer is \"{}\"", to_string(grade.task.answer));
  if (grade.mark == Mark::unproved)
    grade.reason += details[Mark::undecided].empty() ? ", with no solution or proof"
                                                     : "; " + joined(details[Mark::undecided], "; ");
  return unreadable;
}

std::vector<fs::path> files_under(const fs::path& folder) {
  std::vector<fs::path> files;
  try {
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder)) {
      if (!entry.is_directory()) files.push_back(entry.path());
    }
  } catch (const fs::filesystem_error& error) {
    throw InputError(fmt::format("{}: cannot read it as a folder: {}", printable(folder.string()),
                                 error.code().message()));
  }
  std::ranges::sort(files);
  return files;
}

}  // namespace

std::vector<Grade> grade_set(const fs::path& folder, const fs::path& results, const SearchLimits& limits,
                             const SizeLimit& size_limit, const Remark& remark) {
  if (std::error_code unreadable; !fs::exists(folder / kManifestName, unreadable)) {
    throw InputError(fmt::format("{} has no {}: it is no set, or `gadgetry generate` has not finished it",
                                 printable(folder.string()), kManifestName));
  }
  std::vector<Grade> grades;
  std::map<std::string, std::size_t> by_id;
  for (Task& task : read_manifest(Input::from_file(folder / kManifestName, size_limit))) {
    by_id[task.id] = grades.size();
    grades.push_back({std::move(task)});
  }
  if (grades.empty()) throw FileError((folder / kManifestName).string(), 1, "the manifest lists no instance");
  for (const fs::path& file : files_under(results)) {
    const std::string name = file.filename().string();
    if (const auto found = by_id.find(name.substr(0, name.find('.'))); found != by_id.end()) {
      grades[found->second].outputs.push_back(file);
    } else if (remark) {
      remark(fmt::format("{} is not graded: its name does not start with an instance's id and a dot",
                         printable(file.string())));
    }
  }
  std::vector<std::vector<std::string>> unreadable(grades.size());
  parallel_for(grades.size(), std::max(limits.threads, 1U), [&](std::size_t index) {
    if (grades[index].outputs.empty()) return;
    const LimitScope scope(limits, size_limit);
    unreadable[index] = grade_one(grades[index], folder, size_limit);
  });
  for (const std::vector<std::string>& causes : unreadable) {
    for (const std::string& cause : causes) {
      if (remark) remark("an output cannot be read, and counts for nothing: " + cause);
    }
  }
  return grades;
}

}  // namespace gadgetry
