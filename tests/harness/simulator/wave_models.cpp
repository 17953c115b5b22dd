#include "wave_models.h"

#include "matrix_models.h"

#include <bit>
#include <map>
#include <stdexcept>

namespace intrinsify::simulate {
namespace {

void broadcast(const Wave &wave, const void *value) {
  for (unsigned lane = 0; lane < wave.size; ++lane)
    if (wave.isActive(lane))
      wave.setResult(lane, value);
}

void ballot(const Wave &wave) {
  uint64_t votes = 0;
  for (unsigned lane = 0; lane < wave.size; ++lane)
    if (wave.isActive(lane) && (wave.operand<uint8_t>(lane, 0) & 1))
      votes |= uint64_t{1} << lane;
  broadcast(wave, &votes);
}

void readFirstLane(const Wave &wave) {
  broadcast(wave, wave.slots[std::countr_zero(wave.active)][1]);
}

void readLane(const Wave &wave) {
  const unsigned source = wave.operand<uint32_t>(std::countr_zero(wave.active), 1) % wave.size;
  if (!wave.isActive(source))
    throw std::runtime_error("readlane reads an inactive lane, whose register holds anything");
  broadcast(wave, wave.slots[source][1]);
}

/// Each lane names its source by a byte address. An inactive source gives 0.
void backwardPermute(const Wave &wave) {
  for (unsigned lane = 0; lane < wave.size; ++lane) {
    if (!wave.isActive(lane))
      continue;
    const unsigned source = wave.operand<uint32_t>(lane, 0) / 4 % wave.size;
    const uint32_t value = wave.isActive(source) ? wave.operand<uint32_t>(source, 1) : 0;
    wave.setResult(lane, &value);
  }
}

auto makeModels() {
  auto models = matrixModels();
  models.insert({
      {"llvm.amdgcn.ballot", {ballot}},
      {"llvm.amdgcn.ds.bpermute", {backwardPermute}},
      {"llvm.amdgcn.readfirstlane", {readFirstLane}},
      {"llvm.amdgcn.readlane", {readLane}},
      {"llvm.amdgcn.s.barrier", {.waitsForBlock = true}},
      {"llvm.amdgcn.wave.barrier", {}},
  });
  return models;
}

} // namespace

const WaveModel *findWaveModel(std::string_view intrinsic) {
  static const auto models = makeModels();
  const auto found = models.find(intrinsic);
  return found == models.end() ? nullptr : &found->second;
}

} // namespace intrinsify::simulate
