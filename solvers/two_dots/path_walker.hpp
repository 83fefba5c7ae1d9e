#pragma once  // Internal: may change in any release.

#include <gadgetry/solvers/two_dots/region.hpp>

#include <utility>
#include <vector>

namespace gadgetry::two_dots {

/// Lists the simple paths from one dot, each after all its extensions, so long ones come early.
class PathWalker {
 public:
  explicit PathWalker(const RegionGraph& graph) : graph_(graph), taken_(graph.size()) {}

  /// Keeps paths off this dot, or lets them on again. They may still start or end there.
  void bar(int dot, bool barred = true) { taken_[dot] = barred; }

  /// The last walk must have ended. Paths that reach `end` go no further.
  void start(int from, int end = RegionGraph::kNone) {
    end_ = end;
    enter(from);
  }

  /// Moves on to the next path; false when there is none.
  bool next() {
    if (std::exchange(listed_, false)) leave();
    while (!path_.empty()) {
      if (steps_.back().direction == 4 || path_.back() == end_) return listed_ = true;
      const int onward = graph_.neighbors(path_.back())[steps_.back().direction++];
      if (onward != RegionGraph::kNone && (!taken_[onward] || onward == end_)) enter(onward);
    }
    return false;
  }

  const std::vector<int>& path() const { return path_; }

 private:
  struct Step {
    int direction;
    bool was_barred;
  };

  void enter(int dot) {
    path_.push_back(dot);
    steps_.push_back({0, taken_[dot]});
    taken_[dot] = true;
  }

  void leave() {
    taken_[path_.back()] = steps_.back().was_barred;
    path_.pop_back();
    steps_.pop_back();
  }

  const RegionGraph& graph_;
  std::vector<bool> taken_;
  std::vector<int> path_;
  std::vector<Step> steps_;
  int end_ = RegionGraph::kNone;
  bool listed_ = false;
};

}  // namespace gadgetry::two_dots
