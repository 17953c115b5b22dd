#include "frontend/include_scan.h"

#include "clang/Basic/TokenKinds.h"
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

bool hasMathTemplate(StringRef text, const RuleSet &rules) {
  auto isWordPart = [](char each) { return isAlnum(each) || each == '_'; };
  for (size_t at = text.find("template"); at != StringRef::npos;
       at = text.find("template", at + 1)) {
    StringRef head =
        text.substr(at, 512).take_until([](char each) { return each == '{' || each == ';'; });
    if (!head.contains("__global__") && !head.contains("__device__"))
      continue;
    // Most definitions end at the first brace that starts a line.
    StringRef body = text.substr(at).split("\n}").first;
    at += body.size() - 1;
    for (StringRef piece : split(body, '(')) {
      size_t length = find_if_not(reverse(piece), isWordPart) - piece.rbegin();
      ArrayRef<const Rule *> found = rules.lookup(piece.take_back(length));
      if (!found.empty() && !found.front()->hasIntegerOverloads)
        return true;
    }
  }
  return false;
}

class Scanner {
public:
  Scanner(const CompileFlags &flags, const RuleSet &rules) : flags_(flags), rules_(rules) {}

  void scanFile(StringRef path, StringRef text, bool conditional) {
    text.consume_front("\xEF\xBB\xBF");
    result.hasMathTemplate = result.hasMathTemplate || hasMathTemplate(text, rules_);
    SmallVector<Token> tokens;
    SmallVector<Directive> directives;
    if (clang::scanSourceForDependencyDirectives(text, tokens, directives))
      return;
    auto operand = [&](const Directive &directive) {
      return directive.Tokens.size() > 2
                 ? text.substr(directive.Tokens[2].Offset, directive.Tokens[2].Length)
                 : StringRef();
    };
    unsigned depth = 0;
    bool inGuard = false;
    for (auto [index, directive] : enumerate(directives)) {
      switch (directive.Kind) {
      case pp_if:
      case pp_ifdef:
      case pp_ifndef:
        if (depth == 0)
          inGuard = index <= 1 && directive.Kind == pp_ifndef && index + 1 < directives.size() &&
                    directives[index + 1].Kind == pp_define &&
                    operand(directives[index + 1]) == operand(directive);
        ++depth;
        break;
      case pp_else:
      case pp_elif:
        inGuard &= depth != 1;
        break;
      case pp_endif:
        depth -= depth != 0;
        break;
      case pp_define:
      case pp_undef:
        result.macros.try_emplace(operand(directive), result.systemHeaders.size());
        break;
      case pp_include:
        include(operand(directive), sys::path::parent_path(path),
                conditional || depth > (inGuard ? 1 : 0));
        break;
      default:
        break;
      }
    }
  }

  /// `operand` still has its quotes or angle brackets.
  void include(StringRef operand, StringRef directory, bool conditional) {
    bool quoted = operand.starts_with("\"");
    if (operand.size() < 3 || !(quoted || operand.starts_with("<")))
      return;
    StringRef name = operand.drop_front().drop_back();
    if (quoted &&
        (follow(directory, name, conditional) ||
         any_of(flags_.quoteDirs, [&](StringRef each) { return follow(each, name, conditional); })))
      return;
    if (any_of(flags_.includeDirs, [&](StringRef each) { return follow(each, name, conditional); }))
      return;
    if (conditional)
      return;
    result.includesHip |= name.starts_with("hip/");

    if (!is_contained(result.systemHeaders, name))
      result.systemHeaders.push_back(name.str());
  }

  IncludeScan result;

private:
  /// Scans the header if `directory` has it.
  bool follow(StringRef directory, StringRef name, bool conditional) {
    SmallString<256> path(name);
    sys::path::make_absolute(directory, path);
    sys::fs::file_status status;
    if (sys::fs::status(path, status) || sys::fs::is_directory(status))
      return false;
    if (sys::fs::is_regular_file(status) && seen_.insert(status.getUniqueID()).second)
      if (auto buffer = MemoryBuffer::getFile(path))
        scanFile(path, (*buffer)->getBuffer(), conditional);
    return true;
  }

  const CompileFlags &flags_;
  const RuleSet &rules_;
  DenseSet<sys::fs::UniqueID> seen_;
};

} // namespace

IncludeScan scanIncludes(StringRef path, StringRef text, const CompileFlags &flags,
                         const RuleSet &rules) {
  Scanner scanner(flags, rules);
  for (const std::string &header : flags.forcedIncludes)
    scanner.include("\"" + header + "\"", sys::path::parent_path(path), false);
  scanner.scanFile(path, text, false);
  return std::move(scanner.result);
}

} // namespace intrinsify
