#pragma once

#include "analysis/kernel.h"

#include <map>

namespace intrinsify {

/// How many neighbouring threads of a block are sure to share a value, from the most to the fewest.
enum class Spread : uint8_t { Block, Wave, Warp, Lane };

inline constexpr uint32_t lanesInWave = 64;
inline constexpr uint32_t mostThreads = 1024;
using ThreadSet = std::bitset<mostThreads>;

/// The smaller of a warp and a wave in which one of the threads `first` and another of `second`
/// are `related`.
std::optional<int64_t> closestPair(const ThreadSet &first, const ThreadSet &second,
                                   llvm::function_ref<bool(uint32_t, uint32_t)> related);

/// An integer or an address in each thread of a block: a known number, plus multiples of unknowns
/// that all its threads share.
struct ThreadValue {
  std::vector<int64_t> numbers; ///< By thread. One stands for all.
  /// An unknown is a step, a variable's address or a library's name, under a number of its own.
  std::map<uint32_t, int64_t> unknowns;

  int64_t operator[](uint32_t thread) const { return numbers[numbers.size() == 1 ? 0 : thread]; }
  std::optional<int64_t> constant() const {
    return numbers.size() == 1 && unknowns.empty() ? std::optional(numbers.front()) : std::nullopt;
  }
  Spread spread() const;
};

/// Works out what each thread computes from its place in a block of one shape.
class ThreadValues {
public:
  /// `spreads` says which steps a block shares.
  ThreadValues(const Kernel &kernel, BlockShape shape, llvm::ArrayRef<Spread> spreads)
      : kernel_(kernel), shape_(shape), spreads_(spreads) {}

  /// Which rounds of the loops a value is wanted for. With none it holds for all rounds.
  struct Round {
    uint32_t secondOf = none; ///< This loop is in its second round, and all others in their first.
    auto operator<=>(const Round &) const = default;
  };

  /// Null where it is not known.
  const ThreadValue *of(uint32_t step, std::optional<Round> round = std::nullopt);
  /// The threads that may run a block. Where a condition picks one of several equal groups, as
  /// `index == 0` does, the first stands for it.
  const ThreadSet &threadsIn(uint32_t block, std::optional<Round> round = std::nullopt);

  uint32_t threads() const { return shape_.threads(); }

private:
  std::optional<ThreadValue> compute(uint32_t step, std::optional<Round> round);
  std::optional<ThreadValue> ofLibrary(uint32_t step) const;
  std::optional<ThreadValue> ofOperator(const Step &step, std::optional<Round> round);
  ThreadValue unknownFor(uint32_t step, std::optional<Round> round);
  ThreadSet taking(uint32_t block, bool outcome, std::optional<Round> round);

  const Kernel &kernel_;
  BlockShape shape_;
  llvm::ArrayRef<Spread> spreads_;
  std::map<std::pair<uint32_t, std::optional<Round>>, std::optional<ThreadValue>> values_;
  std::map<std::optional<Round>, std::vector<ThreadSet>> threadSets_;
  std::map<std::string, uint32_t> unknowns_;
  size_t numbersKept_ = 0;
};

} // namespace intrinsify
