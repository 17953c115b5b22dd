#include "driver/baseline.h"

#include "report/report.h"
#include "support/input_files.h"
#include "support/output_files.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/JSON.h"
#include "llvm/Support/Path.h"

#include <filesystem>

using namespace llvm;

namespace intrinsify {

Baseline::Baseline(StringRef path)
    : directory_(realPath(sys::path::parent_path(absolutePath(path)))) {}

Baseline::Key Baseline::keyOf(const Finding &finding, const Sources &sources) const {
  constexpr size_t longestCode = 256;
  Span span = finding.span;
  StringRef line = sources.text(span.file).substr(
      span.begin + 1 - sources.position(span.file, span.begin).column, 4 * longestCode);
  std::string code = line.split('\n').first.split("//").first.str();
  // Formatters change spaces, and editors the encoding.
  erase_if(code, [](char each) { return isSpace(each) || !isASCII(each); });
  std::string file = std::filesystem::path(sources[span.file].path).lexically_relative(directory_);
  return {validUtf8(file), checkName(finding.check).str(), code.substr(0, longestCode)};
}

Expected<Baseline> Baseline::load(StringRef path) {
  auto cannotRead = [&](const Twine &cause) {
    return createStringError("cannot read the baseline '" + path + "': " + cause);
  };
  Expected<std::string> text = readInput(path);
  Expected<json::Value> root = text ? parseJson(*text) : text.takeError();
  if (!root)
    return cannotRead(toString(root.takeError()));
  const json::Object *object = root->getAsObject();
  if (!object || object->getInteger("version") != 1 || !object->getArray("accepted"))
    return cannotRead("it is not a baseline of version 1");

  Baseline baseline(path);
  for (const json::Value &entry : *object->getArray("accepted")) {
    json::Path::Root where("accepted");
    json::ObjectMapper mapper(entry, where);
    Key key;
    int64_t count = 0;
    if (!mapper || !mapper.map("file", key[0]) || !mapper.map("check", key[1]) ||
        !mapper.map("code", key[2]) || !mapper.map("count", count))
      return cannotRead(toString(where.getError()));
    baseline.counts_[key] += count;
  }
  return baseline;
}

Error Baseline::write(StringRef path, ArrayRef<Finding> findings, const Sources &sources) {
  // Its entries are relative to its directory. If that cannot be made, writing says why.
  std::ignore = sys::fs::create_directories(sys::path::parent_path(absolutePath(path)));
  Baseline baseline(path);
  for (const Finding &finding : findings)
    ++baseline.counts_[baseline.keyOf(finding, sources)];
  json::Array accepted;
  for (const auto &[key, count] : baseline.counts_)
    accepted.push_back(
        json::Object{{"file", key[0]}, {"check", key[1]}, {"code", key[2]}, {"count", count}});
  return writeAtomically(
      path, formatv("{0:2}\n",
                    json::Value(json::Object{{"version", 1}, {"accepted", std::move(accepted)}}))
                .str());
}

bool Baseline::accept(const Finding &finding, const Sources &sources) {
  return counts_[keyOf(finding, sources)]-- > 0;
}

} // namespace intrinsify
