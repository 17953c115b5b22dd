#include "frontend/include_scan.h"

#include "extract/wave_arms.h"
#include "frontend/header_index.h"
#include "frontend/header_kinds.h"
#include "ir/tripwire.h"
#include "support/input_files.h"
#include "support/source_lines.h"
#include "support/sources.h"

#include "clang/Lex/DependencyDirectivesScanner.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"

using namespace llvm;
using namespace clang::dependency_directives_scan;

namespace intrinsify {
namespace {

bool isWordPart(char each) { return isAlnum(each) || each == '_'; }

/// Roughly the declaration that `text` starts in: up to a semicolon, or to the end of a body.
StringRef restOfDeclaration(StringRef text) {
  int depth = 0;
  return text.take_until([&](char each) {
    depth += (each == '{') - (each == '}');
    return depth <= 0 && (each == ';' || each == '}');
  });
}

struct DeviceCode {
  std::string text;
  unsigned templates = 0;

  void addFrom(StringRef source) {
    for (size_t at = source.find("__"); at != StringRef::npos; at = source.find("__")) {
      StringRef before = source.take_front(at);
      source = source.drop_front(at + 2);
      if (!source.starts_with("device__") && !source.starts_with("global__"))
        continue;
      templates += before.substr(before.find_last_of(";}") + 1).contains("template");
      StringRef function = restOfDeclaration(source);
      text += function;
      source = source.drop_front(function.size());
    }
  }
};

/// Calls `visit` with each word of `text` that starts with `prefix`.
void forEachWord(StringRef text, StringRef prefix, function_ref<void(StringRef)> visit) {
  for (size_t at = text.find(prefix); at != StringRef::npos; at = text.find(prefix, at)) {
    StringRef word = text.substr(at).take_while(isWordPart);
    if (at == 0 || !isWordPart(text[at - 1]))
      visit(word);
    at += word.size();
  }
}

/// Whether `text` has what a port writes for a warp function, or in an arm that holds one.
bool showsPortedWarps(StringRef text, const RuleSet &rules) {
  bool shows = false;
  auto check = [&](StringRef name) {
    shows |= any_of(rules.lookup(name), std::mem_fn(&Rule::cudaOnly));
  };
  constexpr StringLiteral helper = "intrinsify_";
  forEachWord(text, helper,
              [&](StringRef word) { check("__" + word.substr(helper.size()).str()); });
  for (StringRef rest = text; !(rest = rest.split(tripwireMark).second).empty();) {
    StringRef culprit = rest.take_until([](char each) { return each == '"'; });
    shows |= culprit == wholeWave;
    check(culprit.split('\'').second.rtrim('\''));
  }
  return shows;
}

class Scanner {
public:
  explicit Scanner(const ParseJob &job) : job_(job) {
    for (const std::string &directory : job.flags.includeDirs)
      if (!belongsToToolchain(directory, job.toolchain))
        result.includeDirs.push_back(directory);
  }

  void scanFile(StringRef path, StringRef text) {
    text.consume_front(byteOrderMark);
    device_.addFrom(text);
    noteWords(text);
    SmallVector<Token> tokens;
    SmallVector<Directive> directives;
    if (clang::scanSourceForDependencyDirectives(text, tokens, directives))
      return;
    auto spelling = [&](const Token &token) { return text.substr(token.Offset, token.Length); };
    for (const Directive &directive : directives) {
      if (is_contained({pp_if, pp_elif}, directive.Kind))
        testsLibrary_ |= any_of(map_range(directive.Tokens, spelling), mayComeFromUnneededHeader);
      if (directive.Kind != pp_include || directive.Tokens.size() <= 2)
        continue;
      includeChain_.emplace_back(text, directive.Tokens.front().Offset);
      include(spelling(directive.Tokens[2]), sys::path::parent_path(path));
      includeChain_.pop_back();
    }
    noteArms(text);
  }

  /// `operand` still has its quotes or angle brackets.
  void include(StringRef operand, StringRef directory) {
    bool quoted = operand.starts_with("\"");
    if (operand.size() < 3 || !(quoted || operand.starts_with("<")))
      return;
    StringRef name = operand.drop_front().drop_back();
    // Following a header may add to the directories.
    auto followIn = [&](std::vector<std::string> directories) {
      return any_of(directories, [&](StringRef each) { return follow(each, name); });
    };
    if ((quoted && (follow(directory, name) || followIn(job_.flags.quoteDirs))) ||
        followIn(result.includeDirs))
      return;
    if (std::string guess = job_.headers ? job_.headers->directoryFor(name, job_.path) : "";
        !guess.empty() && !isInstalledHeader(name, job_.flags, job_.toolchain)) {
      result.includeDirs.push_back(guess);
      follow(guess, name);
      return;
    }
    result.mayHaveHipArms |= name.starts_with("hip/");
    if (!result.includesHip && name.starts_with("hip/"))
      result.includesHip = none_of(
          includeChain_, [](auto each) { return isConditionalAt(each.first, each.second); });
    if (!is_contained(result.systemHeaders, name) &&
        isInstalledHeader(name, job_.flags, job_.toolchain))
      result.systemHeaders.push_back(name.str());
  }

  IncludeScan finish() {
    for (const std::string &header : result.systemHeaders)
      if (!testsLibrary_ && seemsUnneeded(header, device_.text))
        result.unneededHeaders.push_back(header);
    result.hasDeviceCode = !device_.text.empty();
    result.deviceTemplates = device_.templates;
    return std::move(result);
  }

  IncludeScan result;

private:
  void noteWords(StringRef text) {
    forEachWord(text, "__", [&](StringRef word) {
      if (namesAmdArchitecture(word) || word.starts_with("__builtin_amdgcn_") ||
          is_contained({"__CUDA_ARCH_LIST__", "__CUDA__", "__NVPTX__"}, word))
        result.compilerWords.emplace(word);
    });
    // The scan of the directives drops an `#ifdef` that holds no others.
    forEachWord(text, "if", [&](StringRef word) {
      if (word == "ifdef" || word == "ifndef")
        testsLibrary_ |= mayComeFromUnneededHeader(text.substr(word.end() - text.begin()).ltrim());
    });
    result.hasPortedWarps |= showsPortedWarps(text, *job_.rules);
    result.hasPortedMacros |= text.contains("INTRINSIFY_CUDA") || text.contains("INTRINSIFY_NVCC");
  }

  void noteArms(StringRef text) {
    if (!is_contained({Family::Amdgcn, Family::Spirv}, job_.target->family))
      return;
    std::vector<Arm> arms = armsOf(text);
    for (const Arm &arm : arms)
      result.testsAmd |=
          any_of(arm.directive, [&](const RawToken &token) { return waves_.meansAmd(token.text); });
    if (result.testsAmd && job_.target->family == Family::Amdgcn) {
      waves_.learn(arms);
      result.mayHaveHipArms |= !waves_.find(arms).empty() || !waves_.findOwnWarpCalls(arms).empty();
    }
  }

  /// Scans the header if `directory` has it.
  bool follow(StringRef directory, StringRef name) {
    SmallString<256> path(name);
    sys::path::make_absolute(directory, path);
    sys::fs::file_status status;
    if (sys::fs::status(path, status) || sys::fs::is_directory(status))
      return false;
    if (!sys::fs::is_regular_file(status) || status.getSize() > maxFileBytes)
      return true;
    if (listed_.insert(path).second)
      result.userHeaders.push_back(path.str().str());
    if (seen_.insert(status.getUniqueID()).second)
      if (auto buffer = MemoryBuffer::getFile(path))
        scanFile(path, (*buffer)->getBuffer());
    return true;
  }

  const ParseJob &job_;
  /// The text and offset of each `#include` that led here.
  std::vector<std::pair<StringRef, uint32_t>> includeChain_;
  StringSet<> listed_;
  DenseSet<sys::fs::UniqueID> seen_;
  bool testsLibrary_ = false;
  DeviceCode device_;
  WaveArmFinder waves_{*job_.rules, /*converted=*/false};
};

} // namespace

Expected<IncludeScan> scanIncludes(const ParseJob &job) {
  uint64_t size = 0;
  if (!sys::fs::file_size(job.path, size) && size > maxFileBytes)
    return createStringError(fileTooLarge);
  auto buffer = MemoryBuffer::getFile(job.path);
  if (!buffer)
    return errorCodeToError(buffer.getError());
  StringRef text = (*buffer)->getBuffer();
  if (text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF"))
    return createStringError("it is UTF-16 or UTF-32, which Clang cannot read; save it as UTF-8");
  if (text.contains('\0'))
    return createStringError("it holds NUL bytes, so it is binary or UTF-16");

  if (text.rtrim().contains('\r') && !text.contains('\n'))
    return createStringError("its lines end in a bare CR; save it with LF or CRLF");

  Scanner scanner(job);
  for (const std::string &header : job.flags.forcedIncludes)
    scanner.include("\"" + header + "\"", sys::path::parent_path(job.path));
  scanner.result.forcedHeaders = scanner.result.userHeaders.size();
  scanner.scanFile(job.path, text);
  return scanner.finish();
}

bool mayHaveFindings(StringRef text, const RuleSet &rules) {
  auto isFloatingLiteral = [whole = text](StringRef rest) {
    StringRef after = rest.drop_while(isDigit);
    return after.size() < rest.size() &&
           (after.starts_with(".") || after.starts_with_insensitive("e") ||
            whole.drop_back(rest.size()).ends_with("."));
  };
  if (any_of(rules.definitions().headers.keys(),
             [&](StringRef header) { return text.contains(header); }))
    return true;
  while (!text.empty()) {
    text = text.drop_until(isWordPart);
    StringRef word = text.take_while(isWordPart);
    if (!rules.lookup(word).empty() || (!word.empty() && rules.findDifference(word)) ||
        word.contains("asm") || word.contains("half") || word.contains("bfloat") ||
        isFloatingLiteral(text))
      return true;
    text = text.drop_front(word.size());
  }
  return false;
}

} // namespace intrinsify
