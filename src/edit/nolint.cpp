#include "edit/nolint.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/GlobPattern.h"

using namespace llvm;

namespace intrinsify {
namespace {

/// `rest` follows the directive's name. With no list in parentheses it names every check.
bool names(StringRef rest, StringRef check) {
  size_t close = rest.find(')');
  if (!rest.starts_with("(") || close == StringRef::npos)
    return true;
  return any_of(split(rest.slice(1, close), ','), [&](StringRef glob) {
    std::optional<GlobPattern> pattern = expectedToOptional(GlobPattern::create(glob.trim()));
    return pattern && pattern->match(check);
  });
}

} // namespace

SilencedLines::SilencedLines(StringRef text, StringRef check) {
  constexpr StringLiteral prefix = "NOLINT";
  if (!text.contains(prefix))
    return;
  silenced_.push_back(false);
  // A block that never ends runs to the end of the file, since its author wanted no edit there.
  unsigned openBlocks = 0;
  bool silenceNext = false;
  for (StringRef line : split(text, '\n')) {
    bool silenced = std::exchange(silenceNext, false) || openBlocks > 0;
    while (line.contains(prefix)) {
      line = line.substr(line.find(prefix) + prefix.size());
      StringRef kind = line.take_while(isAlpha);
      if (!names(line.substr(kind.size()), check))
        continue;
      silenced |= kind.empty() || kind == "BEGIN";
      silenceNext |= kind == "NEXTLINE";
      openBlocks += kind == "BEGIN";
      openBlocks -= kind == "END" && openBlocks > 0;
    }
    silenced_.push_back(silenced);
  }
}

} // namespace intrinsify
