#include "manifest.h"

#include <llvm/Support/JSON.h>
#include <llvm/Support/MemoryBuffer.h>

#include <stdexcept>

namespace intrinsify::intrinsics {
namespace {

using Json = llvm::json::Value;

template <class Pointer> auto &require(const Pointer &pointer, llvm::StringRef what) {
  if (!pointer)
    throw std::runtime_error("the manifest lacks " + what.str());
  return *pointer;
}

const Json &field(const Json &object, llvm::StringRef name) {
  return require(require(object.getAsObject(), "an object").get(name), name);
}

std::string text(const Json &json) { return require(json.getAsString(), "a string").str(); }

Value number(const Json &json) {
  if (const auto large = json.getAsUINT64())
    return *large;
  return require(json.getAsInteger(), "an integer");
}

size_t size(const Json &json) { return static_cast<size_t>(number(json)); }

template <class Read> auto nullable(const Json &json, Read read) {
  return json.getAsNull() ? std::nullopt : std::optional(read(json));
}

template <class Read> auto list(const Json &json, Read read) {
  std::vector<decltype(read(json))> elements;
  for (const Json &element : require(json.getAsArray(), "an array"))
    elements.push_back(read(element));
  return elements;
}

Format format(const Json &object) { return Format(text(field(object, "format"))); }

Node node(const Json &json) {
  const std::string mode = text(field(json, "mode"));
  return {text(field(json, "operation")), format(json),
          mode == "z"   ? llvm::RoundingMode::TowardZero
          : mode == "u" ? llvm::RoundingMode::TowardPositive
          : mode == "d" ? llvm::RoundingMode::TowardNegative
                        : llvm::RoundingMode::NearestTiesToEven,
          list(field(json, "operands"), size), list(field(json, "literals"), number)};
}

Input input(const Json &json) {
  return {format(json), size(field(json, "count")), list(field(json, "fixed"), number)};
}

Check check(const Json &json) {
  return {size(field(json, "value")), size(field(json, "when")), number(field(json, "ulps")),
          nullable(field(json, "absolute"), size)};
}

Output output(const Json &json) {
  return {size(field(json, "size")), format(json), field(json, "zeroed").getAsBoolean() == true,
          list(field(json, "lanes"), [](const Json &lane) { return list(lane, check); })};
}

Case testCase(const Json &json) {
  return {text(field(json, "label")), list(field(json, "outputs"), output)};
}

Kernel kernel(const Json &json) {
  return {text(field(json, "name")), list(field(json, "inputs"), input),
          list(field(json, "nodes"), node), list(field(json, "cases"), testCase)};
}

} // namespace

std::vector<Kernel> readManifest(const std::string &path) {
  const auto file = llvm::MemoryBuffer::getFile(path);
  if (!file)
    throw std::runtime_error("cannot read " + path);
  llvm::Expected<Json> json = llvm::json::parse((*file)->getBuffer());
  if (!json)
    throw std::runtime_error(path + ": " + toString(json.takeError()));
  return list(*json, kernel);
}

} // namespace intrinsify::intrinsics
