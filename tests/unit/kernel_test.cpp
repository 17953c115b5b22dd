#include "analysis/reach.h"
#include "analysis/uniformity.h"
#include "catch.h"

#include <random>

using namespace intrinsify;
using Kind = Step::Kind;

namespace {

const RuleSet &rules() {
  static const RuleSet builtIn = RuleSet::builtIn();
  return builtIn;
}

/// A program of one function, which has the local variable 0.
struct Builder {
  explicit Builder(const std::vector<Block> &blocks = {{}}) {
    program.variables = {{Variable::Storage::Local, 0, 4}};
    program.functions = {{.blocks = blocks, .exit = uint32_t(blocks.size() - 1), .isKernel = true}};
  }

  uint32_t add(Step step) {
    step.block = block;
    program.functions[0].steps.push_back(std::move(step));
    return program.functions[0].steps.size() - 1;
  }
  uint32_t named(const char *name) { return add({Kind::Library, {}, 0, name}); }
  uint32_t apply(uint32_t left, const char *symbol, int64_t right) {
    return add({Kind::Operator, {left, add({Kind::Constant, {}, right})}, 0, symbol});
  }
  void store(uint32_t value) { add({Kind::Store, {add({Kind::Variable}), value}, 4}); }
  uint32_t load() { return add({Kind::Load, {add({Kind::Variable})}, 4}); }
  void branchOn(uint32_t condition) { program.functions[0].blocks[block].condition = condition; }

  /// Of the last step.
  Spread spread(BlockShape shape = {256}) {
    uint32_t use = add({Kind::Opaque, {uint32_t(program.functions[0].steps.size() - 1)}});
    Kernel kernel(program, 0, rules());
    return Uniformity(kernel, shape).at(use, block);
  }

  Program program;
  uint32_t block = 0;
};

} // namespace

TEST_CASE("Dominators and meeting points are on every path") {
  std::mt19937 random(GENERATE(range(0, 200)));
  constexpr uint32_t count = 9;
  std::vector<Block> blocks(count);
  for (uint32_t block = 0; block + 1 < count; ++block)
    blocks[block].successors = {block + 1 + uint32_t(random() % (count - block - 1)),
                                uint32_t(1 + random() % (count - 1))};
  ControlFlow flow(blocks, count - 1);
  auto leadsAround = [&](uint32_t from, uint32_t to, uint32_t avoided) {
    return from != avoided &&
           flow.reach(from, [&](uint32_t, uint32_t next) { return next != avoided; }).contains(to);
  };
  for (uint32_t block : flow.order()) {
    for (uint32_t other : flow.order())
      CHECK((flow.commonDominator(block, other) == other) == !leadsAround(0, block, other));
    CHECK_FALSE(leadsAround(block, count - 1, flow.meetingPoint(block)));
    if (uint32_t loop = flow.loopOf(block); loop != none)
      CHECK((leadsAround(block, loop, none) && !leadsAround(0, block, loop)));
  }
}

TEST_CASE("A kernel reaches what it calls, once") {
  auto calling = [](const std::vector<int64_t> &callees) {
    Graph graph = {.steps = {{Kind::Variable}}, .blocks = {{}}, .isExported = true};
    for (int64_t callee : callees)
      graph.steps.push_back({Kind::Call, {}, callee});
    return graph;
  };
  Program program = {{calling({1, 2}), calling({2}), calling({1}), calling({})},
                     {{Variable::Storage::Shared, 0, 100}}};
  CHECK(reachedFunctions(program, 0) == std::vector<uint32_t>{0, 1, 2});
  CHECK(entryPoints(program) == std::vector<uint32_t>{0, 3});
  CHECK(staticSharedBytes(program, 0) == 100);
  Kernel kernel(program, 0, rules());
  CHECK(kernel.select([&](uint32_t step) { return kernel[step].kind == Kind::Call; }).size() == 2);
}

TEST_CASE("A thread's index is the same in a warp or a wave once it is divided") {
  auto spreadOf = [](const char *name, const char *symbol, int64_t right,
                     BlockShape shape = {256}) {
    Builder builder;
    builder.apply(builder.named(name), symbol, right);
    return builder.spread(shape);
  };
  CHECK(spreadOf("threadIdx.x", "%", 32) == Spread::Lane);
  CHECK(spreadOf("threadIdx.x", "<", 40) == Spread::Lane);
  CHECK(spreadOf("threadIdx.x", "/", 32) == Spread::Warp);
  CHECK(spreadOf("threadIdx.x", ">>", 6) == Spread::Wave);
  CHECK(spreadOf("threadIdx.x", "<", 256) == Spread::Block);
  CHECK(spreadOf("blockIdx.x", "%", 3) == Spread::Block);
  CHECK(spreadOf("threadIdx.y", "==", 0, {32, 4}) == Spread::Warp);
  CHECK(spreadOf("threadIdx.y", "==", 0, {16, 4}) == Spread::Lane);
}

TEST_CASE("A variable differs as the branch that set it does") {
  auto [limit, expected] =
      GENERATE(table<int, Spread>({{5, Spread::Lane}, {32, Spread::Warp}, {128, Spread::Wave}}));
  Builder builder({{{1, 2}}, {{2}}, {}});
  builder.store(builder.add({Kind::Constant, {}, 0}));
  builder.branchOn(builder.apply(builder.named("threadIdx.x"), "<", limit));
  builder.block = 1;
  builder.store(builder.add({Kind::Constant, {}, 1}));
  builder.block = 2;
  builder.load();
  CHECK(builder.spread() == expected);
}

TEST_CASE(
    "A counter is the same inside a loop, and differs once threads have left at different times") {
  auto [block, expected] =
      GENERATE(table<uint32_t, Spread>({{2, Spread::Block}, {3, Spread::Lane}}));
  Builder builder({{{1}}, {{2, 3}}, {{1}}, {}});
  builder.store(builder.add({Kind::Constant, {}, 0}));
  builder.block = 1;
  builder.branchOn(
      builder.add({Kind::Operator, {builder.load(), builder.named("threadIdx.x")}, 0, "<"}));
  builder.block = 2;
  builder.store(builder.apply(builder.load(), "+", 1));
  builder.block = block;
  builder.load();
  CHECK(builder.spread() == expected);
}
