#include "lower/ptx_translation.h"

#include "ir/ptx.h"
#include "lower/spellings.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSwitch.h"
#include "llvm/ADT/bit.h"

using namespace llvm;

namespace intrinsify {
namespace {

using ptx::Operand;
using ptx::Statement;

/// A register holds bits, so only its size counts.
StringRef registerType(StringRef ptxType) {
  if (ptxType == "pred")
    return "bool";
  return StringSwitch<StringRef>(ptxType.drop_until(isDigit))
      .Case("8", "unsigned char")
      .Case("16", "unsigned short")
      .Cases({"32", "16x2"}, "unsigned")
      .Case("64", "unsigned long long")
      .Default("");
}

uint64_t bitsOf(const Operand &literal, bool asDouble) {
  if (asDouble == (literal.kind == Operand::Kind::Double))
    return literal.number;
  return asDouble ? bit_cast<uint64_t>(double(bit_cast<float>(uint32_t(literal.number))))
                  : bit_cast<uint32_t>(float(bit_cast<double>(literal.number)));
}

class Translator {
public:
  Translator(const AssemblySite &site, const RuleSet &rules, const Target &target)
      : site_(site), rules_(rules), target_(target) {}

  Expected<PtxTranslation> run(ArrayRef<Statement> statements) {
    SmallVector<std::string> parameters;
    parameters.reserve(site_.operandNames.size());
    // An input is a copy, since an output may be the same variable.
    for (size_t index = 0; index < site_.operandNames.size(); ++index)
      parameters.push_back((index < site_.outputs ? "auto &_" : "auto _") + utostr(index));
    std::string body;
    for (const Statement &statement : statements)
      body += translate(statement) + " ";
    if (!error_.empty())
      return createStringError(error_);
    result_.lambda = "[](" + join(parameters, ", ") + ") INTRINSIFY_INLINED { " +
                     rules_.withTypesOf(target_.family, body) + "}";
    return std::move(result_);
  }

private:
  std::string fail(const Twine &cause) {
    if (error_.empty())
      error_ = cause.str();
    return "";
  }

  std::string translate(const Statement &statement) {
    switch (statement.kind) {
    case Statement::Kind::Open:
      scopes_.emplace_back();
      return "{";
    case Statement::Kind::Close:
      scopes_.pop_back();
      return "}";
    case Statement::Kind::Declaration:
      return declare(statement);
    case Statement::Kind::Instruction:
      return (statement.guard ? "if (" + read(*statement.guard, "bool") + ") " : "") +
             execute(statement) + ";";
    }
    llvm_unreachable("not a kind of statement");
  }

  std::string declare(const Statement &statement) {
    StringRef type = registerType(statement.opcode);
    if (type.empty())
      return fail("it declares a register of type '" + statement.opcode + "'");
    std::vector<std::string> variables;
    for (const Operand &each : statement.operands) {
      std::string variable = "_r" + utostr(registerCount_++);
      scopes_.back()[each.name] = variable;
      if (type == "bool")
        predicates_.insert(variable);
      // A comma would split the argument of a macro.
      variables.push_back(type.str() + " " + variable + " = 0;");
    }
    return join(variables, " ");
  }

  const Rule *use(const std::string &opcode, size_t operands) {
    const Rule *rule = rules_.findInstruction(opcode, operands);
    if (!rule)
      fail("no rule translates '" + opcode + "'");
    else if (StringRef reason = rule->unsupportedReason(target_); !reason.empty())
      fail("for '" + opcode + "', " + reason);
    else
      result_.rules.push_back(rule);
    return rule;
  }

  std::string callee(const Rule &rule) {
    std::optional<Spelling> spelling = helperOrLambda(rule, rules_, target_);
    return spelling ? spelling->text
                    : fail("the architectures need different lowerings of '" + rule.name + "'");
  }

  std::string execute(const Statement &statement) {
    ArrayRef<Operand> operands = statement.operands;
    bool hasPair = !operands.empty() && operands.front().kind == Operand::Kind::Pair;
    // A predicate where a number may stand makes another instruction.
    std::string withPredicate = statement.opcode + "|p";
    bool endsInPredicate = !operands.empty() &&
                           predicates_.contains(variableFor(operands.back().name)) &&
                           rules_.findInstruction(withPredicate, operands.size());
    const Rule *rule =
        use(hasPair || endsInPredicate ? withPredicate : statement.opcode, operands.size());
    if (!rule)
      return "";
    std::vector<std::string> arguments;
    for (auto [operand, parameter] :
         zip(operands.take_back(rule->parameters.size()), rule->parameters))
      arguments.push_back(read(operand, parameter.type));
    std::string call = callee(*rule) + "(" + join(arguments, ", ") + ")";
    if (rule->result == "void")
      return call;
    ArrayRef<Operand> results = partsOf(operands.front());
    auto destinations = map_range(results, [&](const Operand &each) { return destination(each); });
    return "intrinsify_write(" + call + ", " + join(to_vector(destinations), ", ") + ")";
  }

  static ArrayRef<Operand> partsOf(const Operand &operand) {
    return operand.kind == Operand::Kind::Vector || operand.kind == Operand::Kind::Pair
               ? ArrayRef(operand.parts)
               : ArrayRef(operand);
  }

  std::string destination(const Operand &operand) {
    if (operand.kind == Operand::Kind::Name && operand.name == "_")
      return "intrinsify_unused()";
    if (operand.kind == Operand::Kind::Argument ||
        (operand.kind == Operand::Kind::Name && !variableFor(operand.name).empty()))
      return value(operand, "");
    return fail("it writes to '" + operand.name + "', which is no register that it declares");
  }

  std::string read(const Operand &operand, StringRef type) {
    if (operand.kind == Operand::Kind::Address) {
      std::string base =
          "intrinsify_read<" + type.str() + ">(" + value(operand.parts[0], type) + ")";
      return operand.parts.size() == 1
                 ? base
                 : "intrinsify_offset(" + base + ", " + value(operand.parts[1], "") + ")";
    }
    ArrayRef<Operand> parts = partsOf(operand);
    auto values = map_range(parts, [&](const Operand &each) { return value(each, type); });
    return (operand.isNegated ? "!intrinsify_read<" : "intrinsify_read<") + type.str() + ">(" +
           join(to_vector(values), ", ") + ")";
  }

  std::string variableFor(StringRef name) const {
    for (const StringMap<std::string> &scope : reverse(scopes_))
      if (auto found = scope.find(name); found != scope.end())
        return found->second;
    return "";
  }

  std::string value(const Operand &operand, StringRef type) {
    switch (operand.kind) {
    case Operand::Kind::Argument:
      return "_" + utostr(operand.number);
    case Operand::Kind::Integer:
      return int64_t(operand.number) < 256 && int64_t(operand.number) > -(1LL << 31)
                 ? itostr(int64_t(operand.number))
                 : "0x" + utohexstr(operand.number, /*LowerCase=*/true);
    case Operand::Kind::Float:
    case Operand::Kind::Double:
      // As bits, a literal takes no part in the precision checks.
      return "0x" + utohexstr(bitsOf(operand, type == "double" || type.ends_with("long")),
                              /*LowerCase=*/true);
    case Operand::Kind::Name:
      if (std::string variable = variableFor(operand.name); !variable.empty())
        return variable;
      if (!rules_.findInstruction(operand.name, 1))
        return fail("no rule translates '" + operand.name + "', and it declares no such register");
      return callee(*use(operand.name, 1)) + "()";
    default:
      return fail("it has an operand of a kind that its instruction does not take");
    }
  }

  const AssemblySite &site_;
  const RuleSet &rules_;
  const Target &target_;
  std::vector<StringMap<std::string>> scopes_{1};
  StringSet<> predicates_;
  unsigned registerCount_ = 0;
  PtxTranslation result_;
  std::string error_;
};

} // namespace

Expected<PtxTranslation> translatePtx(const AssemblySite &site, const RuleSet &rules,
                                      const Target &target) {
  Expected<std::vector<Statement>> statements = ptx::parse(site.text, site.operandNames);
  if (!statements)
    return statements.takeError();
  return Translator(site, rules, target).run(*statements);
}

} // namespace intrinsify
