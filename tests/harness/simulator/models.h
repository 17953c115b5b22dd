// Host functions that stand for what one lane executes.
#pragma once

#include <bit>
#include <cstdint>
#include <map>
#include <string>
#include <type_traits>

namespace intrinsify::simulate {

/// Operands and results travel as the bits of a `uint64_t`, so that one convention serves all
/// types.
class Model {
public:
  /// From a lambda that captures nothing, and whose types have the sizes of those in the IR.
  template <class Lambda> Model(Lambda) : Model(Lambda(), &Lambda::operator()) {}

  uintptr_t address;
  unsigned operandCount;

private:
  template <class T>
  using Bits =
      std::conditional_t<sizeof(T) == 8, uint64_t,
                         std::conditional_t<sizeof(T) == 4, uint32_t,
                                            std::conditional_t<sizeof(T) == 2, uint16_t, uint8_t>>>;
  template <class> using Word = uint64_t;

  template <class Lambda, class Result, class... Operands>
  static uint64_t call(Word<Operands>... words) {
    return std::bit_cast<Bits<Result>>(
        Lambda()(std::bit_cast<Operands>(static_cast<Bits<Operands>>(words))...));
  }

  template <class Lambda, class Result, class... Operands>
  Model(Lambda, Result (Lambda::*)(Operands...) const)
      : address(reinterpret_cast<uintptr_t>(&call<Lambda, Result, Operands...>)),
        operandCount(sizeof...(Operands)) {}
};

/// A key is the name of an intrinsic or an instruction, without `llvm.`. Where the model holds
/// for one floating type only, that type follows: `amdgcn.rcp.f32`.
using Models = std::map<std::string, Model, std::less<>>;

const Models &floatModels();
/// Also those that tell a lane where it is.
const Models &integerModels();

} // namespace intrinsify::simulate
