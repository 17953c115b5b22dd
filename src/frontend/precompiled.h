#pragma once

#include "frontend/compiler.h"

#include "llvm/ADT/StringSet.h"

#include <deque>

namespace intrinsify {

/// The settings that files with the same language flags share, and a text that identifies them.
struct Language {
  std::shared_ptr<const clang::CompilerInvocation> invocation;
  std::string key;
};

/// Some system headers, precompiled on top of those of `base`.
struct Precompiled {
  std::shared_ptr<const Precompiled> base;
  std::string source;
  std::shared_ptr<void> storage;
  llvm::StringRef image;
  std::string identity; ///< A hash of the image. One that is built on it fits no other.
  std::string dependencies;
  llvm::StringSet<> testedMacros;

  /// Whether a conditional in these headers, or in those below, asks about `macro`.
  bool tests(llvm::StringRef macro) const;
  /// Makes `invocation` start from here, which takes the files that this adds.
  void attach(clang::CompilerInvocation &invocation, VirtualFiles &files) const;
};

/// If `path` is the text of a layer, how many lie below that.
std::optional<size_t> layerOfSource(llvm::StringRef path);

/// What a precompiled header is made with, besides its text.
struct PrecompileSettings {
  const Language &language;
  std::vector<std::string> macros;
  bool hasBodies = false;
};

/// Finds precompiled headers in memory or in the cache, or else makes them.
class PrecompiledStore {
public:
  explicit PrecompiledStore(Cache &cache) : cache_(cache) {}

  /// Null where Clang gives up.
  std::shared_ptr<const Precompiled> get(const PrecompileSettings &settings,
                                         std::shared_ptr<const Precompiled> base,
                                         llvm::StringRef source);

private:
  bool loadOrMake(llvm::StringRef key, const PrecompileSettings &settings, Precompiled &result);

  Cache &cache_;
  std::deque<std::pair<std::string, std::shared_ptr<const Precompiled>>> recent_;
};

} // namespace intrinsify
