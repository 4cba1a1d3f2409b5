// A step as a host keeps it, with all of its explanation.
#pragma once

#include <dedoku/sdk/explanation.hpp>
#include <string>
#include <vector>

namespace dedoku::sdk {

/// A group of candidates to highlight, and houses to tint with it.
struct Mark {
  std::string role;
  std::vector<Candidate> candidates;
  Houses houses;
  friend bool operator==(const Mark&, const Mark&) = default;
};

/// Joins two marks of the same branch, by their indices.
struct Link {
  int from = 0;
  int to = 0;
  LinkKind kind = LinkKind::weak;
  friend bool operator==(const Link&, const Link&) = default;
};

/// Text and the picture that goes with it.
struct Passage {
  std::string description;
  std::vector<Mark> marks;
  std::vector<Link> links;
  friend bool operator==(const Passage&, const Passage&) = default;
};

/// One case of an argument: one of the assumed candidates holds, or none does.
struct Branch : Passage {
  int parent = -1;  ///< The index of an earlier branch, or -1 for the step itself.
  std::vector<Candidate> assumed;
  bool holds = true;
  friend bool operator==(const Branch&, const Branch&) = default;
};

struct Proof {
  std::vector<Truth> truths;
  std::vector<Candidate> deadly;
  [[nodiscard]] bool empty() const { return truths.empty() && deadly.empty(); }
  friend bool operator==(const Proof&, const Proof&) = default;
};

/// Why a step holds.
struct Reasoning : Passage {
  std::string name;
  std::string variant;
  Proof proof;
  std::vector<Branch> branches;
  friend bool operator==(const Reasoning&, const Reasoning&) = default;
};

/// What a step does.
struct Effect {
  Candidates placements;
  Candidates eliminations;
  friend bool operator==(const Effect&, const Effect&) = default;
};

}  // namespace dedoku::sdk
