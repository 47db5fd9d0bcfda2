// Walks the parts of a state, so that an author need not write hashing, printing or parsing.
#pragma once

#include <cstddef>
#include <string>
#include <tuple>
#include <type_traits>
#include <utility>

#include "../map.hpp"

namespace bfslab::detail {

template <class T>
concept Number = std::is_integral_v<T> || std::is_enum_v<T>;

template <class T>
concept Sequence = std::is_array_v<T> || requires(T value) {
  value.begin();
  value.end();
};

template <class T>
concept TupleLike = requires {
  std::tuple_size<T>::value;
};

// A struct has as many fields as the longest list of {} that can initialise it.
template <class T>
constexpr std::size_t field_count() {
  std::size_t count = 0;
  // clang-format off
  count += requires { T{{}}; };
  count += requires { T{{}, {}}; };
  count += requires { T{{}, {}, {}}; };
  count += requires { T{{}, {}, {}, {}}; };
  count += requires { T{{}, {}, {}, {}, {}}; };
  count += requires { T{{}, {}, {}, {}, {}, {}}; };
  count += requires { T{{}, {}, {}, {}, {}, {}, {}}; };
  count += requires { T{{}, {}, {}, {}, {}, {}, {}, {}}; };
  count += requires { T{{}, {}, {}, {}, {}, {}, {}, {}, {}}; };
  // clang-format on
  return count;
}

// Calls `visit` with each direct part of a sequence, a tuple or a plain struct.
template <class T, class Visit>
void each_part(T& whole, Visit&& visit) {
  using Plain = std::remove_const_t<T>;
  [[maybe_unused]] const auto all = [&](auto&... parts) { (visit(parts), ...); };
  if constexpr (Sequence<Plain>) {
    for (auto&& part : whole) visit(part);
  } else if constexpr (TupleLike<Plain>) {
    std::apply(all, whole);
  } else {
    constexpr std::size_t count = std::is_aggregate_v<Plain> ? field_count<Plain>() : 0;
    static_assert(count >= 1 && count <= 8,
                  "bfslab: make State of integers, strings, cells, std::array, std::vector, "
                  "pairs, or a struct of up to 8 of these with no constructor");
    // clang-format off
    if constexpr (count == 1) { auto& [a] = whole; all(a); }
    if constexpr (count == 2) { auto& [a, b] = whole; all(a, b); }
    if constexpr (count == 3) { auto& [a, b, c] = whole; all(a, b, c); }
    if constexpr (count == 4) { auto& [a, b, c, d] = whole; all(a, b, c, d); }
    if constexpr (count == 5) { auto& [a, b, c, d, e] = whole; all(a, b, c, d, e); }
    if constexpr (count == 6) { auto& [a, b, c, d, e, f] = whole; all(a, b, c, d, e, f); }
    if constexpr (count == 7) { auto& [a, b, c, d, e, f, g] = whole; all(a, b, c, d, e, f, g); }
    if constexpr (count == 8) { auto& [a, b, c, d, e, f, g, h] = whole; all(a, b, c, d, e, f, g, h); }
    // clang-format on
  }
}

// Appends bytes that are equal exactly when the values are.
template <class T>
void append_bytes(const T& value, std::string& bytes) {
  if constexpr (std::is_same_v<T, std::string>) {
    append_bytes(static_cast<unsigned>(value.size()), bytes);
    bytes += value;
  } else if constexpr (Number<T> || std::has_unique_object_representations_v<T>) {
    bytes.append(reinterpret_cast<const char*>(&value), sizeof value);
  } else {
    if constexpr (requires { value.size(); }) append_bytes(value.size(), bytes);
    each_part(value, [&](const auto& part) { append_bytes(part, bytes); });
  }
}

}  // namespace bfslab::detail
