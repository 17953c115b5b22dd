#pragma once

#include "support/span.h"

#include "llvm/ADT/SmallVector.h"

#include <array>
#include <optional>
#include <string>
#include <vector>

namespace intrinsify {

/// Stands where there is no step, block, variable or function.
inline constexpr uint32_t none = ~0U;

/// One thing that a function does. Its value is known by its index.
struct Step {
  enum class Kind : uint8_t {
    Opaque,    ///< Some function of its operands.
    Constant,  ///< The integer `number`.
    Parameter, ///< The argument `number`. An object comes first, and a reference is an address.
    Variable,  ///< The address of variable `number`.
    Offset,    ///< An address, moved by its second operand in bytes.
    Load,      ///< `number` bytes from an address.
    Store,     ///< Its second operand, of `number` bytes, to an address.
    Operator,  ///< C's operator `name`, on integers.
    Call,      ///< Of the user's function `number`.
    Library,   ///< The vendor's function, variable or PTX instruction `name`.
    // The analyses add the rest.
    Copy,
    Phi,     ///< One operand for each predecessor of its block.
    Extract, ///< The part of an aggregate at byte `number`, or anywhere if that is -1.
    Insert   ///< Likewise, the aggregate with its second operand as that part.
  };
  Kind kind = Kind::Opaque;
  llvm::SmallVector<uint32_t, 2> operands;
  int64_t number = 0;
  std::string name;
  bool isVolatile = false;
  bool isFragmentElement = false; ///< Of a load or a store.
  std::optional<Span> place;      ///< Of a call, and of an access that is not to a plain variable.
  bool mayWrap = false; ///< `place` is all of the access, and a call may be put before it.
  uint32_t block = 0;
};

struct Block {
  /// Of a condition, the one for true comes first. A block that traps has none.
  llvm::SmallVector<uint32_t, 2> successors;
  uint32_t condition = none;
  bool isSwitch = false;
  std::optional<Span> place; ///< Of the statement that branches.
};

struct Variable {
  enum class Storage : uint8_t { Local, Shared, Global };
  Storage storage = Storage::Local;
  uint32_t function = none; ///< That a local belongs to. A lambda may use another's.
  int64_t bytes = 0;        ///< 0 where that is not known.
};

/// A device function of the user's, in one instantiation.
struct Graph {
  /// A block's own are in the order in which they run.
  std::vector<Step> steps;
  std::vector<Block> blocks; ///< The entry is first.
  uint32_t exit = 0;
  uint32_t result = none; ///< The variable that `return` stores to.
  bool isKernel = false;
  bool isExported = false; ///< Another file may call it.
};

/// The threads of a block, along x, y and z.
struct BlockShape {
  uint32_t x = 1;
  uint32_t y = 1;
  uint32_t z = 1;

  uint32_t threads() const { return x * y * z; }
  auto operator<=>(const BlockShape &) const = default;
};

/// A launch of a kernel, or a request to let its launches have more shared memory.
struct Launch {
  uint32_t kernel = none;
  bool isRequest = false;
  std::optional<BlockShape> shape;
  std::optional<int64_t> sharedBytes; ///< Beyond those of its variables.
  Span place;
};

/// The device code of a unit as whole functions. Only a port needs it.
struct Program {
  std::vector<Graph> functions;
  std::vector<Variable> variables;
  std::vector<Launch> launches;
};

} // namespace intrinsify
