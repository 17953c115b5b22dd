#include "lower/ptx_translation.h"

#include "ir/ptx.h"
#include "lower/spellings.h"
#include "rules/instruction.h"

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

/// The number of elements that a modifier such as `.v4` asks for, or 0.
unsigned vectorLength(const Instruction &instruction) {
  unsigned length = 0;
  for (StringRef modifier : instruction.modifiers())
    if (modifier.consume_front(".v") && !modifier.getAsInteger(10, length))
      return length;
  return 0;
}

bool hasSignedElements(const Instruction &instruction) {
  return vectorLength(instruction) != 0 &&
         (instruction.has(".s8") || instruction.has(".s16") || instruction.has(".s32"));
}

bool isLoadOrStore(const Statement &statement) {
  return statement.kind == Statement::Kind::Instruction &&
         is_contained({"ld", "st"}, Instruction(statement.opcode).name());
}

/// Names a modifier that no rule for this instruction takes, if the instruction has rules.
std::string unknownModifier(const Instruction &instruction, const RuleSet &rules) {
  std::vector<std::string> known;
  for (const Rule &rule : rules.rules())
    if (std::vector<std::string> own = instruction.modifiersIn(rule.ptx); !own.empty()) {
      if (hasWildcard(rule.ptx))
        return "";
      append_range(known, own);
      append_range(known, rule.ptxHints);
    }
  for (StringRef modifier : instruction.modifiers())
    if (!known.empty() && modifier.starts_with('.') && !is_contained(known, modifier))
      return std::format(", since none for '{}' takes '{}'", instruction.name().str(),
                         modifier.str());
  return "";
}

class Translator {
public:
  Translator(const AssemblySite &site, const RuleSet &rules, const Target &target)
      : site_(site), rules_(rules), target_(target) {}

  Expected<PtxTranslation> run(ArrayRef<Statement> statements) {
    size_t instructions = count_if(statements, [](const Statement &each) {
      return each.kind == Statement::Kind::Instruction;
    });
    // Between two instructions an output is a register: memory does not show it yet, nor does
    // another output. An input is always a copy, since an output may be the same variable.
    bool copiesOutputs = instructions > 1;
    // A statement with no instruction is there only to be a barrier.
    bool keepsOrder =
        site_.ordersMemory && (instructions == 0 || any_of(statements, isLoadOrStore));
    SmallVector<std::string> parameters;
    std::string body;
    std::string ending;
    for (size_t index = 0; index < site_.operandNames.size(); ++index) {
      if (index < site_.outputs && copiesOutputs) {
        parameters.push_back(std::format("auto &_out{}", index));
        body += std::format("auto _{0} = _out{0}; ", index);
        ending += std::format("_out{0} = _{0}; ", index);
      } else {
        parameters.push_back((index < site_.outputs ? "auto &_" : "auto _") + utostr(index));
      }
      if (size_t output = registerOf(index); output != index)
        body += std::format("intrinsify_write(_{}, _{}); ", index, output);
    }
    StringRef barrier = keepsOrder ? "intrinsify_keep_order(); " : "";
    body += barrier;
    for (const Statement &statement : statements)
      body += translate(statement) + " ";
    body += barrier.str() + ending;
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

  StringRef constraintOf(size_t operand) const {
    return operand < site_.constraints.size() ? StringRef(site_.constraints[operand]) : "";
  }

  /// An input with a constraint such as "0" or "[sum]" is the first value of that output.
  size_t registerOf(size_t operand) const {
    StringRef constraint = constraintOf(operand);
    size_t output = operand;
    if (constraint.consume_front("[") && constraint.consume_back("]"))
      output = find(site_.operandNames, constraint) - site_.operandNames.begin();
    else
      to_integer(constraint, output, 10);
    return output < site_.outputs ? output : operand;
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
      fail("no rule translates '" + opcode + "'" + unknownModifier(Instruction(opcode), rules_));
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
    instruction_ = Instruction(statement.opcode);
    auto hasLength = [&](const Operand &each) {
      return each.kind == Operand::Kind::Vector && each.parts.size() == vectorLength(instruction_);
    };
    if (vectorLength(instruction_) != 0 && none_of(operands, hasLength))
      return fail("'" + statement.opcode + "' needs a list of " +
                  Twine(vectorLength(instruction_)) + " registers");
    std::vector<std::string> arguments;
    for (auto [operand, parameter] :
         zip(operands.take_back(rule->parameters.size()), rule->parameters))
      arguments.push_back(read(operand, parameter.type));
    std::string call = callee(*rule) + "(" + join(arguments, ", ") + ")";
    if (rule->result == "void")
      return call;
    ArrayRef<Operand> results = partsOf(operands.front());
    auto destinations = map_range(results, [&](const Operand &each) { return destination(each); });
    return (hasSignedElements(instruction_) ? "intrinsify_write_signed(" : "intrinsify_write(") +
           call + ", " + join(to_vector(destinations), ", ") + ")";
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

  /// As bits, a literal takes no part in the precision checks.
  std::string realLiteral(const Operand &literal, StringRef type) {
    auto goesTo = [&](StringRef real, StringRef modifier) {
      return type == "float" || type == "double" ? type == real : instruction_.has(modifier);
    };
    uint64_t bits = literal.number;
    if (literal.kind == Operand::Kind::Double && goesTo("float", ".f32"))
      bits = bit_cast<uint32_t>(float(bit_cast<double>(bits)));
    else if (literal.kind == Operand::Kind::Float && goesTo("double", ".f64"))
      return fail("ptxas does not convert its 0f literal to a double; write it with 0d");
    return "0x" + utohexstr(bits, /*LowerCase=*/true);
  }

  std::string value(const Operand &operand, StringRef type) {
    switch (operand.kind) {
    case Operand::Kind::Argument:
      if (is_contained({"n", "i"}, constraintOf(operand.number)))
        return std::format("intrinsify_immediate(_{})", operand.number);
      return "_" + utostr(registerOf(operand.number));
    case Operand::Kind::Integer:
      return int64_t(operand.number) < 256 && int64_t(operand.number) > -(1LL << 31)
                 ? itostr(int64_t(operand.number))
                 : "0x" + utohexstr(operand.number, /*LowerCase=*/true);
    case Operand::Kind::Float:
    case Operand::Kind::Double:
      return realLiteral(operand, type);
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
  Instruction instruction_{""}; ///< The one whose operands are being read.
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
