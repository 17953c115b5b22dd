#include "intrinsify/unit_encoding.h"

#include <cstring>

namespace intrinsify {
namespace {

/// Visits each member. The bindings stop compiling when a type gains one.
template <class T> void forEachMember(T &value, auto visit) {
  using Plain = std::remove_const_t<T>;
  if constexpr (std::is_same_v<Plain, Origin>) {
    auto &[generic, name] = value;
    visit(generic, name);
  } else if constexpr (std::is_same_v<Plain, Node>) {
    auto &[kind, operands, name, anchor, type, typeName, origin, bits, number, identity, text,
           argument, traits] = value;
    visit(kind, operands, name, anchor, type, typeName, origin, bits, number, identity, text,
          argument, traits);
  } else if constexpr (std::is_same_v<Plain, Site>) {
    auto &[nodes, use, useOrigin, runsOnHost, inTemplate, mayLack, uninstantiated] = value;
    visit(nodes, use, useOrigin, runsOnHost, inTemplate, mayLack, uninstantiated);
  } else if constexpr (std::is_same_v<Plain, Unit>) {
    auto &[dialect, fastMath, files, sites, intrinsics, assembly, gaps, includes, otherUses,
           overloads, names, skipped, messages, labelled, signOfCuda] = value;
    visit(dialect, fastMath, files, sites, intrinsics, assembly, gaps, includes, otherUses,
          overloads, names, skipped, messages, labelled, signOfCuda);
  } else if constexpr (std::is_same_v<Plain, GapSite>) {
    auto &[kind, name, firstType, anchor] = value;
    visit(kind, name, firstType, anchor);
  } else if constexpr (std::is_same_v<Plain, AssemblySite>) {
    auto &[keyword, text, operandNames, outputs] = value;
    visit(keyword, text, operandNames, outputs);
  } else if constexpr (std::is_same_v<Plain, LabelledFunction>) {
    auto &[anchor, label, family, fault, replacement, definition, calls, becomesTemplate] = value;
    visit(anchor, label, family, fault, replacement, definition, calls, becomesTemplate);
  } else {
    auto &[first, second, third] = value;
    visit(first, second, third);
  }
}

template <class T>
concept Flat = std::is_floating_point_v<T> || std::has_unique_object_representations_v<T>;
template <class T>
concept Sequence = requires(T value) { value.resize(0); };
template <class T>
concept Optional = requires(T value) { value.has_value(); };

template <class T> void write(std::string &bytes, const T &value) {
  if constexpr (Flat<T>) {
    bytes.append(reinterpret_cast<const char *>(&value), sizeof value);
  } else if constexpr (Sequence<T>) {
    write(bytes, uint32_t(value.size()));
    for (const auto &element : value)
      write(bytes, element);
  } else if constexpr (Optional<T>) {
    write(bytes, value.has_value());
    if (value)
      write(bytes, *value);
  } else {
    forEachMember(value, [&](const auto &...members) { (write(bytes, members), ...); });
  }
}

template <class T> void read(llvm::StringRef &bytes, T &value) {
  if constexpr (Flat<T>) {
    std::memcpy(&value, bytes.begin(), sizeof value);
    bytes = bytes.drop_front(sizeof value);
  } else if constexpr (Sequence<T>) {
    uint32_t size = 0;
    read(bytes, size);
    value.resize(size);
    for (auto &element : value)
      read(bytes, element);
  } else if constexpr (Optional<T>) {
    bool hasValue = false;
    read(bytes, hasValue);
    if (hasValue)
      read(bytes, value.emplace());
  } else {
    forEachMember(value, [&](auto &...members) { (read(bytes, members), ...); });
  }
}

} // namespace

std::string encodeUnit(const Unit &unit) {
  std::string bytes;
  write(bytes, unit);
  return bytes;
}

Unit decodeUnit(llvm::StringRef bytes) {
  Unit unit;
  read(bytes, unit);
  return unit;
}

} // namespace intrinsify
