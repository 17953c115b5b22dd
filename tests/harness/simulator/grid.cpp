#include "grid.h"

#include <sys/mman.h>
#include <ucontext.h>

#include <algorithm>
#include <cstdlib>
#include <stdexcept>
#include <utility>
#include <vector>

namespace intrinsify::simulate {
namespace {

constexpr size_t stackSize = size_t{256} << 10;
constexpr unsigned stepsPerTurn = 1000;
/// Makes a read of unwritten shared memory a NaN in every floating type.
constexpr std::byte unwritten{0xff};

struct Fiber {
  Lane lane;
  ucontext_t context{};
  /// Where the lane waits. Null once it has returned.
  const MeetingPoint *point = nullptr;
  void *const *slots = nullptr;
};

thread_local ucontext_t scheduler;
thread_local Fiber *running = nullptr;
thread_local const char *failure = nullptr;

void resume(Fiber &fiber) {
  running = &fiber;
  fiber.point = nullptr;
  failure = nullptr;
  swapcontext(&scheduler, &fiber.context);
  if (failure)
    throw std::runtime_error(failure);
}

/// Runs `body` up to its first meeting point, on the stack that belongs to the lane's thread.
void start(Fiber &fiber, const Lane &lane, void (*body)()) {
  thread_local const Pages stacks(maxThreadsPerBlock * stackSize, Pages::Placement::Anywhere);
  const std::span<std::byte> stack = stacks.bytes().subspan(lane.thread * stackSize, stackSize);
  fiber.lane = lane;
  fiber.lane.stack = stack;
  getcontext(&fiber.context);
  fiber.context.uc_stack.ss_sp = stack.data();
  fiber.context.uc_stack.ss_size = stack.size();
  fiber.context.uc_link = &scheduler;
  makecontext(&fiber.context, body, 0);
  resume(fiber);
}

void runLane() {
  const Launch &launch = *running->lane.launch;
  launch.kernel.entry(launch.arguments);
}

void runEveryLaneInTurn() {
  Lane &lane = running->lane;
  for (lane.block = 0; lane.block < lane.launch->blocks; ++lane.block)
    for (lane.thread = 0; lane.thread < lane.launch->threadsPerBlock; ++lane.thread) {
      lane.mode = 0;
      runLane();
    }
}

const MeetingPoint *earliestPoint(std::span<const Fiber> wave) {
  const MeetingPoint *earliest = nullptr;
  for (const Fiber &fiber : wave)
    if (fiber.point && (!earliest || fiber.point->rank < earliest->rank))
      earliest = fiber.point;
  return earliest;
}

/// Executes the operation for the lanes that wait at it, and takes them to their next one.
void pass(const MeetingPoint &point, std::span<Fiber> fibers, const Kernel &kernel) {
  Wave wave{
      .architecture = kernel.architecture, .size = kernel.waveSize, .resultSize = point.resultSize};
  for (size_t lane = 0; lane < fibers.size(); ++lane)
    if (fibers[lane].point == &point) {
      wave.active |= uint64_t{1} << lane;
      wave.slots[lane] = fibers[lane].slots;
    }
  if (point.model.execute)
    point.model.execute(wave);
  for (size_t lane = 0; lane < fibers.size(); ++lane)
    if (wave.isActive(lane))
      resume(fibers[lane]);
}

/// Runs a wave to its next barrier or its end, but for so long only that another one gets its turn
/// if this one spins. Returns where it stands.
const MeetingPoint *takeTurn(std::span<Fiber> wave, const Kernel &kernel, bool barrierIsOpen) {
  const MeetingPoint *point = earliestPoint(wave);
  for (unsigned step = 0; point && step < stepsPerTurn; ++step) {
    if (point->model.waitsForBlock && !std::exchange(barrierIsOpen, false))
      break;
    pass(*point, wave, kernel);
    point = earliestPoint(wave);
  }
  return point;
}

/// The barrier counts waves and not lanes. It opens once each wave that has not ended stands at any
/// s_barrier, with whichever of its lanes.
void finishBlock(std::span<Fiber> block, const Kernel &kernel) {
  const unsigned waveSize = kernel.waveSize;
  for (bool barrierIsOpen = false, isLive = true; std::exchange(isLive, false);) {
    bool allWait = true;
    for (size_t first = 0; first < block.size(); first += waveSize) {
      const auto wave = block.subspan(first, std::min<size_t>(waveSize, block.size() - first));
      if (const MeetingPoint *point = takeTurn(wave, kernel, barrierIsOpen)) {
        isLive = true;
        allWait &= point->model.waitsForBlock;
      }
    }
    barrierIsOpen = allWait;
  }
}

} // namespace

Pages::Pages(size_t size, Placement placement) {
  const int flags = MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE;
  void *address = mmap(nullptr, size, PROT_READ | PROT_WRITE,
                       placement == Placement::Low ? flags | MAP_32BIT : flags, -1, 0);
  if (address == MAP_FAILED)
    throw std::runtime_error("cannot map memory for the simulator");
  bytes_ = {static_cast<std::byte *>(address), size};
}

Pages::~Pages() { munmap(bytes_.data(), bytes_.size()); }

void run(const Launch &launch) {
  if (!launch.kernel.hasMeetingPoints) {
    std::ranges::fill(launch.sharedMemory, unwritten);
    Fiber fiber;
    start(fiber, {&launch}, runEveryLaneInTurn);
    return;
  }
  std::vector<Fiber> fibers(launch.threadsPerBlock);
  for (uint32_t block = 0; block < launch.blocks; ++block) {
    std::ranges::fill(launch.sharedMemory, unwritten);
    for (uint32_t thread = 0; thread < launch.threadsPerBlock; ++thread)
      start(fibers[thread], {&launch, block, thread}, runLane);
    finishBlock(fibers, launch.kernel);
  }
}

Lane &runningLane() { return running->lane; }

void meet(const MeetingPoint *point, void *const *slots) {
  running->point = point;
  running->slots = slots;
  swapcontext(&running->context, &scheduler);
}

void failLane(const char *reason) {
  failure = reason;
  setcontext(&scheduler);
  std::abort();
}

} // namespace intrinsify::simulate
