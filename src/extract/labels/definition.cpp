#include "extract/labels/definition.h"

#include "extract/labels/builtins.h"
#include "extract/labels/ir_types.h"

#include "clang/AST/ASTContext.h"
#include "clang/Basic/CharInfo.h"
#include "llvm/ADT/StringExtras.h"

using namespace clang;

namespace intrinsify {
namespace {

using Kind = LabelReference::Kind;
using View = LabelReference::View;

std::string bitCast(StringRef type, StringRef value) {
  return ("__builtin_bit_cast(" + type + ", " + value + ")").str();
}

SmallVector<StringRef> wordsOf(StringRef text) {
  SmallVector<StringRef> words;
  auto isWordPart = [](char c) { return isAsciiIdentifierContinue(c); };
  while (!(text = text.drop_until(isWordPart)).empty())
    text = text.drop_front(words.emplace_back(text.take_while(isWordPart)).size());
  return words;
}

/// One attempt at a definition.
class Writer {
public:
  Writer(const FunctionDecl &function, llvm::FunctionType *type, const IntrinsicMatch &intrinsic)
      : function_(function), context_(function.getASTContext()), type_(type), intrinsic_(intrinsic),
        builtins_(familyOfIntrinsic(intrinsic.baseName)),
        resultType_(typeName(function.getReturnType(), context_)) {
    result_.used.resize(function.getNumParams());
    result_.constants.resize(function.getNumParams());
  }

  std::optional<Definition> callBuiltin(const std::string &name) && {
    std::vector<BuiltinType> types = builtins_.typesOf(name, type_->getContext());
    if (function_.getReturnType()->isRecordType() ||
        !llvm::equal(types, type_->subtypes(), [](const BuiltinType &theirs, llvm::Type *ours) {
          return theirs.type == ours;
        }))
      return std::nullopt;
    std::vector<std::string> arguments;
    for (auto [index, type] : llvm::enumerate(llvm::drop_begin(types))) {
      arguments.push_back(convert(index, type));
      if (type.isConstant)
        result_.constants.set(index);
    }
    std::string call = name + "(" + llvm::join(arguments, ", ") + ")";
    result_.builtin = name;
    addReturn(call, scalarOf(function_.getReturnType()) != types.front().scalar);
    return finish();
  }

  std::optional<Definition> follow(const LabelRule &rule) && {
    // The body's own names would hide a parameter, or clash with it.
    if (rule.kind != LabelRule::Kind::Ptx)
      for (const ParmVarDecl *parameter : function_.parameters())
        isValid_ &= !llvm::is_contained(wordsOf(rule.text), parameterName(*parameter));
    if (rule.kind == LabelRule::Kind::Ptx)
      return writePtx(rule.text);
    std::string text = expand(rule.text, [&](const LabelReference &each) { return spell(each); });
    for (StringRef word : wordsOf(text)) {
      isValid_ &= !builtins_.lacks(word);
      if (result_.builtin.empty() && word.starts_with("__") && word != "__builtin_bit_cast" &&
          word != "__builtin_memcpy" && StringRef(text).contains((word + "(").str()) &&
          word != "__attribute__")
        result_.builtin = word;
    }
    if (rule.kind == LabelRule::Kind::Expression)
      addReturn(text, type_->getReturnType()->isIntOrIntVectorTy());
    else
      for (StringRef line : llvm::split(StringRef(text).rtrim(), '\n'))
        result_.statements.push_back(line.str());
    return finish();
  }

private:
  std::optional<Definition> finish() {
    return isValid_ ? std::optional(std::move(result_)) : std::nullopt;
  }

  std::string expand(StringRef text, llvm::function_ref<std::string(const LabelReference &)> with) {
    std::optional<std::string> expanded = expectedToOptional(expandReferences(text, with));
    isValid_ &= expanded.has_value();
    return expanded.value_or("");
  }

  std::string scalarOf(QualType type) const {
    if (const auto *vector = type->getAs<VectorType>())
      type = vector->getElementType();
    return typeName(type.getCanonicalType(), context_);
  }

  void addReturn(std::string value, bool mayDiffer) {
    QualType type = function_.getReturnType();
    if (type->isRecordType() || (mayDiffer && type->isVectorType()))
      value = bitCast(resultType_, value);
    else if (type->isPointerType() || type->isEnumeralType())
      value = "(" + resultType_ + ")" + value;
    isValid_ &= !type->isReferenceType();
    result_.statements.push_back((type->isVoidType() ? "" : "return ") + value + ";");
  }

  std::string operand(unsigned index) {
    const ParmVarDecl &parameter = *function_.getParamDecl(index);
    result_.used.set(index);
    if (isImmediate(intrinsic_.id, type_, index))
      result_.constants.set(index);
    std::string name = parameterName(parameter);
    if (parameter.getType()->isReferenceType())
      return "__builtin_addressof(" + name + ")";
    if (parameter.getType()->isEnumeralType())
      return "(" + spelling(type_->getParamType(index), true) + ")" + name;
    return name;
  }

  /// To a type that is the same in IR.
  std::string convert(unsigned index, const BuiltinType &to) {
    std::string value = operand(index);
    if (to.type->isPointerTy())
      return "(" + to.spelling + ")" + value;
    return to.type->isVectorTy() && scalarOf(function_.getParamDecl(index)->getType()) != to.scalar
               ? bitCast(to.spelling, value)
               : value;
  }

  std::string view(unsigned index, View view) {
    std::string value = operand(index);
    llvm::Type *from = type_->getParamType(index);
    llvm::Type *to = from;
    if (view == View::Declared)
      return value;
    if (view == View::Words) {
      unsigned bits = from->getPrimitiveSizeInBits();
      isValid_ &= bits == 8 || bits == 16 || (bits > 0 && bits % 32 == 0);
      if (!isValid_)
        return value;
      to = llvm::Type::getIntNTy(from->getContext(), std::min(bits, 32U));
      if (bits > 32)
        to = llvm::FixedVectorType::get(to, bits / 32);
    }
    bool isSigned = view == View::Signed;
    if (to == from && scalarOf(function_.getParamDecl(index)->getType()) ==
                          spelling(to->getScalarType(), isSigned))
      return value;
    return to == from && !to->isVectorTy() ? "(" + spelling(to, isSigned) + ")" + value
                                           : bitCast(spelling(to, isSigned), value);
  }

  std::string forOperands(const LabelReference &range,
                          llvm::function_ref<std::string(unsigned)> spellOne) {
    unsigned count = type_->getNumParams();
    unsigned last = range.last.value_or(count - 1);
    isValid_ &= range.first <= last && last < count;
    std::vector<std::string> parts;
    for (unsigned index = range.first; isValid_ && index <= last; ++index)
      parts.push_back(spellOne(index));
    return llvm::join(parts, ", ");
  }

  std::string spell(const LabelReference &reference) {
    if (reference.kind == Kind::ResultType)
      return resultType_;
    if (reference.kind == Kind::Bits) {
      llvm::Type *value = type_->getReturnType();
      if (value->isVoidTy() && type_->getNumParams() > 0)
        value = type_->getParamType(0);
      return std::to_string(value->getPrimitiveSizeInBits());
    }
    isValid_ &= reference.kind == Kind::Operands;
    return forOperands(reference, [&](unsigned index) { return view(index, reference.view); });
  }

  static std::string constraintFor(const llvm::Type *type) {
    if (type->isDoubleTy())
      return "d";
    return type->isFloatTy() ? "f" : "r";
  }

  std::optional<Definition> writePtx(StringRef instruction) {
    llvm::Type *returned = type_->getReturnType();
    auto fitsRegister = [](const llvm::Type *type) {
      return type->isDoubleTy() || type->getPrimitiveSizeInBits() == 32;
    };
    ArrayRef<llvm::Type *> results = returned->isStructTy() ? returned->subtypes() : returned;
    if (results.empty() || !llvm::all_equal(results) || !fitsRegister(results.front()) ||
        !llvm::all_of(type_->params(), fitsRegister))
      return std::nullopt;

    std::string name = "result";
    while (llvm::any_of(function_.parameters(),
                        [&](const ParmVarDecl *each) { return parameterName(*each) == name; }))
      name += '_';
    std::vector<std::string> registers;
    std::vector<std::string> outputs;
    std::vector<std::string> inputs;
    for (auto [index, type] : llvm::enumerate(results)) {
      registers.push_back("%" + std::to_string(index));
      outputs.push_back("\"=" + constraintFor(type) + "\"(" + name + "[" + std::to_string(index) +
                        "])");
    }
    for (auto [index, type] : llvm::enumerate(type_->params()))
      inputs.push_back("\"" + constraintFor(type) + "\"(" +
                       view(index, type->isFloatingPointTy() ? View::Declared : View::Words) + ")");
    std::string text = expand(instruction, [&](const auto &reference) {
      if (reference.kind == Kind::ResultRegisters)
        return llvm::join(registers, ", ");
      isValid_ &= reference.kind == Kind::Operands;
      return forOperands(
          reference, [&](unsigned index) { return "%" + std::to_string(results.size() + index); });
    });

    std::string element =
        results.front()->isFloatingPointTy() ? printed(*results.front()) : "unsigned";
    result_.isPtx = true;
    result_.statements = {element + " " + name + "[" + std::to_string(results.size()) + "];",
                          "asm volatile(\"" + text + "\"",
                          "             : " + llvm::join(outputs, ", "),
                          "             : " + llvm::join(inputs, ", ") + ");",
                          "return " + bitCast(resultType_, name) + ";"};
    return finish();
  }

  const FunctionDecl &function_;
  const ASTContext &context_;
  llvm::FunctionType *type_;
  const IntrinsicMatch &intrinsic_;
  Builtins builtins_;
  std::string resultType_;
  Definition result_;
  bool isValid_ = true;
};

} // namespace

std::string parameterName(const ParmVarDecl &parameter) {
  if (parameter.getIdentifier())
    return parameter.getName().str();
  std::string name = "arg" + std::to_string(parameter.getFunctionScopeIndex());
  while (llvm::any_of(cast<FunctionDecl>(parameter.getDeclContext())->parameters(),
                      [&](const ParmVarDecl *other) { return other->getName() == name; }))
    name += '_';
  return name;
}

std::string typeName(QualType type, const ASTContext &context) {
  return type.getUnqualifiedType().getAsString(context.getPrintingPolicy());
}

std::vector<LabelRule> rulesFor(const IntrinsicMatch &intrinsic, const RuleSet &rules) {
  std::vector<LabelRule> found;
  for (const LabelRule &rule :
       llvm::concat<const LabelRule>(rules.addedLabels(), RuleSet::builtInLabels())) {
    std::optional<LabelRule> resolved = rule.resolve(intrinsic.mangledName);
    if (!resolved)
      resolved = rule.resolve(intrinsic.baseName);
    // Nothing else checks the type of an intrinsic that has left LLVM's table.
    if (resolved && (intrinsic.id || !resolved->type.empty()))
      found.push_back(std::move(*resolved));
  }
  return found;
}

std::optional<Definition> define(const FunctionDecl &function, llvm::FunctionType *type,
                                 const IntrinsicMatch &intrinsic, ArrayRef<LabelRule> rules) {
  auto callFirstOf = [&](ArrayRef<std::string> builtins) -> std::optional<Definition> {
    for (const std::string &name : builtins)
      if (auto definition = Writer(function, type, intrinsic).callBuiltin(name))
        return definition;
    return std::nullopt;
  };
  for (const LabelRule &rule : rules) {
    if (rule.kind == LabelRule::Kind::Keep || !rule.accepts(printed(*type)))
      continue;
    if (auto definition = rule.kind == LabelRule::Kind::Builtin
                              ? callFirstOf(rule.builtins())
                              : Writer(function, type, intrinsic).follow(rule))
      return definition;
  }
  return callFirstOf(Builtins(familyOfIntrinsic(intrinsic.baseName)).callersOf(intrinsic.id));
}

} // namespace intrinsify
