#pragma once

#include "llvm/ADT/ArrayRef.h"
#include "llvm/Support/Error.h"

#include <optional>
#include <vector>

// The syntax of inline PTX. What the instructions mean is in the rule tables.
namespace intrinsify::ptx {

struct Operand {
  enum class Kind : uint8_t {
    Argument, ///< `%0` or `%[name]`: the asm statement's operand `number`.
    Name,     ///< A register that the text declares, a special one such as `%laneid`, or `_`.
    Integer,  ///< `number`, in two's complement.
    Float,    ///< `0f3F800000`: `number` holds its bits.
    Double,   ///< Any other real number, likewise.
    Vector,   ///< `{a, b}`
    Pair,     ///< `a|p`
    Address   ///< `[a]` or `[a+b]`
  };
  Kind kind = Kind::Name;
  bool isNegated = false; ///< By `!`.
  uint64_t number = 0;
  std::string name;
  std::vector<Operand> parts;
};

struct Statement {
  enum class Kind : uint8_t { Open, Close, Declaration, Instruction };
  Kind kind = Kind::Instruction;
  std::optional<Operand> guard;
  /// With its modifiers. Of a declaration, the type: `b32`.
  std::string opcode;
  /// Of a declaration, each register that it makes.
  std::vector<Operand> operands;
};

/// `arguments` has the name of each operand of the asm statement, or nothing for one with none.
llvm::Expected<std::vector<Statement>> parse(llvm::StringRef text,
                                             llvm::ArrayRef<std::string> arguments);

/// Drops the white space and the comments that open `text`.
llvm::StringRef skipSpace(llvm::StringRef text);

enum class Vendor : uint8_t { Nvidia, Amd, Unknown };

/// Whose assembly an asm statement holds, by its first instruction.
Vendor vendorOf(llvm::StringRef text);

} // namespace intrinsify::ptx
