// Runs the lanes of a launch. The blocks run one after another, on the calling thread.
#pragma once

#include "shape.h"

#include <array>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <functional>
#include <set>
#include <span>
#include <string>

namespace intrinsify::simulate {

inline constexpr size_t maxThreadsPerBlock = 1024;

/// The lanes that have met at an operation, with their operands.
struct Wave {
  std::string_view architecture;
  unsigned size = 0;
  /// One bit for each lane.
  uint64_t active = 0;
  size_t resultSize = 0;
  /// For each active lane, the addresses of its result and then of its operands.
  std::array<void *const *, 64> slots{};

  bool isActive(unsigned lane) const { return (active >> lane) & 1; }

  template <class T> T operand(unsigned lane, unsigned index) const {
    T value;
    std::memcpy(&value, slots[lane][index + 1], sizeof value);
    return value;
  }
  void setResult(unsigned lane, const void *value) const {
    std::memcpy(slots[lane][0], value, resultSize);
  }
};

/// An operation that the lanes of a wave execute together.
struct WaveModel {
  std::function<void(const Wave &)> execute;
  bool waitsForBlock = false;
};

/// A place in a kernel where lanes wait for each other.
struct MeetingPoint {
  WaveModel model;
  size_t resultSize = 0;
  /// The lanes at the lowest rank go on first, so that diverged lanes join again.
  unsigned rank = 0;
};

struct Kernel {
  void (*entry)(void *const *arguments) = nullptr;
  size_t parameterCount = 0;
  std::set<size_t> byValue;
  std::string architecture;
  unsigned waveSize = 0;
  /// Without any, the lanes need no stacks of their own.
  bool hasMeetingPoints = false;
};

/// Pages that no allocator owns.
class Pages {
public:
  /// The addresses of shared memory must fit in 32 bits.
  enum class Placement { Anywhere, Low };

  Pages(size_t size, Placement placement);
  Pages(const Pages &) = delete;
  Pages &operator=(const Pages &) = delete;
  ~Pages();

  std::span<std::byte> bytes() const { return bytes_; }

private:
  std::span<std::byte> bytes_;
};

struct Launch {
  const Kernel &kernel;
  Shape shape;
  uint32_t blocks;
  uint32_t threadsPerBlock;
  void *const *arguments;
  std::span<std::byte> sharedMemory;
};

/// Throws if a lane fails.
void run(const Launch &launch);

/// What a model can see of the running lane.
struct Lane {
  const Launch *launch = nullptr;
  /// Both count along x first, then y, then z.
  uint32_t block = 0;
  uint32_t thread = 0;
  /// The rounding fields of the MODE register: two bits for float, and two for half and double.
  uint32_t mode = 0;
  std::span<const std::byte> stack;
};

Lane &runningLane();

/// Suspends the running lane until its wave has executed the operation.
void meet(const MeetingPoint *point, void *const *slots);

/// Ends the launch. An exception could not pass the compiled frames.
[[noreturn]] void failLane(const char *reason);

} // namespace intrinsify::simulate
