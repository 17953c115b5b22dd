#include "extract/wave_arms.h"

#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace intrinsify {
namespace {

constexpr int64_t lanesInWave = 64;

/// Whether the token is the count of lanes, or the mask of a lane's number.
bool countsLanes(const RawToken &token, int64_t lanes) {
  std::optional<int64_t> value = integerIn(token.text);
  return value == lanes || value == lanes - 1;
}

bool speaksOfLanes(const RawToken &token) {
  return any_of(ArrayRef<StringRef>{"warp", "wave", "lane"},
                [&](StringRef word) { return token.text.contains_insensitive(word); });
}

/// What the arms of one conditional have between them.
struct Conditional {
  bool mentionsAmd = false;
  bool mentionsOnlyHipcc = true;
  bool mentionsArchitecture = false;
  bool countsWarp = false;
};

std::vector<Conditional> summarise(const std::vector<Arm> &arms,
                                   function_ref<bool(StringRef)> meansAmd) {
  std::vector<Conditional> conditionals(arms.size());
  for (const Arm &arm : drop_begin(arms)) {
    Conditional &conditional = conditionals[arm.first];
    for (const RawToken &token : arm.directive)
      if (meansAmd(token.text)) {
        conditional.mentionsAmd = true;
        conditional.mentionsOnlyHipcc &= token.text == "__HIPCC__";
        conditional.mentionsArchitecture |= namesAmdArchitecture(token.text);
      }
    for (const TokenLine &line : arm.lines)
      conditional.countsWarp |=
          any_of(line, [](const RawToken &token) { return countsLanes(token, lanesInWarp); });
  }
  return conditionals;
}

} // namespace

bool spellsOutWarp(const TokenLine &line) {
  bool namesLanes = any_of(line, speaksOfLanes);
  auto has = [&](StringRef text) {
    return any_of(line, [&](const RawToken &each) { return each.text == text; });
  };
  // It chooses between a wave and a warp.
  if (namesLanes && has("?") && has("64"))
    return false;
  return any_of(zip(line, drop_begin(line)), [&](auto pair) {
    const auto &[before, token] = pair;
    if (before.text == "=" && integerIn(token.text) == lanesInWarp / 2)
      return has("for");
    if (before.text == ">>")
      return integerIn(token.text) == Log2_64(lanesInWarp);
    return countsLanes(token, lanesInWarp) &&
           (namesLanes ? !is_contained({"<", "<=", ">", ">="}, before.text)
                       : is_contained({"%", "/", "&"}, before.text));
  });
}

bool WaveArmFinder::meansAmd(StringRef macro) const {
  SmallVector<StringRef> words;
  SplitString(macro, words, "_");
  auto isAmds = [](StringRef word) {
    return word.starts_with_insensitive("gfx") ||
           is_contained({"HIP", "HIPCC", "ROCM", "AMD", "AMDGCN", "AMDGPU"}, word.upper());
  };
  return switches_.contains(macro) ||
         (any_of(words, isAmds) && !macro.contains("NVIDIA") && !macro.contains("NVCC"));
}

std::vector<size_t> WaveArmFinder::findOwners(const std::vector<Arm> &arms) const {
  std::vector<Conditional> conditionals =
      summarise(arms, [&](StringRef macro) { return meansAmd(macro); });
  std::vector<bool> underNvcc = findPossibleArms(arms, [&](StringRef macro) -> KnownMacro {
    if (is_contained({"__CUDACC__", "__NVCC__", "__CUDA_ARCH__"}, macro))
      return {.isDefined = true};
    return meansAmd(macro) ? KnownMacro{.isDefined = false} : KnownMacro();
  });
  std::vector<size_t> owners(arms.size());
  for (size_t index = 1; index < arms.size(); ++index) {
    const Arm &arm = arms[index];
    owners[index] =
        conditionals[arm.first].mentionsAmd && !underNvcc[index] ? index : owners[arm.parent];
  }
  return owners;
}

void WaveArmFinder::learn(const std::vector<Arm> &arms) {
  constexpr size_t name = 2;
  for (auto [arm, owner] : zip(arms, findOwners(arms)))
    for (const TokenLine &line : arm.lines)
      if (owner != 0 && directiveOf(line) == "define" && !converted_ &&
          (line.size() == name + 1 ||
           (line.size() == name + 2 && is_contained({"1", "true"}, line.back().text))))
        switches_.insert(line[name].text);
}

std::vector<size_t> WaveArmFinder::findOwnWarpCalls(const std::vector<Arm> &arms) const {
  auto takesMask = [&](const RawToken &token) {
    return rules_.plays(token.text, Role::TakesLaneMask);
  };
  auto callsOwn = [&](const TokenLine &line) {
    return any_of(line, [&](const RawToken &token) {
      ArrayRef<const Rule *> overloads = rules_.lookup(token.text);
      return !overloads.empty() && overloads.front()->cudaOnly && !overloads.front()->isVariable;
    });
  };
  std::vector<size_t> found;
  for (const auto &[index, arm, owner] : enumerate(arms, findOwners(arms)))
    if (owner != 0 && !converted_ && any_of(arm.lines, callsOwn) &&
        none_of(arm.lines, [&](const TokenLine &line) { return any_of(line, takesMask); }))
      found.push_back(index);
  return found;
}

std::vector<WaveArm> WaveArmFinder::find(const std::vector<Arm> &arms) const {
  std::vector<Conditional> conditionals =
      summarise(arms, [&](StringRef macro) { return meansAmd(macro); });
  std::vector<WaveArm> found;
  for (const auto &[index, arm, owner] : enumerate(arms, findOwners(arms))) {
    if (owner == 0)
      continue;
    const Conditional &own = conditionals[arm.first];
    const Conditional &deciding = conditionals[arms[owner].first];
    // Then it may be all the device code of a CUDA file, with its ballots and its tiles of 64.
    bool mayBeCudas = converted_ && deciding.mentionsOnlyHipcc;
    bool isAlone = arm.first == index && arm.next == 0;
    const RawToken *best = nullptr;
    for (const TokenLine &line : arm.lines) {
      if (is_contained({"error", "pragma", "include"}, directiveOf(line)))
        continue;
      bool isSetting = directiveOf(line) == "define" || arm.lines.size() == 1;
      bool hasRival = (own.countsWarp || deciding.countsWarp) && !isAlone;
      bool namesLanes = any_of(line, speaksOfLanes);
      auto isEvidence = [&](const RawToken &token) {
        if (rules_.plays(token.text, Role::SpansWave))
          return !mayBeCudas || rules_.lookup(token.text).empty();
        if (mayBeCudas)
          return countsLanes(token, lanesInWave) && hasRival && (isSetting || namesLanes);
        if (integerIn(token.text) == Log2_64(lanesInWave))
          return namesLanes && isSetting;
        return countsLanes(token, lanesInWave) &&
               (namesLanes || hasRival || (isSetting && isAlone));
      };
      // A ballot, which CUDA has too, is the weakest.
      for (const RawToken &token : make_filter_range(line, isEvidence))
        if (!best || !rules_.lookup(best->text).empty())
          best = &token;
    }
    if (best)
      found.push_back({index, *best, own.mentionsArchitecture || deciding.mentionsArchitecture});
  }
  return found;
}

} // namespace intrinsify
