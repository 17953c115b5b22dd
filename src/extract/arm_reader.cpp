#include "extract/arm_reader.h"

#include "extract/culprits.h"
#include "extract/statement_walk.h"
#include "extract/user_code.h"
#include "extract/wave_arms.h"
#include "ir/tripwire.h"
#include "support/input_files.h"
#include "support/paths.h"

#include "clang/AST/DeclTemplate.h"
#include "clang/Lex/Preprocessor.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/Support/Path.h"

#include <set>

using namespace clang;

namespace intrinsify {
namespace {

/// Ranges of one file that do not overlap: the end of each, by its start.
using Ranges = std::map<uint32_t, uint32_t>;

bool isInside(const Ranges &ranges, uint32_t offset) {
  auto next = ranges.lower_bound(offset);
  return next != ranges.begin() && offset < std::prev(next)->second;
}

struct Inclusions {
  llvm::MapVector<FileID, Ranges> skipped;
  bool includesHip = false;
  bool includesCuda = false;
};

class Watcher : public PPCallbacks {
public:
  Watcher(Inclusions &log, const SourceManager &sources) : log_(log), sources_(sources) {}

  void LexedFileChanged(FileID file, LexedFileChangeReason, SrcMgr::CharacteristicKind kind, FileID,
                        SourceLocation) override {
    if (!SrcMgr::isSystem(kind) && sources_.getFileEntryForID(file))
      log_.skipped.try_emplace(file);
  }
  void SourceRangeSkipped(SourceRange range, SourceLocation) override {
    auto [file, begin] = sources_.getDecomposedLoc(range.getBegin());
    if (auto entry = log_.skipped.find(file); entry != log_.skipped.end())
      entry->second[begin] = sources_.getFileOffset(range.getEnd());
  }
  void InclusionDirective(SourceLocation place, const Token &, StringRef name, bool,
                          CharSourceRange, OptionalFileEntryRef file, StringRef, StringRef,
                          const Module *, bool, SrcMgr::CharacteristicKind kind) override {
    if (!isUserCode(place, sources_))
      return;
    log_.includesHip |= name.starts_with("hip/");
    log_.includesCuda |=
        (name == "cuda_runtime.h" || name == "cuda.h") && (!file || SrcMgr::isSystem(kind));
  }

private:
  Inclusions &log_;
  const SourceManager &sources_;
};

struct File {
  std::string path;
  StringRef text;
  std::vector<Arm> arms;
  std::vector<bool> isRead;
  std::vector<bool> isSometimesSkipped; ///< A file may be included more than once.
  Ranges hostFunctions;
  Ranges deviceFunctions;
};

bool runsOnDevice(const FunctionDecl &function) {
  return sideOf(function) != Side::Host ||
         findStatement(function.getBody(), [](const Stmt &statement) {
           const auto *lambda = dyn_cast<LambdaExpr>(&statement);
           return lambda && sideOf(*lambda->getCallOperator()) != Side::Host;
         });
}

void forEachFunction(const DeclContext &scope,
                     llvm::function_ref<void(const FunctionDecl &)> visit) {
  for (const Decl *declaration : scope.noload_decls()) {
    if (const auto *pattern = dyn_cast<TemplateDecl>(declaration))
      declaration = pattern->getTemplatedDecl();
    if (!declaration || !isUserCode(*declaration))
      continue;
    if (const auto *function = dyn_cast<FunctionDecl>(declaration))
      visit(*function);
    else if (const auto *inner = dyn_cast<DeclContext>(declaration))
      forEachFunction(*inner, visit);
  }
}

bool mentionsDevice(StringRef text) {
  return text.contains("__device__") || text.contains("__global__");
}

/// The three lines of the tripwire that opens an arm, if one does.
std::optional<Span> tripwireOf(const File &file, uint32_t number, size_t index) {
  const std::vector<Arm> &arms = file.arms;
  if (index + 1 == arms.size() || arms[index + 1].parent != index)
    return std::nullopt;
  const Arm &inner = arms[index + 1];
  if (inner.next != 0 || inner.lines.size() != 1 ||
      !inner.lines.front().back().text.starts_with(tripwireMark))
    return std::nullopt;
  size_t end = std::min(file.text.find('\n', inner.end), file.text.size() - 1) + 1;
  return Span{number, inner.directive.front().offset, uint32_t(end)};
}

} // namespace

class ArmReader::State {
public:
  State(const Options &options, Preprocessor &preprocessor)
      : options_(options), preprocessor_(preprocessor), sources_(preprocessor.getSourceManager()),
        dialect_(preprocessor.getLangOpts().HIP ? Dialect::Hip : Dialect::Cuda),
        finder_(options.rules, options.target, dialect_),
        waves_(options.rules, options.isConverted) {
    preprocessor.addPPCallbacks(std::make_unique<Watcher>(log_, sources_));
  }

  void addTo(Unit &unit, const ASTContext &context) {
    unit_ = &unit;
    unit.configuration.includesHip = log_.includesHip;
    for (auto [number, listed] : llvm::enumerate(unit.files))
      if (auto file = readFiles().find(listed.path); file != byPath_.end()) {
        files_.emplace_back(number, file->second);
        if (&file->second == byId_.lookup(sources_.getMainFileID()))
          unit.configuration.start = Span{uint32_t(number)};
      }
    findFunctions(context);
    noteRewrittenText();
    finder_.userNames.insert_range(llvm::concat<std::string>(unit.userNames, unit.userOverloads));
    for (const auto &[number, file] : files_) {
      finder_.texts.push_back(file.text);
      waves_.learn(file.arms);
      for (auto [arm, isRead] : llvm::zip(file.arms, file.isRead))
        for (const TokenLine &line : arm.lines)
          if (isRead && directiveOf(line) == "define" && line.size() > 2)
            definitions_[line[2].text].emplace_back(number, &line);
    }
    for (const auto &[number, file] : files_)
      describe(number, file);
    // If only the runtime differs between the vendors, CUDA's warps are right in any case.
    bool isMeantForHip = (log_.includesHip && !log_.includesCuda) || !armsWithOwnWarpCalls_.empty();
    unit.configuration.meansWaves |= isMeantForHip && !countsOnWarps();
  }

  llvm::StringSet<> findNamesOfOtherCompilers() {
    auto ofCompiler = [&](StringRef name) {
      return llvm::is_contained({"__HIP__", "__HIPCC__", "__HIP_PLATFORM_AMD__", "__CUDA__"}, name)
                 ? knownOnTarget(name)
                 : KnownMacro();
    };
    llvm::StringSet<> names;
    llvm::StringSet<> compiled;
    for (const File &file : llvm::make_second_range(readFiles())) {
      std::vector<bool> isPossible = findPossibleArms(file.arms, ofCompiler);
      std::vector<bool> isEverPossible =
          findPossibleArms(file.arms, [](StringRef) { return KnownMacro(); });
      std::vector<bool> isOthers(file.arms.size());
      for (auto [index, arm] : llvm::enumerate(file.arms)) {
        isOthers[index] = isOthers[arm.parent] || (isEverPossible[index] && !isPossible[index]);
        if (file.isSometimesSkipped[index])
          for (const TokenLine &line : arm.lines)
            for (const RawToken &token : line)
              (isOthers[index] ? names : compiled).insert(token.text);
      }
    }
    for (StringRef name : compiled.keys())
      names.erase(name);
    return names;
  }

private:
  std::map<std::string, File> &readFiles() {
    for (const auto &[id, skipped] : std::exchange(log_.skipped, {})) {
      std::string path = realPath(sources_.getFileEntryRefForID(id)->getName());
      File &file = *(byId_[id] = &byPath_[path]);
      if (file.arms.empty()) {
        file = {path, sources_.getBufferData(id)};
        file.arms = armsOf(file.text);
        file.isRead.resize(file.arms.size());
        file.isSometimesSkipped = file.isRead;
      }
      for (auto [index, arm] : llvm::enumerate(file.arms))
        (isInside(skipped, arm.begin) ? file.isSometimesSkipped : file.isRead)[index] = true;
    }
    return byPath_;
  }

  void findFunctions(const ASTContext &context) {
    forEachFunction(*context.getTranslationUnitDecl(), [&](const FunctionDecl &function) {
      auto [id, begin] = sources_.getDecomposedExpansionLoc(function.getBeginLoc());
      auto [endId, end] = sources_.getDecomposedExpansionLoc(function.getEndLoc());
      if (File *file = byId_.lookup(id); file && id == endId)
        (runsOnDevice(function) ? file->deviceFunctions : file->hostFunctions)[begin] = end;
    });
  }

  /// Whether the code that was read uses warps, and takes them to have 32 lanes.
  bool countsOnWarps() const {
    if (llvm::none_of(unit_->intrinsics, [&](const IntrinsicCall &intrinsic) {
          return options_.rules.rules()[intrinsic.rules.front()].cudaOnly;
        }))
      return false;
    for (const File &file : llvm::make_second_range(byPath_))
      for (auto [arm, isRead] : llvm::zip(file.arms, file.isRead))
        if (isRead && !armsWithOwnWarpCalls_.contains(&arm) &&
            llvm::any_of(arm.lines, spellsOutWarp))
          return true;
    return false;
  }

  /// A macro's body is rewritten, or reported, if code that was read uses it too.
  void noteRewrittenText() {
    auto add = [&](Span span) { rewritten_.emplace(span.file, span.end); };
    for (const IntrinsicCall &intrinsic : unit_->intrinsics)
      add(intrinsic.call.anchor->span);
    for (const AssemblySite &assembly : unit_->assembly)
      add(assembly.keyword.span);
    for (const NameSite &name : unit_->names)
      add(name.span);
    for (const Site &site : unit_->sites)
      for (const Node &node : site.nodes)
        if (node.anchor)
          add(node.anchor->span);
  }

  static Span spanOf(uint32_t file, const RawToken &token) {
    return {file, token.offset, uint32_t(token.offset + token.text.size())};
  }
  bool isRewritten(Span span) const { return rewritten_.contains({span.file, span.end}); }

  /// The first token of a macro's body, or none if the parse ended with no such macro.
  std::optional<std::string> valueOf(StringRef name) const {
    const MacroInfo *macro = preprocessor_.getMacroInfo(preprocessor_.getIdentifierInfo(name));
    if (!macro)
      return std::nullopt;
    return macro->tokens_empty() ? "" : preprocessor_.getSpelling(macro->getReplacementToken(0));
  }

  bool isRenamedMacro(StringRef name) {
    auto [known, isNew] = renamedMacros_.try_emplace(name);
    if (const Difference *renaming =
            isNew ? options_.rules.findRenaming(name, options_.target.family) : nullptr)
      known->second = renamesCompilersMacro(*renaming);
    return known->second;
  }

  /// No flag changes these in the target's pass for the device.
  KnownMacro knownOnTarget(StringRef name) {
    bool isFixed =
        name.starts_with("INTRINSIFY_CUDA") || name.starts_with("__CUDA_ARCH_FEAT") ||
        name.ends_with("_SPECIFIC__") || isRenamedMacro(name) ||
        (name == "__CUDACC__" && dialect_ == Dialect::Hip) ||
        llvm::is_contained({"INTRINSIFY_NVCC", "__cplusplus", "__clang__", "__CUDA__", "__NVPTX__",
                            "__PTX__", "__HIP__", "__HIPCC__", "__HIP_DEVICE_COMPILE__",
                            "__HIP_PLATFORM_AMD__", "__HIP_PLATFORM_NVIDIA__",
                            "__HIP_PLATFORM_NVCC__", "__AMDGCN__", "__AMDGPU__", "__SPIRV__",
                            "__CUDACC_RTC__", "__INTELLISENSE__"},
                           name);
    std::optional<std::string> value = isFixed ? valueOf(name) : std::nullopt;
    if (!isFixed || (!value && name.starts_with("INTRINSIFY_")))
      return {};
    return {value.has_value(), value && name != "__cplusplus" ? integerIn(*value) : std::nullopt};
  }

  std::vector<bool> findReachable(const std::vector<Arm> &arms) {
    std::vector<bool> isReachable =
        findPossibleArms(arms, [&](StringRef name) { return knownOnTarget(name); });
    for (auto [index, arm] : llvm::enumerate(arms))
      isReachable[index] = isReachable[index] && isReachable[arm.parent];
    return isReachable;
  }

  /// CUDA's macros need no parse to get their new names, which are right in every configuration.
  void renameMacro(uint32_t file, const RawToken &token) {
    Span span = spanOf(file, token);
    if (dialect_ == Dialect::Hip || !isRenamedMacro(token.text))
      return;
    if (std::optional<std::string> value = valueOf(token.text);
        value && !value->empty() && !definitions_.contains(token.text) &&
        rewritten_.emplace(file, span.end).second)
      unit_->names.push_back({token.text.str(), *value, span});
  }

  /// What a macro of the user's leads to that cannot stay, or empty.
  std::string culpritBehind(StringRef macro) {
    auto definitions = definitions_.find(macro);
    if (definitions == definitions_.end())
      return "";
    constexpr unsigned deepest = 200;
    if (auto [known, isNew] = behindMacros_.try_emplace(macro); !isNew || depth_ > deepest)
      return known->second;
    ++depth_;
    std::string found;
    for (auto [file, line] : definitions->second)
      finder_.search(
          *line, Place::Device,
          [&](const RawToken &token, const std::string &what) {
            if (found.empty() && !isRewritten(spanOf(file, token)))
              found = what;
          },
          [&](const RawToken &token) {
            renameMacro(file, token);
            if (std::string inner = culpritBehind(token.text); found.empty())
              found = inner;
          });
    --depth_;
    return behindMacros_[macro] = found;
  }

  /// The user's header that an `#include` in the file at `path` would read, or empty.
  std::string findHeader(StringRef operand, StringRef path) const {
    std::vector<std::string> directories;
    if (operand.starts_with("\"")) {
      directories.push_back(llvm::sys::path::parent_path(path).str());
      directories.append_range(options_.quoteDirs);
    }
    directories.append_range(options_.includeDirs);
    for (const std::string &directory : directories) {
      std::string header = absolutePath(operand.drop_front().drop_back(), directory);
      if (auto status = sources_.getFileManager().getVirtualFileSystem().status(header);
          status && status->isRegularFile())
        return status->getSize() <= maxFileBytes ? realPath(header) : "";
    }
    return "";
  }

  /// Whether calls fail unless the support library takes the place of this header of CUDA's.
  bool needsReplacing(StringRef operand) const {
    std::string ours =
        options_.rules.definitions().headers.lookup(operand.drop_front().drop_back());
    return !ours.empty() && llvm::any_of(options_.rules.differences(), [&](const Difference &each) {
      return each.remedy == Difference::Remedy::ReplaceInclude && each.header == ours &&
             llvm::is_contained(each.families, options_.target.family);
    });
  }

  /// What one header that was not read holds, and the others of the user's that it includes.
  struct Header {
    std::string culprit;
    std::vector<std::string> includes;
  };

  const Header &readHeader(const std::string &path) {
    auto [known, isNew] = headers_.try_emplace(path);
    Header &header = known->second;
    if (!isNew)
      return header;
    auto buffer = sources_.getFileManager().getVirtualFileSystem().getBufferForFile(path);
    if (!buffer)
      return header;
    StringRef text = (*buffer)->getBuffer();
    auto note = [&](const std::string &what) {
      if (header.culprit.empty())
        header.culprit = what;
    };
    auto noteName = [&](const RawToken &token) {
      bool isRenamed =
          dialect_ == Dialect::Cuda && isRenamedMacro(token.text) && valueOf(token.text);
      note(isRenamed ? quoted(token.text) : culpritBehind(token.text));
    };
    std::vector<Arm> arms = armsOf(text);
    Place place = mentionsDevice(text) ? Place::Device : Place::MaybeHost;
    std::vector<bool> isReachable = findReachable(arms);
    for (auto [index, arm] : llvm::enumerate(arms)) {
      if (isReachable[arm.parent])
        llvm::for_each(arm.directive, noteName);
      if (!isReachable[index])
        continue;
      finder_.search(
          arm.lines, place, [&](const RawToken &, const std::string &what) { note(what); },
          noteName);
      for (const TokenLine &line : arm.lines)
        if (std::string operand = includedBy(line); operand.empty())
          continue;
        else if (std::string inner = findHeader(operand, path); !inner.empty())
          header.includes.push_back(inner);
        else if (needsReplacing(operand))
          note("a header of CUDA's");
    }
    return header;
  }

  void addIncluded(const std::string &operand, const File &file, Span span, UnreadArm &arm) {
    std::vector<std::string> pending = {findHeader(operand, file.path)};
    if (pending.front().empty() && needsReplacing(operand))
      arm.culprits.push_back({"a header of CUDA's", span});
    for (llvm::StringSet<> seen = {""}; !pending.empty();) {
      std::string path = std::move(pending.back());
      pending.pop_back();
      if (byPath_.contains(path) || !seen.insert(path).second)
        continue;
      const Header &header = readHeader(path);
      if (!header.culprit.empty())
        arm.culprits.push_back({"an #include that leads to " + header.culprit, span, path});
      pending.append_range(header.includes);
    }
  }

  UnreadArm describeUnread(uint32_t number, const File &file, const Arm &arm, Place place) {
    UnreadArm unread = {{number, arm.begin, arm.begin}};
    finder_.search(
        arm.lines, place,
        [&](const RawToken &token, const std::string &what) {
          unread.culprits.push_back({what, spanOf(number, token)});
        },
        [&](const RawToken &token) {
          renameMacro(number, token);
          if (std::string what = culpritBehind(token.text); !what.empty())
            unread.culprits.push_back({"a macro that leads to " + what, spanOf(number, token)});
        });
    for (const TokenLine &line : arm.lines)
      if (std::string operand = includedBy(line); !operand.empty())
        addIncluded(operand, file, spanOf(number, line.back()), unread);
    return unread;
  }

  static Place placeOf(const File &file, const Arm &arm) {
    if (isInside(file.deviceFunctions, arm.begin) ||
        mentionsDevice(file.text.slice(arm.begin, arm.end)))
      return Place::Device;
    return isInside(file.hostFunctions, arm.begin) ? Place::HostFunction : Place::MaybeHost;
  }

  /// Notes the arms for AMD that count on the whole wave, and returns those that were not read.
  std::map<size_t, Span> describeWaves(uint32_t number, const File &file) {
    Configuration &configuration = unit_->configuration;
    std::map<size_t, Span> unread;
    if (options_.target.family != Family::Amdgcn)
      return unread;
    for (size_t index : waves_.findOwnWarpCalls(file.arms))
      if (file.isRead[index])
        armsWithOwnWarpCalls_.insert(&file.arms[index]);
    for (const auto &[index, evidence, dependsOnArchitecture] : waves_.find(file.arms)) {
      const Arm &arm = file.arms[index];
      if (isInside(file.hostFunctions, arm.begin) &&
          !options_.rules.plays(evidence.text, Role::SpansWave) &&
          !file.text.slice(arm.begin, arm.end).contains_insensitive("warp"))
        continue;
      configuration.meansWaves |=
          file.isRead[index] || (dependsOnArchitecture && file.isRead[arm.parent]);
      if (file.isRead[index])
        configuration.waveArms.push_back(spanOf(number, evidence));
      else
        unread[index] = spanOf(number, evidence);
    }
    return unread;
  }

  void describe(uint32_t number, const File &file) {
    Configuration &configuration = unit_->configuration;
    std::map<size_t, Span> waveArms = describeWaves(number, file);
    std::vector<bool> isReachable = findReachable(file.arms);
    std::vector<Place> places(file.arms.size());
    for (auto [index, arm] : llvm::drop_begin(llvm::enumerate(file.arms))) {
      // The preprocessor evaluates no condition after one that holds.
      if (isReachable[arm.parent] || file.isRead[arm.parent])
        for (const RawToken &token : arm.directive) {
          renameMacro(number, token);
          culpritBehind(token.text);
        }
      std::optional<Span> tripwire = tripwireOf(file, number, index);
      if (file.isRead[index]) {
        configuration.readArms.push_back({number, arm.begin, arm.begin});
        if (tripwire)
          configuration.staleTripwires.push_back(*tripwire);
        continue;
      }
      places[index] = file.isRead[arm.parent] ? placeOf(file, arm) : places[arm.parent];
      if (!isReachable[index])
        continue;
      UnreadArm unread = describeUnread(number, file, arm, places[index]);
      if (auto wave = waveArms.find(index); wave != waveArms.end() && dialect_ == Dialect::Cuda)
        unread.culprits.push_back({wholeWave.str(), wave->second});
      if (!unread.culprits.empty() && !tripwire)
        configuration.unreadArms.push_back(std::move(unread));
    }
  }

  Options options_;
  Preprocessor &preprocessor_;
  const SourceManager &sources_;
  Dialect dialect_;
  CulpritFinder finder_;
  WaveArmFinder waves_;
  llvm::DenseSet<const Arm *> armsWithOwnWarpCalls_;
  Inclusions log_;
  Unit *unit_ = nullptr;
  std::map<std::string, File> byPath_;
  llvm::DenseMap<FileID, File *> byId_;
  std::vector<std::pair<uint32_t, const File &>> files_; ///< With their numbers in the unit.
  std::set<std::pair<uint32_t, uint32_t>> rewritten_;    ///< The file and the end of each token.
  /// The user's `#define` lines that were read, each with its file.
  llvm::StringMap<std::vector<std::pair<uint32_t, const TokenLine *>>> definitions_;
  llvm::StringMap<std::string> behindMacros_;
  llvm::StringMap<bool> renamedMacros_;
  std::map<std::string, Header> headers_;
  unsigned depth_ = 0;
};

ArmReader::ArmReader(const Options &options, Preprocessor &preprocessor)
    : state_(std::make_unique<State>(options, preprocessor)) {}
ArmReader::~ArmReader() = default;

llvm::StringSet<> ArmReader::findNamesOfOtherCompilers() {
  return state_->findNamesOfOtherCompilers();
}

void ArmReader::addTo(Unit &unit, const ASTContext &context) { state_->addTo(unit, context); }

} // namespace intrinsify
