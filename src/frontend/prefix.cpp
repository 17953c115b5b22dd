#include "frontend/prefix.h"

#include "frontend/compiler.h"
#include "frontend/header_kinds.h"

#include "clang/Frontend/CompilerInvocation.h"
#include "clang/Lex/HeaderSearchOptions.h"
#include "clang/Lex/PreprocessorOptions.h"

using namespace clang;

namespace intrinsify {
namespace {

constexpr llvm::StringLiteral preludePath = "/<intrinsify>/prelude.h";
constexpr llvm::StringLiteral emptyHeaderDir = "/<intrinsify>/empty";
constexpr llvm::StringLiteral systemHeaderPragma = "#pragma clang system_header\n";

StringRef macroName(StringRef flag) {
  return flag.drop_front(2).take_until([](char each) { return each == '=' || each == '('; });
}

std::string sourceFor(ArrayRef<StringRef> headers) {
  std::string source = systemHeaderPragma.str();
  for (StringRef header : headers)
    source += "#include <" + header.str() + ">\n";
  return source;
}

/// Splits headers into layers, with those that more files can share lower down.
std::vector<std::string> layersFor(std::vector<StringRef> headers) {
  std::vector<std::string> layers;
  // Any other header may configure those after it.
  auto fixed = llvm::find_if_not(headers, isOrderFree);
  std::sort(headers.begin(), fixed);
  if (StringRef core = sharedCoreOf(ArrayRef(headers).take_front(fixed - headers.begin()));
      !core.empty()) {
    layers.push_back(sourceFor(core));
    llvm::erase(headers, core);
  }
  if (!headers.empty())
    layers.push_back(sourceFor(headers));
  return layers;
}

} // namespace

Prefix::Prefix(PrecompiledStore &store, const PrecompileSettings &settings, StringRef prelude,
               const IncludeOrder &order, std::vector<StringRef> hidden)
    : prelude_((systemHeaderPragma + prelude).str()), hidden_(std::move(hidden)),
      moved_(order.headers) {
  // Targets differ in their macros, so a prefix gets only those that it may test.
  llvm::StringSet<> passed;
  for (StringRef name : llvm::map_range(settings.macros, macroName))
    if (name.starts_with("_") || name == "NDEBUG")
      passed.insert(name);

  auto isShown = [&](StringRef header) { return !llvm::is_contained(hidden_, header); };
  for (bool lacksMacro = true; lacksMacro || !suits(order);) {
    moved_.resize(std::min(moved_.size(), countMovable(order)));
    moved_.erase(llvm::find_if(llvm::reverse(moved_), isShown).base(), moved_.end());
    std::vector<StringRef> shown;
    llvm::copy_if(moved_, std::back_inserter(shown), isShown);

    PrecompileSettings shared = settings;
    llvm::erase_if(shared.macros,
                   [&](StringRef flag) { return !passed.contains(macroName(flag)); });
    precompiled_ = store.get(shared, nullptr, prelude_);
    for (const std::string &layer : layersFor(std::move(shown)))
      if (precompiled_)
        precompiled_ = store.get(shared, precompiled_, layer);
    if (!precompiled_) {
      moved_.clear();
      return;
    }
    lacksMacro = false;
    for (StringRef name : llvm::map_range(settings.macros, macroName))
      lacksMacro |= precompiled_->tests(name) && passed.insert(name).second;
  }
}

size_t Prefix::countMovable(const IncludeOrder &order) const {
  size_t count = std::min(order.headers.size(), order.beforeEarlyTest);
  for (const auto &[name, position] : order.macros)
    if (precompiled_ && precompiled_->tests(name))
      count = std::min(count, position);
  return count;
}

bool Prefix::suits(const IncludeOrder &order) const {
  return moved_.size() <= countMovable(order) &&
         std::equal(moved_.begin(), moved_.end(), order.headers.begin());
}

IntrusiveRefCntPtr<llvm::vfs::FileSystem> Prefix::attach(CompilerInvocation &invocation,
                                                         Dependencies &dependencies) const {
  VirtualFiles files;
  for (StringRef name : hidden_)
    files.emplace_back((emptyHeaderDir + "/" + name).str(), "");
  if (!hidden_.empty()) {
    auto &directories = invocation.getHeaderSearchOpts().UserEntries;
    directories.emplace(directories.begin(), emptyHeaderDir, frontend::System, false, true);
  }
  if (precompiled_) {
    precompiled_->attach(invocation, files);
  } else {
    files.emplace_back(preludePath, prelude_);
    std::vector<std::string> &includes = invocation.getPreprocessorOpts().Includes;
    includes.insert(includes.begin(), preludePath.str());
  }
  for (const Precompiled *layer = precompiled_.get(); layer; layer = layer->base.get())
    dependencies.addEncoded(layer->dependencies);
  return withVirtualFiles(recordingFiles(dependencies, Dependencies::Compare::Content), files);
}

} // namespace intrinsify
