#include "analysis/thread_values.h"

#include "ir/integer_operators.h"

using namespace llvm;

namespace intrinsify {
namespace {

using Kind = Step::Kind;

ThreadValue tabulate(uint32_t threads, auto numberOf) {
  ThreadValue value;
  value.numbers.reserve(threads);
  for (uint32_t thread = 0; thread < threads; ++thread)
    value.numbers.push_back(numberOf(thread));
  if (all_equal(value.numbers))
    value.numbers = {value.numbers.front()};
  return value;
}

/// Leaves out the unknowns.
ThreadValue combined(StringRef symbol, const ThreadValue &left, const ThreadValue &right) {
  IntegerOperator apply = integerOperator(symbol);
  return tabulate(std::max(left.numbers.size(), right.numbers.size()),
                  [&](uint32_t thread) { return apply(left[thread], right[thread]); });
}

ThreadValue sum(StringRef symbol, const ThreadValue &left, const ThreadValue &right) {
  ThreadValue result = combined(symbol, left, right);
  result.unknowns = left.unknowns;
  for (auto [unknown, factor] : right.unknowns)
    result.unknowns[unknown] = *foldOperator(symbol, result.unknowns[unknown], factor);
  std::erase_if(result.unknowns, [](auto each) { return each.second == 0; });
  return result;
}

/// An operator with a constant on its right, where it can be applied to each term.
std::optional<ThreadValue> termwise(StringRef symbol, const ThreadValue &left, int64_t right) {
  if (symbol == "<<" || symbol == ">>")
    return termwise(symbol == "<<" ? "*" : "/", left, *foldOperator("<<", 1, right));
  if (symbol == "&" && right > 0 && isPowerOf2_64(uint64_t(right) + 1))
    return termwise("%", left, *foldOperator("+", right, 1));
  bool divides = right > 0 &&
                 all_of(left.unknowns, [&](auto each) { return each.second % right == 0; }) &&
                 all_of(left.numbers, [](int64_t each) { return each >= 0; });
  if (symbol != "*" && (!divides || (symbol != "/" && symbol != "%")))
    return std::nullopt;
  ThreadValue result = combined(symbol, left, {{right}});
  for (auto [unknown, factor] : left.unknowns)
    if (int64_t scaled = *foldOperator(symbol, factor, right))
      result.unknowns[unknown] = scaled;
  return result;
}

} // namespace

std::optional<int64_t> closestPair(const ThreadSet &first, const ThreadSet &second,
                                   function_ref<bool(uint32_t, uint32_t)> related) {
  for (uint32_t size : {uint32_t(lanesInWarp), lanesInWave})
    for (uint32_t one = 0; one < mostThreads; ++one)
      for (uint32_t other = one / size * size; first[one] && other < (one / size + 1) * size;
           ++other)
        if (other != one && second[other] && related(one, other))
          return size;
  return std::nullopt;
}

Spread ThreadValue::spread() const {
  Spread spread = Spread::Block;
  for (size_t thread = 1; thread < numbers.size(); ++thread)
    if (numbers[thread] != numbers[thread - 1])
      spread = std::max(spread, thread % lanesInWave == 0   ? Spread::Wave
                                : thread % lanesInWarp == 0 ? Spread::Warp
                                                            : Spread::Lane);
  return spread;
}

const ThreadValue *ThreadValues::of(uint32_t step, std::optional<Round> round) {
  constexpr size_t mostNumbers = 8 << 20;
  auto [entry, isNew] = values_.try_emplace({step, round});
  std::optional<ThreadValue> &value = entry->second;
  if (isNew && numbersKept_ < mostNumbers)
    value = compute(step, round);
  if (isNew && !value && spreads_[step] == Spread::Block)
    value = unknownFor(step, round);
  numbersKept_ += isNew && value ? value->numbers.size() : 0;
  return value ? &*value : nullptr;
}

ThreadValue ThreadValues::unknownFor(uint32_t index, std::optional<Round> round) {
  // Steps that do the same to the same values are one unknown.
  const Step &step = kernel_[index];
  std::string key = std::format("{} {} {}", std::to_underlying(step.kind), step.number, step.name);
  bool isPure =
      is_contained({Kind::Variable, Kind::Parameter, Kind::Operator, Kind::Extract}, step.kind) ||
      (step.kind == Kind::Library && step.operands.empty());
  for (uint32_t operand : isPure ? ArrayRef(step.operands) : ArrayRef<uint32_t>()) {
    const ThreadValue *value = of(operand, round);
    isPure &= value != nullptr;
    if (value)
      key += std::format(" {}{}", value->numbers.front(), value->unknowns);
  }
  if (!isPure) {
    bool isLater =
        round && round->secondOf != none && kernel_.flow().isIn(step.block, round->secondOf);
    key = std::format("step {} {}", index, isLater);
  }
  return {{0}, {{unknowns_.try_emplace(key, unknowns_.size()).first->second, 1}}};
}

std::optional<ThreadValue> ThreadValues::compute(uint32_t index, std::optional<Round> round) {
  const Step &step = kernel_[index];
  const ControlFlow &flow = kernel_.flow();
  if (step.kind == Kind::Constant)
    return ThreadValue{{step.number}};
  if (step.kind == Kind::Library)
    return ofLibrary(index);
  if (step.kind == Kind::Operator || step.kind == Kind::Offset)
    return ofOperator(step, round);
  if (step.kind != Kind::Phi || !round || flow.loopOf(step.block) != step.block)
    return std::nullopt;
  bool isSecond = round->secondOf == step.block;
  SmallVector<uint32_t, 2> sources;
  for (auto [from, operand] : zip(flow.predecessors(step.block), step.operands))
    if (flow.goesBack(from, step.block) == isSecond)
      sources.push_back(operand);
  const ThreadValue *value =
      all_equal(sources) ? of(sources.front(), isSecond ? Round() : round) : nullptr;
  return value ? std::optional(*value) : std::nullopt;
}

std::optional<ThreadValue> ThreadValues::ofLibrary(uint32_t step) const {
  auto [x, y, z] = shape_;
  struct Coordinate {
    Role role;
    uint32_t stride;
    uint32_t size;
  };
  for (auto [role, stride, size] : {Coordinate{Role::ThreadX, 1, x},
                                    {Role::ThreadY, x, y},
                                    {Role::ThreadZ, x * y, z},
                                    {Role::ThreadRank, 1, threads()},
                                    {Role::Lane, 1, lanesInWarp}})
    if (kernel_.plays(step, role))
      return tabulate(threads(), [=](uint32_t thread) { return thread / stride % size; });
  for (auto [role, size] :
       {std::pair(Role::BlockSizeX, x), {Role::BlockSizeY, y}, {Role::BlockSizeZ, z}})
    if (kernel_.plays(step, role))
      return ThreadValue{{size}};
  return std::nullopt;
}

std::optional<ThreadValue> ThreadValues::ofOperator(const Step &step, std::optional<Round> round) {
  std::vector<const ThreadValue *> operands;
  for (uint32_t operand : step.operands)
    if (!operands.emplace_back(of(operand, round)))
      return std::nullopt;
  StringRef symbol = step.kind == Kind::Offset ? "+" : StringRef(step.name);
  bool isKnown = all_of(operands, [](const ThreadValue *each) { return each->unknowns.empty(); });
  const ThreadValue &left = *operands.front();
  const ThreadValue &right = *operands.back();
  if (operands.size() == 3)
    return isKnown
               ? std::optional(tabulate(threads(),
                                        [&](uint32_t thread) {
                                          return (left[thread] != 0 ? *operands[1] : right)[thread];
                                        }))
               : std::nullopt;
  if (symbol == "+" || symbol == "-")
    return sum(symbol, left, right);
  if (isKnown && integerOperator(symbol))
    return combined(symbol, left, right);
  if (left.constant() && symbol == "*")
    return termwise(symbol, right, *left.constant());
  return right.constant() ? termwise(symbol, left, *right.constant()) : std::nullopt;
}

ThreadSet ThreadValues::taking(uint32_t block, bool outcome, std::optional<Round> round) {
  auto where = [&](auto holds) {
    ThreadSet set;
    for (uint32_t thread = 0; thread < threads(); ++thread)
      set[thread] = holds(thread);
    return set;
  };
  uint32_t condition = kernel_.block(block).condition;
  if (const ThreadValue *value = of(condition, round); value && value->unknowns.empty())
    return where([&](uint32_t thread) { return ((*value)[thread] != 0) == outcome; });
  const Step &test = kernel_[condition];
  if (test.kind == Kind::Operator && test.name == (outcome ? "==" : "!="))
    if (const ThreadValue *left = of(test.operands[0], round), *right = of(test.operands[1], round);
        left && right) {
      ThreadValue difference = combined("-", *left, *right);
      return where([&](uint32_t thread) { return difference[thread] == difference[0]; });
    }
  return ThreadSet().set();
}

const ThreadSet &ThreadValues::threadsIn(uint32_t wanted, std::optional<Round> round) {
  auto [entry, isNew] = threadSets_.try_emplace(round, kernel_.blockCount());
  std::vector<ThreadSet> &sets = entry->second;
  if (!isNew)
    return sets[wanted];
  const ControlFlow &flow = kernel_.flow();
  sets.front() = ThreadSet().set() >> (mostThreads - threads());
  for (uint32_t from : flow.order()) {
    const Block &block = kernel_.block(from);
    for (auto [position, to] : enumerate(block.successors)) {
      // The threads that stay in a loop leave it later.
      bool isTest =
          block.successors.size() == 2 && !block.isSwitch && flow.isIn(to, flow.loopOf(from));
      if (!flow.goesBack(from, to))
        sets[to] |= isTest ? sets[from] & taking(from, position == 0, round) : sets[from];
    }
  }
  return sets[wanted];
}

} // namespace intrinsify
