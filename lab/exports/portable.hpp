// A scenario cut loose from the teacher's disk: it names its files by plain names beside it.
#pragma once

#include <string>
#include <vector>

#include "exports/package.hpp"
#include "loader/scenario_loader.hpp"

namespace lab::exports {

// The keys of the scenario's file, less those that are `left_out`.
std::vector<Node::Entry> scenario_keys(const LoadedScenario& scenario,
                                       const std::vector<std::string>& left_out = {});

// Puts each file that the keys name into `files`, and returns the keys with its new name.
Node gather_files(const LoadedScenario& scenario, std::vector<Node::Entry> keys, Package& files);

// YAML that reads back as the same tree.
std::string yaml_text(const Node& map);

}  // namespace lab::exports
