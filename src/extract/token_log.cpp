#include "extract/token_log.h"

#include "extract/macro_names.h"
#include "extract/other_builds/other_builds.h"
#include "extract/user_code.h"

#include "clang/Lex/MacroArgs.h"
#include "clang/Lex/Preprocessor.h"

using namespace clang;

namespace intrinsify {
namespace {

class Watcher : public PPCallbacks {
public:
  Watcher(TokenLog &log, Preprocessor &preprocessor, const RuleSet &rules, bool skipMissingHeaders)
      : log_(log), preprocessor_(preprocessor), sources_(preprocessor.getSourceManager()),
        rules_(rules), skipMissingHeaders_(skipMissingHeaders) {
    auto renames = [](const Difference &difference) {
      return difference.remedy == Difference::Remedy::Rename;
    };
    for (const Difference &difference : llvm::make_filter_range(rules.differences(), renames))
      for (StringRef name : difference.names)
        if (!rules.definitions().types.contains(difference.replacement))
          renamedMacros_.insert(preprocessor.getIdentifierInfo(name));
        else if (!isHip())
          renamedTypes_.insert(preprocessor.getIdentifierInfo(name));
  }

  void onToken(const Token &token) {
    if (inLibrary_ && (!libraryUsesUserMacro_ || token.getLocation().isFileID()))
      return;
    // An explicit instantiation or a typedef may carry a mark that no declaration keeps.
    if ((afterTemplate_ && token.isNot(tok::less)) || token.is(tok::kw_typedef))
      ignoreMarks_ = true;
    else if (token.isOneOf(tok::semi, tok::l_brace))
      ignoreMarks_ = false;
    afterTemplate_ = token.is(tok::kw_template);
    SourceLocation location = token.getLocation();
    if (token.is(tok::numeric_constant) && mayBeFloating(token) &&
        (location.isMacroID() || !sources_.isWrittenInMainFile(location)) &&
        (!inLibrary_ || isUserCode(sources_.getSpellingLoc(location), sources_)))
      log_.literals.push_back(location);
    if (token.isNot(tok::identifier))
      return;

    if (!inLibrary_)
      log_.identifiers.emplace_back(token.getIdentifierInfo(), location);
    if (!inLibrary_ && renamedTypes_.contains(token.getIdentifierInfo()) &&
        rules_.definitions().types.contains(token.getIdentifierInfo()->getName()))
      noteRenamedType(token);
    if (isTableName(token)) {
      if (isUserCode(sources_.getSpellingLoc(location), sources_))
        log_.names.push_back(location);
    } else if (location.isMacroID() && !ignoreMarks_) {
      StringRef name = token.getIdentifierInfo()->getName();
      if ((name == "device" || name == "global") && isUserCode(location, sources_) &&
          !isUserCode(sources_.getSpellingLoc(location), sources_))
        log_.deviceMarks.push_back(location);
    }
  }

  void LexedFileChanged(FileID file, LexedFileChangeReason reason, SrcMgr::CharacteristicKind kind,
                        FileID, SourceLocation) override {
    inLibrary_ = SrcMgr::isSystem(kind);
    if (reason == LexedFileChangeReason::EnterFile && !SrcMgr::isSystem(kind))
      log_.files.push_back(file);
  }

  bool FileNotFound(StringRef) override { return skipMissingHeaders_; }

  void InclusionDirective(SourceLocation, const Token &, StringRef name, bool,
                          CharSourceRange nameRange, OptionalFileEntryRef file, StringRef,
                          StringRef, const Module *, bool,
                          SrcMgr::CharacteristicKind kind) override {
    SourceLocation begin = nameRange.getBegin();
    if (!isUserCode(begin, sources_))
      return;
    if (!file)
      log_.missingHeaders.emplace_back(begin, name);
    // A project may have a header of its own under a vendor's name.
    if (begin.isMacroID() || (file && !SrcMgr::isSystem(kind)))
      return;
    for (const auto &[vendors, ours] : rules_.definitions().headers)
      if ((name == vendors && !(isHip() && name.starts_with("hip/"))) || name == supportPath(ours))
        log_.vendorIncludes.push_back({begin, uint32_t(name.size() + 2), ours, name != vendors});
  }

  void MacroDefined(const Token &name, const MacroDirective *directive) override {
    if (inLibrary_ || !isUserCode(name.getLocation(), sources_))
      return;
    userMacros_.insert(directive->getMacroInfo());
    if (directive->getMacroInfo()->tokens_empty())
      log_.emptyMacros.insert(name.getIdentifierInfo()->getName());
    if (isTableName(name))
      log_.macros.insert(name.getIdentifierInfo()->getName());
    if (directive->getPrevious())
      log_.undefinitions[name.getIdentifierInfo()->getName()].push_back(name.getLocation());
  }

  void MacroUndefined(const Token &name, const MacroDefinition &, const MacroDirective *) override {
    if (!inLibrary_)
      log_.undefinitions[name.getIdentifierInfo()->getName()].push_back(name.getLocation());
  }

  void Defined(const Token &name, const MacroDefinition &definition, SourceRange) override {
    noteTest(name, definition);
  }
  void Ifdef(SourceLocation, const Token &name, const MacroDefinition &definition) override {
    noteTest(name, definition);
  }
  void Ifndef(SourceLocation, const Token &name, const MacroDefinition &definition) override {
    noteTest(name, definition);
  }

  void If(SourceLocation, SourceRange condition, ConditionValueKind) override {
    noteCondition(condition);
  }
  void Elif(SourceLocation, SourceRange condition, ConditionValueKind, SourceLocation) override {
    noteCondition(condition);
  }

  void MacroExpands(const Token &name, const MacroDefinition &definition, SourceRange,
                    const MacroArgs *arguments) override {
    noteTest(name, definition);
    const MacroInfo *macro = definition.getMacroInfo();
    // hipify's name for such a type is a macro in source that it has converted.
    if (!inLibrary_ && renamedTypes_.contains(name.getIdentifierInfo()) &&
        !sources_.getFileEntryForID(sources_.getFileID(macro->getDefinitionLoc())))
      noteRenamedType(name);
    // A library's macro such as `assert` quotes its argument only to report it.
    if (!userMacros_.contains(macro))
      return;
    libraryUsesUserMacro_ |= inLibrary_;
    if (!arguments)
      return;
    ArrayRef<Token> body = macro->tokens();
    for (size_t index = 0; index < body.size(); ++index) {
      bool pasted = (index > 0 && body[index - 1].is(tok::hashhash)) ||
                    (index + 1 < body.size() && body[index + 1].is(tok::hashhash));
      bool quoted = pasted || (index > 0 && body[index - 1].is(tok::hash));
      // `, ##__VA_ARGS__` pastes nothing.
      if (!quoted ||
          (index > 1 && body[index - 2].is(tok::comma) && body[index - 1].is(tok::hashhash)))
        continue;
      int parameter = macro->getParameterNum(body[index].getIdentifierInfo());
      if (parameter < 0)
        continue;
      for (const Token *token = arguments->getUnexpArgument(parameter); token->isNot(tok::eof);
           ++token)
        if (token->isOneOf(tok::identifier, tok::numeric_constant))
          log_.quotedTokens[sources_.getSpellingLoc(token->getLocation())] |= pasted;
    }
  }

  void SourceRangeSkipped(SourceRange range, SourceLocation) override {
    if (!isUserCode(range.getBegin(), sources_))
      return;
    auto [file, offset] = sources_.getDecomposedLoc(range.getBegin());
    StringRef text = sources_.getBufferData(file);
    Lexer lexer(sources_.getLocForStartOfFile(file), preprocessor_.getLangOpts(), text.begin(),
                text.begin() + offset, text.end());
    std::vector<Token> tokens;
    for (Token token; !lexer.LexFromRawLexer(token) && token.getLocation() < range.getEnd();)
      tokens.push_back(token);
    logSkippedNames(tokens);
    logSkippedMacros(tokens);
    log_.otherBuilds->addSkipped(range);
  }

private:
  bool isHip() const { return preprocessor_.getLangOpts().HIP; }

  /// With none of CUDA's own headers, the type may be the user's. A library such as cuBLAS may
  /// bring it in too, and has then declared it before the user's code first names it.
  void noteRenamedType(const Token &name) {
    const IdentifierInfo *type = name.getIdentifierInfo();
    bool isDeclared = !type->hasMacroDefinition() && (type->isFromAST() || type->getFETokenInfo());
    if (cameFromLibrary_.try_emplace(type, isDeclared).first->second ||
        !log_.vendorIncludes.empty())
      log_.renamed.push_back({name.getLocation(), name.getIdentifierInfo()->getName().str()});
  }

  void noteTest(const Token &name, const MacroDefinition &definition) {
    if (inLibrary_ || !renamedMacros_.contains(name.getIdentifierInfo()))
      return;
    StringRef text = name.getIdentifierInfo()->getName();
    const MacroInfo *macro = definition.getMacroInfo();
    if (!macro)
      noteFailedTest(name.getLocation(), text);
    else if (!macro->tokens_empty() && !userMacros_.contains(macro))
      log_.renamed.push_back({name.getLocation(), text.str(),
                              preprocessor_.getSpelling(macro->getReplacementToken(0))});
  }

  /// No callback tells of an undefined macro that a condition takes for 0.
  void noteCondition(SourceRange condition) {
    if (inLibrary_ || !isHip())
      return;
    auto [file, offset] = sources_.getDecomposedExpansionLoc(condition.getBegin());
    StringRef text = sources_.getBufferData(file);
    Lexer lexer(sources_.getLocForStartOfFile(file), preprocessor_.getLangOpts(), text.begin(),
                text.begin() + offset, text.end());
    lexer.setParsingPreprocessorDirective(true);
    for (Token token; !lexer.LexFromRawLexer(token) && token.isNot(tok::eod);)
      if (const IdentifierInfo *name =
              token.is(tok::raw_identifier) ? preprocessor_.LookUpIdentifierInfo(token) : nullptr;
          renamedMacros_.contains(name) && !preprocessor_.isMacroDefined(name))
        noteFailedTest(token.getLocation(), name->getName());
  }

  /// A file that also asks about HIP's own macros was written with HIP in mind.
  void noteFailedTest(SourceLocation place, StringRef name) {
    FileID file = sources_.getFileID(sources_.getSpellingLoc(place));
    if (isHip() && filesWithFailedTests_.insert(file).second &&
        !sources_.getBufferData(file).contains("__HIP_"))
      log_.renamed.push_back({place, name.str()});
  }

  static StringRef wordAt(ArrayRef<Token> tokens, size_t index) {
    return index < tokens.size() && tokens[index].is(tok::raw_identifier)
               ? tokens[index].getRawIdentifier()
               : "";
  }

  /// A token from a precompiled macro comes without its text.
  static bool mayBeFloating(const Token &token) {
    return !token.getLiteralData() ||
           StringRef(token.getLiteralData(), token.getLength()).find_first_of(".eEpP") !=
               StringRef::npos;
  }

  static bool isRealType(StringRef word) { return word == "float" || word == "double"; }

  /// Whether a template's arguments are float or double, with nothing but numbers beside them.
  bool startsRealArguments(ArrayRef<Token> tokens) const {
    constexpr size_t longestList = 32;
    for (size_t index = 0; index < std::min(tokens.size(), longestList); ++index) {
      if (tokens[index].isOneOf(tok::greater, tok::greatergreater, tok::greatergreatergreater))
        return isRealType(wordAt(tokens, 0));
      StringRef word = wordAt(tokens, index);
      if (word.empty() || isRealType(word) || word == "true" || word == "false")
        continue;
      const MacroInfo *macro = preprocessor_.getMacroInfo(preprocessor_.getIdentifierInfo(word));
      if (!macro || macro->tokens_empty() ||
          macro->getReplacementToken(0).isNot(tok::numeric_constant))
        return false;
    }
    return false;
  }

  void logSkippedNames(ArrayRef<Token> tokens) {
    bool hasCandidate = false;
    for (size_t index = 1; index < tokens.size(); ++index) {
      StringRef name = wordAt(tokens, index);
      if (name.empty() ||
          llvm::is_contained({"define", "undef", "ifdef", "ifndef"}, wordAt(tokens, index - 1)))
        continue;
      tok::TokenKind next = index + 1 < tokens.size() ? tokens[index + 1].getKind() : tok::eof;
      if (next == tok::l_paren && !hasCandidate && !rules_.lookup(name).empty()) {
        log_.skippedCandidates.push_back(tokens[index].getLocation());
        hasCandidate = true;
      }
      log_.skippedNames.insert(name);
      if (next != tok::less || !startsRealArguments(tokens.drop_front(index + 2)))
        addWithExpansions(name, preprocessor_, log_.skippedOpenNames);
    }
  }

  void logSkippedMacros(ArrayRef<Token> tokens) {
    for (size_t index = 0; index + 2 < tokens.size(); ++index) {
      if (tokens[index].isNot(tok::hash) || wordAt(tokens, index + 1) != "define")
        continue;
      std::string &body = log_.skippedMacros[wordAt(tokens, index + 2)].emplace_back();
      for (const Token &token :
           tokens.drop_front(index + 3).take_until(std::mem_fn(&Token::isAtStartOfLine)))
        body += preprocessor_.getSpelling(token);
    }
  }

  bool isTableName(const Token &token) const {
    return !rules_.lookup(token.getIdentifierInfo()->getName()).empty();
  }

  TokenLog &log_;
  Preprocessor &preprocessor_;
  const SourceManager &sources_;
  const RuleSet &rules_;
  bool skipMissingHeaders_;
  llvm::DenseSet<const MacroInfo *> userMacros_;
  llvm::DenseSet<const IdentifierInfo *> renamedTypes_;
  llvm::DenseSet<const IdentifierInfo *> renamedMacros_;
  llvm::DenseSet<FileID> filesWithFailedTests_;
  llvm::DenseMap<const IdentifierInfo *, bool> cameFromLibrary_;
  bool inLibrary_ = false;
  bool libraryUsesUserMacro_ = false;
  bool afterTemplate_ = false;
  bool ignoreMarks_ = false;
};

} // namespace

void TokenLog::watch(Preprocessor &preprocessor, const RuleSet &rules, bool skipMissingHeaders) {
  otherBuilds = std::make_shared<OtherBuilds>(preprocessor, files);
  auto watcher = std::make_unique<Watcher>(*this, preprocessor, rules, skipMissingHeaders);
  preprocessor.setTokenWatcher(
      [&watcher = *watcher](const Token &token) { watcher.onToken(token); });
  preprocessor.addPPCallbacks(std::move(watcher));
}

} // namespace intrinsify
