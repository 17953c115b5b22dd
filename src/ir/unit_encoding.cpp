#include "ir/unit_encoding.h"

#include "ir/members.h"

#include <cstring>

namespace intrinsify {
namespace {

template <class T>
concept Flat = std::is_floating_point_v<T> || std::has_unique_object_representations_v<T>;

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
