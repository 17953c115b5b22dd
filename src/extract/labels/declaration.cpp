#include "extract/labels/declaration.h"

#include "extract/labels/calls.h"
#include "extract/user_code.h"

#include "clang/Lex/Lexer.h"
#include "llvm/ADT/StringExtras.h"

using namespace clang;

namespace intrinsify {
namespace {

constexpr llvm::StringLiteral inMacro = "a macro writes part of its declaration";

/// Holds in both passes of a Clang that has the family's builtins.
StringRef conditionFor(Family family) {
  if (family == Family::Amdgcn)
    return "#ifdef __AMDGCN__";
  if (family == Family::Nvptx)
    return "#ifdef __NVPTX__";
  return "#if defined(__CUDA__) || defined(__HIP__)";
}

class DeclarationEditor {
public:
  DeclarationEditor(const FunctionDecl &function, const Definition &definition, Family family,
                    Locator &locator, UseIndex &uses)
      : function_(function), context_(function.getASTContext()),
        sources_(context_.getSourceManager()), definition_(definition), family_(family),
        locator_(locator), uses_(uses),
        isLocal_(function.getLexicalDeclContext()->isFunctionOrMethod()) {}

  llvm::Expected<std::vector<LabelEdit>> run() {
    StringRef obstacle = checkScope();
    if (obstacle.empty())
      obstacle = locate();
    if (!obstacle.empty())
      return llvm::createStringError(obstacle);

    if (isLocal_) {
      edits_.push_back({span(begin_, name_.begin), "auto "});
      insert(name_.end, " = []");
    } else {
      if (definition_.constants.any())
        addTemplateHead();
      if (!function_.isInlineSpecified())
        insert(typeBegin_, "inline ");
    }
    for (const ParmVarDecl *parameter : function_.parameters())
      if (unsigned index = parameter->getFunctionScopeIndex();
          !parameter->getIdentifier() && definition_.used[index] && !definition_.constants[index]) {
        uint32_t end = parameters_[index].end;
        insert(end,
               (StringRef("*& ").contains(text_[end - 1]) ? "" : " ") + parameterName(*parameter));
      }
    llvm::append_range(edits_, dropItems(parameters_, definition_.constants));
    edits_.push_back({label_, body(false), body(true)});
    return std::move(edits_);
  }

private:
  StringRef checkScope() const {
    const DeclContext *scope = function_.getLexicalDeclContext();
    if (function_.isCXXClassMember() || function_.getFriendObjectKind() ||
        function_.getTemplatedKind() == FunctionDecl::TK_FunctionTemplate ||
        function_.isFunctionTemplateSpecialization() || !function_.getIdentifier())
      return "it is not a plain function";
    if (function_.isDefined())
      return "it already has a definition";
    for (const FunctionDecl *other : function_.redecls()) {
      // Declarations inside two functions do not see each other.
      if (other == &function_ ||
          (isLocal_ && other->isLocalExternDecl() && !llvmLabelOf(*other).empty()))
        continue;
      if (!llvmLabelOf(*other).empty())
        return "it is labelled more than once; keep one declaration";
      if (isLocal_ || !isUserCode(*other) || definition_.constants.any() ||
          !other->getLexicalDeclContext()->getRedeclContext()->Equals(scope->getRedeclContext()))
        return "it is also declared elsewhere";
    }
    const UseIndex::Scope &neighbours = uses_.scopeOf(function_);
    if (neighbours.declarationsByBegin.lookup(function_.getBeginLoc()) > 1)
      return "its declaration also declares something else";
    if (isLocal_ && neighbours.declarationsByName.lookup(function_.getDeclName()) > 1)
      return "it is overloaded inside a function; move it out";
    if (isLocal_ && (definition_.constants.any() || neighbours.hindersLambda))
      return "a lambda cannot take its place; move it out of its function";
    return "";
  }

  /// Where a token stands in the declaration's file, if no macro puts anything before it.
  std::optional<uint32_t> offsetOf(SourceLocation token) const {
    if (token.isInvalid() ||
        (token.isMacroID() &&
         !Lexer::isAtStartOfMacroExpansion(token, sources_, context_.getLangOpts(), &token)))
      return std::nullopt;
    auto [file, offset] = sources_.getDecomposedLoc(token);
    return file == sources_.getFileID(function_.getLocation()) ? std::optional(offset)
                                                               : std::nullopt;
  }

  StringRef locate() {
    FunctionTypeLoc type = function_.getFunctionTypeLoc();
    if (!type || cast<FunctionProtoType>(type.getTypePtr())->hasTrailingReturn())
      return "its type is not written as 'result name(parameters)'";
    std::optional<Span> name = locator_.spelled(function_.getLocation());
    std::optional<uint32_t> typeBegin = offsetOf(function_.getTypeSpecStartLoc());
    if (!name || !typeBegin || function_.getLocation().isMacroID() ||
        type.getRParenLoc().isMacroID() || !offsetOf(type.getRParenLoc()))
      return inMacro;
    name_ = *name;
    begin_ = typeBegin_ = *typeBegin;
    text_ = sources_.getBufferData(sources_.getFileID(function_.getLocation()));
    if (isLocal_ || definition_.constants.any()) {
      std::optional<uint32_t> begin = offsetOf(function_.getBeginLoc());
      if (!begin)
        return inMacro;
      begin_ = *begin;
      if (text_.take_front(begin_).rtrim().ends_with("]]"))
        return "an attribute stands before its declaration";
    }
    for (const ParmVarDecl *parameter : function_.parameters()) {
      // A parameter with no name has the location of the token after it.
      std::optional<uint32_t> begin = offsetOf(parameter->getBeginLoc());
      std::optional<uint32_t> place = offsetOf(parameter->getLocation());
      if (!begin || !place || parameter->getLocation().isMacroID())
        return inMacro;
      if (parameter->hasDefaultArg() && (definition_.constants.any() || isLocal_))
        return "it has a default argument";
      parameters_.push_back(span(*begin, *place + parameter->getName().size()));
    }
    return locateLabel(*offsetOf(type.getRParenLoc()));
  }

  StringRef locateLabel(uint32_t closingParenthesis) {
    Lexer lexer(sources_.getLocForStartOfFile(sources_.getFileID(function_.getLocation())),
                context_.getLangOpts(), text_.begin(), text_.begin() + closingParenthesis,
                text_.end());
    Token token;
    auto next = [&] {
      lexer.LexFromRawLexer(token);
      return token.getKind();
    };
    auto isKeyword = [&] {
      return token.is(tok::raw_identifier) &&
             llvm::is_contained({"asm", "__asm", "__asm__"}, token.getRawIdentifier());
    };
    do
      next();
    while (!isKeyword() && !token.isOneOf(tok::semi, tok::eof));
    uint32_t begin = sources_.getFileOffset(token.getLocation());
    // A macro may give another build another label.
    if (!isKeyword() || next() != tok::l_paren)
      return "a macro writes its label";
    while (next() == tok::string_literal) {
    }
    if (token.isNot(tok::r_paren))
      return "a macro writes its label";
    if (next() != tok::semi)
      return "something follows its label";
    label_ = span(begin, sources_.getFileOffset(token.getEndLoc()));
    return text_.slice(begin_, label_.end).contains('#') ? "its declaration holds a directive" : "";
  }

  void addTemplateHead() {
    std::vector<std::string> parameters;
    for (unsigned index : definition_.constants.set_bits()) {
      const ParmVarDecl &parameter = *function_.getParamDecl(index);
      parameters.push_back(typeName(parameter.getType(), context_) + " " +
                           parameterName(parameter));
    }
    std::string head = "template <" + llvm::join(parameters, ", ") + "> ";
    // A template cannot have C linkage.
    StringRef before = text_.take_front(begin_).rtrim();
    const auto *linkage = dyn_cast<LinkageSpecDecl>(function_.getLexicalDeclContext());
    if (linkage && !linkage->hasBraces() && before.consume_back("extern \"C\"") &&
        !linkage->getParent()->isExternCContext())
      edits_.push_back({span(before.size(), begin_), head});
    else
      insert(begin_, (function_.isInExternCContext() ? "extern \"C++\" " : "") + head);
  }

  /// Elsewhere a call fails to link, as it did with the label.
  std::vector<std::string> fallback() const {
    std::string name = function_.getName().str() + "_needs_" +
                       (family_ == Family::Portable ? "clang" : familyName(family_).str());
    std::vector<std::string> types;
    std::vector<std::string> arguments;
    for (unsigned index : definition_.used.set_bits()) {
      types.push_back(typeName(function_.getParamDecl(index)->getType(), context_));
      arguments.push_back(parameterName(*function_.getParamDecl(index)));
    }
    return {
        (sideOf(function_) == Side::Both ? "extern __host__ __device__ " : "extern __device__ ") +
            typeName(function_.getReturnType(), context_) + " " + name + "(" +
            llvm::join(types, ", ") + ");",
        "return " + name + "(" + llvm::join(arguments, ", ") + ");"};
  }

  std::string body(bool isGuarded) const {
    std::vector<std::string> statements;
    for (const ParmVarDecl *parameter : function_.parameters())
      if (parameter->getIdentifier() && !definition_.used[parameter->getFunctionScopeIndex()])
        statements.push_back("(void)" + parameterName(*parameter) + ";");
    if (isGuarded)
      statements.push_back(conditionFor(family_).str());
    llvm::append_range(statements, definition_.statements);
    if (isGuarded) {
      statements.emplace_back("#else");
      llvm::append_range(statements, fallback());
      statements.emplace_back("#endif");
    }

    StringRef line = text_.substr(text_.rfind('\n', name_.begin) + 1);
    std::string indent = line.take_while([](char c) { return c == ' ' || c == '\t'; }).str();
    std::string lineEnd = text_.split('\n').first.ends_with("\r") ? "\r\n" : "\n";
    std::string text =
        isLocal_ ? "-> " + typeName(function_.getReturnType(), context_) + " {" : "{";
    for (const std::string &statement : statements)
      text.append(lineEnd)
          .append(statement.starts_with('#') ? "" : indent + "  ")
          .append(statement);
    return text + lineEnd + indent + (isLocal_ ? "};" : "}");
  }

  Span span(uint32_t begin, uint32_t end) const { return {name_.file, begin, end}; }

  void insert(uint32_t offset, const std::string &text) {
    if (!edits_.empty() && edits_.back().span == span(offset, offset))
      edits_.back().text += text;
    else
      edits_.push_back({span(offset, offset), text});
  }

  const FunctionDecl &function_;
  const ASTContext &context_;
  const SourceManager &sources_;
  const Definition &definition_;
  Family family_;
  Locator &locator_;
  UseIndex &uses_;
  bool isLocal_;

  StringRef text_;
  uint32_t begin_ = 0;
  uint32_t typeBegin_ = 0;
  Span name_;
  std::vector<Span> parameters_;
  Span label_; ///< Up to the semicolon, and with it.
  std::vector<LabelEdit> edits_;
};

} // namespace

llvm::Expected<std::vector<LabelEdit>> editDeclaration(const FunctionDecl &function,
                                                       const Definition &definition, Family family,
                                                       Locator &locator, UseIndex &uses) {
  return DeclarationEditor(function, definition, family, locator, uses).run();
}

} // namespace intrinsify
