// A small graph as it is drawn. graph_text and graph_svg each write it in their own form.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "views/picture/figure.hpp"

namespace lab {

struct GraphPicture {
  struct Vertex {
    std::string name;
    std::string value, found;  // in the table, and in the student's if that differs; or empty
    std::uint64_t number = kNotReached;  // the value, for its colour
    bool is_start = false, is_goal = false;
  };
  // All the edges from one vertex to another; or in an undirected graph, between them.
  struct Link {
    std::size_t from = 0, to = 0;
    std::string label;  // their costs, or how many there are if several
    bool on_path = false;
  };

  std::vector<Vertex> vertices;
  std::vector<Link> links;
  bool directed = false;
  std::string value_name;   // empty without a table
  bool are_labels = false;  // the values only tell regions apart
  std::vector<std::size_t> path, student_path;

  bool has_differences() const;
};

// The vertices that the rule lists, or else the states within reach. Nothing if they stand on a
// map, or are too many to draw.
std::optional<GraphPicture> graph_picture(const Figure& figure);

// With straight edges if they need not cross; else as a list of each vertex's edges.
std::string graph_text(const GraphPicture& graph, const Terminal& terminal);
std::string graph_svg(const GraphPicture& graph, const std::string& title,
                      const std::string& caption);

}  // namespace lab
