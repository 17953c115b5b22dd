// Integer instructions as AMD's ISA guides define them, and a lane's place in the grid.
#include "grid.h"
#include "models.h"

#include <algorithm>
#include <cstdlib>
#include <limits>

namespace intrinsify::simulate {
namespace {

template <class T> using Packed = std::array<T, 4 / sizeof(T)>;
using Bytes = Packed<uint8_t>;

uint64_t join(uint32_t high, uint32_t low) { return (uint64_t{high} << 32) | low; }

uint8_t selectByte(uint64_t bytes, unsigned selector) {
  if (selector < 8)
    return bytes >> (8 * selector);
  if (selector < 12) // The sign of a 16-bit word, spread over the byte.
    return (bytes >> ((16 * (selector - 8)) + 15)) & 1 ? 0xff : 0;
  return selector == 12 ? 0 : 0xff;
}

template <class T> T extractField(T value, uint32_t offset, uint32_t width) {
  if (width % 32 == 0)
    return 0;
  const unsigned unused = 32 - (width % 32);
  return static_cast<T>(static_cast<uint32_t>(value >> (offset % 32)) << unused) >> unused;
}

template <class Sum> Sum wrapOrClamp(int64_t sum, bool clamp) {
  using Limits = std::numeric_limits<Sum>;
  return static_cast<Sum>(clamp ? std::clamp<int64_t>(sum, Limits::min(), Limits::max()) : sum);
}

template <class T, class Sum>
constexpr auto dot = [](Packed<T> a, Packed<T> b, Sum start, bool clamp) {
  int64_t sum = start;
  for (size_t i = 0; i < a.size(); ++i)
    sum += int64_t{a[i]} * b[i];
  return wrapOrClamp<Sum>(sum, clamp);
};

constexpr auto mixedDot = [](bool signedA, Bytes a, bool signedB, Bytes b, int32_t start,
                             bool clamp) {
  const auto widen = [](bool isSigned, int64_t x) { return isSigned && x > 127 ? x - 256 : x; };
  int64_t sum = start;
  for (size_t i = 0; i < a.size(); ++i)
    sum += widen(signedA, a[i]) * widen(signedB, b[i]);
  return wrapOrClamp<int32_t>(sum, clamp);
};

template <class T, unsigned shift = 0>
constexpr auto sumOfDifferences = [](Packed<T> a, Packed<T> b, uint32_t sum) {
  for (size_t i = 0; i < a.size(); ++i)
    sum += static_cast<uint32_t>(std::abs(a[i] - b[i])) << shift;
  return sum;
};

template <class From, class To>
constexpr auto packClamped = [](From low, From high) {
  return Packed<To>{wrapOrClamp<To>(low, true), wrapOrClamp<To>(high, true)};
};

uint32_t countBelowLane(uint64_t mask) {
  const Lane &lane = runningLane();
  return std::popcount(mask & ((uint64_t{1} << (lane.thread % lane.launch->kernel.waveSize)) - 1));
}

/// The start of the hidden kernel arguments, from code object version 5 on.
const void *implicitArguments() {
  thread_local struct {
    std::array<uint32_t, 3> blocks;
    std::array<uint16_t, 3> blockSize;
    std::array<std::byte, 238> rest;
  } arguments{};
  const Shape &shape = runningLane().launch->shape;
  std::ranges::copy(shape.blocks, arguments.blocks.begin());
  std::ranges::copy(shape.threads, arguments.blockSize.begin());
  return &arguments;
}

const void *dispatchPacket() {
  thread_local struct {
    uint32_t header;
    std::array<uint16_t, 3> blockSize;
    std::array<uint32_t, 3> threads;
    std::array<std::byte, 40> rest;
  } packet{};
  const Shape &shape = runningLane().launch->shape;
  std::ranges::copy(shape.threads, packet.blockSize.begin());
  std::ranges::transform(shape.blocks, shape.threads, packet.threads.begin(), std::multiplies());
  return &packet;
}

uint32_t coordinate(size_t index, const Extent &extent, size_t axis) {
  for (size_t before = 0; before < axis; ++before)
    index /= extent[before];
  return index % extent[axis];
}

template <size_t axis>
constexpr auto threadIndex =
    [] { return coordinate(runningLane().thread, runningLane().launch->shape.threads, axis); };
template <size_t axis>
constexpr auto blockIndex =
    [] { return coordinate(runningLane().block, runningLane().launch->shape.blocks, axis); };

bool holds(std::span<const std::byte> memory, uintptr_t address) {
  return address - reinterpret_cast<uintptr_t>(memory.data()) < memory.size();
}

/// The operand packs a register's number, and the offset and width of a field in it.
uint32_t setRegister(uint32_t field, uint32_t value) {
  constexpr uint32_t modeRegister = 1, roundingBits = 4;
  const uint32_t offset = (field >> 6) % 32, width = ((field >> 11) % 32) + 1;
  if (field % 64 != modeRegister || offset + width > roundingBits)
    failLane("llvm.amdgcn.s.setreg has a model for the rounding modes only");
  const uint32_t mask = ((1U << width) - 1) << offset;
  uint32_t &mode = runningLane().mode;
  return mode = (mode & ~mask) | ((value << offset) & mask);
}

} // namespace

const Models &integerModels() {
  static const Models models = {
      {"amdgcn.perm",
       [](uint32_t high, uint32_t low, Bytes selectors) {
         for (uint8_t &byte : selectors)
           byte = selectByte(join(high, low), byte);
         return selectors;
       }},
      {"amdgcn.alignbyte",
       [](uint32_t high, uint32_t low, uint32_t count) {
         return static_cast<uint32_t>(join(high, low) >> (count % 4 * 8));
       }},
      {"amdgcn.lerp",
       [](Bytes a, Bytes b, Bytes roundUp) {
         for (size_t i = 0; i < a.size(); ++i)
           a[i] = (a[i] + b[i] + (roundUp[i] & 1)) / 2;
         return a;
       }},
      {"amdgcn.ubfe", [](uint32_t x, uint32_t at, uint32_t n) { return extractField(x, at, n); }},
      {"amdgcn.sbfe", [](int32_t x, uint32_t at, uint32_t n) { return extractField(x, at, n); }},
      {"amdgcn.sdot2", dot<int16_t, int32_t>},
      {"amdgcn.udot2", dot<uint16_t, uint32_t>},
      {"amdgcn.sdot4", dot<int8_t, int32_t>},
      {"amdgcn.udot4", dot<uint8_t, uint32_t>},
      {"amdgcn.sudot4", mixedDot},
      {"amdgcn.sad.u8", sumOfDifferences<uint8_t>},
      {"amdgcn.sad.hi.u8", sumOfDifferences<uint8_t, 16>},
      {"amdgcn.sad.u16", sumOfDifferences<uint16_t>},
      {"amdgcn.cvt.pk.i16", packClamped<int32_t, int16_t>},
      {"amdgcn.cvt.pk.u16", packClamped<uint32_t, uint16_t>},

      {"amdgcn.mbcnt.lo", [](uint32_t mask, uint32_t sum) { return sum + countBelowLane(mask); }},
      {"amdgcn.mbcnt.hi",
       [](uint32_t mask, uint32_t sum) { return sum + countBelowLane(join(mask, 0)); }},
      {"amdgcn.wavefrontsize", [] { return runningLane().launch->kernel.waveSize; }},
      {"amdgcn.workitem.id.x", threadIndex<0>},
      {"amdgcn.workitem.id.y", threadIndex<1>},
      {"amdgcn.workitem.id.z", threadIndex<2>},
      {"amdgcn.workgroup.id.x", blockIndex<0>},
      {"amdgcn.workgroup.id.y", blockIndex<1>},
      {"amdgcn.workgroup.id.z", blockIndex<2>},
      {"amdgcn.implicitarg.ptr", [] { return implicitArguments(); }},
      {"amdgcn.dispatch.ptr", [] { return dispatchPacket(); }},
      {"amdgcn.is.shared",
       [](uintptr_t address) { return holds(runningLane().launch->sharedMemory, address); }},
      {"amdgcn.is.private", [](uintptr_t address) { return holds(runningLane().stack, address); }},
      {"amdgcn.s.setreg", [](uint32_t field, uint32_t value) { return setRegister(field, value); }},
  };
  return models;
}

} // namespace intrinsify::simulate
