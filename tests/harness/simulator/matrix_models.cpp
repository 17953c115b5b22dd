// The places of the elements follow the formulas of AMD's ISA guides.
#include "matrix_models.h"

#include "formats.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <stdexcept>
#include <vector>

namespace intrinsify::simulate {
namespace {

enum class Type { F64, F32, Xf32, F16, Bf16, Fp8, Bf8, I8, U8, I32 };
using enum Type;

/// `blocks` products of a `side` by `depth` matrix and a `depth` by `side` one.
struct Instruction {
  unsigned side, depth, blocks;
  Type a, b, sum;
};

struct Place {
  unsigned lane, element;
};

/// Where an instruction finds its operands. A row of A lies as a column of B does.
struct Layout {
  std::function<Place(unsigned block, unsigned line, unsigned k)> factor;
  std::function<Place(unsigned block, unsigned row, unsigned column)> sum;
  unsigned a = 0, b = 1, c = 2;
  bool clamps = false;
  /// Each group of this many blocks takes A from one of them.
  unsigned sharers = 1, donor = 0;
};

template <class T> T *at(const Wave &wave, unsigned slot, Place place) {
  return static_cast<T *>(wave.slots[place.lane][slot]) + place.element;
}

double read(const Wave &wave, unsigned operand, Place place, Type type) {
  const auto get = [&]<class T>(T) { return *at<T>(wave, operand + 1, place); };
  const bool fnuz = wave.architecture.starts_with("gfx94");
  switch (type) {
  case F64:
    return get(0.0);
  case F32:
    return get(0.0F);
  case Xf32:
    return std::bit_cast<float>(get(0U) & ~0x1fffU);
  case F16:
    return halfFormat.decode(get(uint16_t{}));
  case Bf16:
    return bfloatFormat.decode(get(uint16_t{}));
  case Fp8:
    return (fnuz ? e4m3Fnuz : e4m3).decode(get(uint8_t{}));
  case Bf8:
    return (fnuz ? e5m2Fnuz : e5m2).decode(get(uint8_t{}));
  case I8:
    return get(int8_t{});
  case U8:
    return get(uint8_t{});
  case I32:
    return get(0);
  }
  throw std::logic_error("no such type");
}

void write(const Wave &wave, Place place, Type type, double value) {
  if (type == F64)
    *at<double>(wave, 0, place) = value;
  else if (type == F32)
    *at<float>(wave, 0, place) = static_cast<float>(value);
  else if (type == I32)
    *at<uint32_t>(wave, 0, place) = static_cast<int64_t>(value);
  else
    *at<uint16_t>(wave, 0, place) = (type == F16 ? halfFormat : bfloatFormat).encode(value);
}

/// The guides do not say how partial sums round. Here they are doubles.
void multiply(const Wave &wave, const Instruction &instruction, const Layout &layout) {
  const unsigned side = instruction.side, depth = instruction.depth;
  // gfx90a takes the subnormals of a 16-bit product for zero, whatever the mode.
  const bool flushes =
      wave.architecture == "gfx90a" && (instruction.a == F16 || instruction.a == Bf16);
  const auto flushed = [&](double x, Type type) {
    return flushes && std::abs(x) < (type == F16 ? 0x1p-14 : 0x1p-126) ? std::copysign(0, x) : x;
  };
  const auto factor = [&](unsigned operand, Type type, unsigned block) {
    std::vector<double> values;
    values.reserve(size_t{side} * depth);
    for (unsigned i = 0; i < side * depth; ++i)
      values.push_back(
          flushed(read(wave, operand, layout.factor(block, i / depth, i % depth), type), type));
    return values;
  };
  for (unsigned block = 0; block < instruction.blocks; ++block) {
    const auto a = factor(layout.a, instruction.a, block - (block % layout.sharers) + layout.donor);
    const auto b = factor(layout.b, instruction.b, block);
    for (unsigned row = 0; row < side; ++row)
      for (unsigned column = 0; column < side; ++column) {
        const Place place = layout.sum(block, row, column);
        double sum = flushed(read(wave, layout.c, place, instruction.sum), instruction.sum);
        for (unsigned k = 0; k < depth; ++k)
          sum = std::fma(a[(row * depth) + k], b[(column * depth) + k], sum);
        if (layout.clamps)
          sum = std::clamp<double>(sum, INT32_MIN, INT32_MAX);
        write(wave, place, instruction.sum, flushed(sum, instruction.sum));
      }
  }
}

/// The hardware ignores EXEC here, and would read and overwrite the registers of inactive lanes.
void requireWholeWave(const Wave &wave, int size) {
  if (static_cast<int>(wave.size) != size)
    throw std::runtime_error("a matrix instruction has no model for this size of wave");
  if (std::popcount(wave.active) != size)
    throw std::runtime_error("a matrix instruction is reached with inactive lanes");
}

void mfma(const Wave &wave, const Instruction &instruction) {
  requireWholeWave(wave, 64);
  const unsigned side = instruction.side, blocks = instruction.blocks;
  const unsigned sharers = 1U << wave.operand<uint32_t>(0, 3), donor = wave.operand<uint32_t>(0, 4);
  if (sharers > blocks || donor >= sharers)
    throw std::runtime_error("an MFMA's cbsz or abid is out of range");
  if (wave.operand<uint32_t>(0, 5) != 0)
    throw std::runtime_error("the simulator has no model of MFMA's blgp");
  const unsigned run = instruction.depth * side * blocks / 64;
  // A lane holds groups of consecutive rows of the sum.
  const unsigned height = instruction.sum == F64 ? 1 : 4;
  const unsigned blocksAcross = std::max(64 * height / (side * side), 1U);
  const unsigned groupsAcross = 64 / blocksAcross / side;
  const unsigned groupsInLane = side / height / groupsAcross;
  const auto factor = [&](unsigned block, unsigned line, unsigned k) {
    return Place{line + (side * (block + (blocks * (k / run)))), k % run};
  };
  const auto sum = [&](unsigned block, unsigned row, unsigned column) {
    const unsigned group = row / height;
    const unsigned across = (group % groupsAcross) + (groupsAcross * (block % blocksAcross));
    const unsigned within = (group / groupsAcross) + (groupsInLane * (block / blocksAcross));
    return Place{column + (side * across), (row % height) + (height * within)};
  };
  multiply(wave, instruction, {.factor = factor, .sum = sum, .sharers = sharers, .donor = donor});
}

void requireCopyInUpperLanes(const Wave &wave, unsigned operand, size_t size) {
  for (unsigned lane = 0; lane < 16; ++lane)
    if (std::memcmp(wave.slots[lane][operand + 1], wave.slots[lane + 16][operand + 1], size) != 0)
      throw std::runtime_error("gfx11's WMMA needs the same A and B in lanes i and i + 16");
}

void wmma(const Wave &wave, Instruction instruction) {
  requireWholeWave(wave, 32);
  const auto flag = [&](unsigned operand) { return (wave.operand<uint8_t>(0, operand) & 1) != 0; };
  const unsigned size = instruction.a == F16 || instruction.a == Bf16 ? 2 : 1;
  Layout layout;
  if (instruction.sum == I32) {
    instruction.a = flag(0) ? I8 : U8;
    instruction.b = flag(2) ? I8 : U8;
    layout = {.a = 1, .b = 3, .c = 4, .clamps = flag(5)};
  }
  if (wave.architecture.starts_with("gfx11")) {
    requireCopyInUpperLanes(wave, layout.a, size_t{16} * size);
    requireCopyInUpperLanes(wave, layout.b, size_t{16} * size);
    // A 16-bit sum fills the half of each register that a flag selects, and may spoil the other.
    const unsigned stride = instruction.sum == instruction.a ? 2 : 1;
    const unsigned half = stride == 2 && flag(3);
    for (unsigned lane = 0; lane < 32; ++lane)
      std::memset(wave.slots[lane][0], 0xff, wave.resultSize);
    layout.factor = [](unsigned, unsigned line, unsigned k) { return Place{line, k}; };
    layout.sum = [=](unsigned, unsigned row, unsigned column) {
      return Place{column + (16 * (row % 2)), (row / 2 * stride) + half};
    };
  } else {
    // The two halves of the wave take turns, with 64 bits each.
    layout.factor = [run = 8 / size](unsigned, unsigned line, unsigned k) {
      return Place{line + (16 * (k / run % 2)), (k % run) + (k / run / 2 * run)};
    };
    layout.sum = [](unsigned, unsigned row, unsigned column) {
      return Place{column + (16 * (row / 8)), row % 8};
    };
  }
  multiply(wave, instruction, layout);
}

} // namespace

std::map<std::string, WaveModel, std::less<>> matrixModels() {
  std::map<std::string, Instruction> instructions = {
      {"mfma.f64.16x16x4f64", {16, 4, 1, F64, F64, F64}},
      {"mfma.f32.16x16x4f32", {16, 4, 1, F32, F32, F32}},
      {"mfma.f32.16x16x8.xf32", {16, 8, 1, Xf32, Xf32, F32}},
      {"mfma.f32.4x4x1f32", {4, 1, 16, F32, F32, F32}},
      {"mfma.f32.4x4x4bf16.1k", {4, 4, 16, Bf16, Bf16, F32}},
      {"mfma.i32.4x4x4i8", {4, 4, 16, I8, I8, I32}},
      {"mfma.f32.4x4x4f16", {4, 4, 16, F16, F16, F32}},
      {"mfma.f32.16x16x4f16", {16, 4, 4, F16, F16, F32}},
      {"mfma.f32.16x16x16f16", {16, 16, 1, F16, F16, F32}},
      {"mfma.f32.16x16x32.f16", {16, 32, 1, F16, F16, F32}},
      {"mfma.f32.32x32x8f16", {32, 8, 1, F16, F16, F32}},
      {"mfma.f32.16x16x16bf16.1k", {16, 16, 1, Bf16, Bf16, F32}},
      {"mfma.f32.16x16x32.bf16", {16, 32, 1, Bf16, Bf16, F32}},
      {"mfma.i32.16x16x16i8", {16, 16, 1, I8, I8, I32}},
      {"mfma.i32.16x16x32.i8", {16, 32, 1, I8, I8, I32}},
      {"wmma.f32.16x16x16.f16", {16, 16, 1, F16, F16, F32}},
      {"wmma.f16.16x16x16.f16", {16, 16, 1, F16, F16, F16}},
      {"wmma.f32.16x16x16.bf16", {16, 16, 1, Bf16, Bf16, F32}},
      {"wmma.i32.16x16x16.iu8", {16, 16, 1, I8, I8, I32}},
  };
  const std::map<std::string, Type> bytes = {{".fp8", Fp8}, {".bf8", Bf8}};
  for (const auto &[first, a] : bytes)
    for (const auto &[second, b] : bytes) {
      const std::string types = first + second;
      instructions["mfma.f32.16x16x32" + types] = {16, 32, 1, a, b, F32};
      instructions["wmma.f32.16x16x16" + types] = {16, 16, 1, a, b, F32};
    }
  std::map<std::string, WaveModel, std::less<>> models;
  for (const auto &[name, instruction] : instructions)
    models["llvm.amdgcn." + name] = {[instruction, isMfma = name[0] == 'm'](const Wave &wave) {
      isMfma ? mfma(wave, instruction) : wmma(wave, instruction);
    }};
  return models;
}

} // namespace intrinsify::simulate
