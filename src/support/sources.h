#pragma once

#include "support/paths.h"
#include "support/span.h"

#include "llvm/ADT/StringMap.h"
#include "llvm/Support/Error.h"
#include "llvm/Support/MemoryBuffer.h"

#include <map>
#include <vector>

namespace intrinsify {

inline constexpr llvm::StringLiteral byteOrderMark = "\xEF\xBB\xBF";

/// The line end that lines added to `text` should have.
inline llvm::StringRef lineEndOf(llvm::StringRef text) {
  return text.split('\n').first.ends_with("\r") ? "\r\n" : "\n";
}

struct Policy;

struct SourceFile {
  std::string path; ///< Absolute, with no symbolic links.
  std::string name; ///< What to call it in messages.
  /// Null unless some span points into the file.
  std::unique_ptr<llvm::MemoryBuffer> buffer;
  uint32_t includeHost = 0;
  /// Whether it is among the paths that the user gave.
  bool isGiven = false;
  /// Whether it is excluded, or left to another shard. Its uses of shared text still count.
  bool isIgnored = false;
  bool wasParsed = false;
  const Policy *policy = nullptr; ///< Of its own configuration file, if it has one.
};

struct LineAndColumn {
  uint32_t line = 0; ///< Both count from 1, and columns count bytes.
  uint32_t column = 0;
};

/// The user's files, under one numbering for all the units of a run.
class Sources {
public:
  /// Finds or adds the file at `path`, which has no symbolic links.
  uint32_t add(llvm::StringRef path);
  /// Reads a file's text, once.
  llvm::Error load(uint32_t file);

  size_t size() const { return files_.size(); }
  SourceFile &operator[](uint32_t file) { return files_[file]; }
  const SourceFile &operator[](uint32_t file) const { return files_[file]; }

  llvm::StringRef text(uint32_t file) const { return files_[file].buffer->getBuffer(); }
  llvm::StringRef text(Span span) const { return text(span.file).slice(span.begin, span.end); }

  /// The offset of each line. A final line end starts no line.
  llvm::ArrayRef<uint32_t> lineStarts(uint32_t file) const;
  LineAndColumn position(uint32_t file, uint32_t offset) const;
  /// The same as editors and code hosts count it: in a line of UTF-8, columns are characters.
  LineAndColumn characterPosition(uint32_t file, uint32_t offset) const;

  /// Whether a C compiler may read the file too, going by its name and its unconditional text.
  bool mayBeC(uint32_t file) const;

  /// Orders spans by file name, so that output does not depend on the order of the units.
  bool precedes(Span left, Span right) const;

private:
  std::vector<SourceFile> files_;
  llvm::StringMap<uint32_t> indices_;
  mutable std::vector<std::vector<uint32_t>> lineStarts_;
  /// By file, the offsets of the bytes that continue a character.
  mutable std::map<uint32_t, std::vector<uint32_t>> continuations_;
  mutable std::map<uint32_t, bool> mayBeC_;
};

} // namespace intrinsify
