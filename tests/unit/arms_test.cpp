#include "support/arms.h"

#include "catch.h"

using namespace intrinsify;

/// A digit for each arm: whether it may be chosen where ON is 800 and OFF is not defined.
static std::string possibleArms(const std::string &text) {
  auto oracle = [](llvm::StringRef name) {
    return name == "ON" ? KnownMacro{true, 800} : name == "OFF" ? KnownMacro{false} : KnownMacro();
  };
  std::string digits;
  for (bool isPossible : findPossibleArms(armsOf(text), oracle))
    digits += isPossible ? '1' : '0';
  return digits.substr(1);
}

TEST_CASE("a condition is decided only where the unknown macros cannot change it") {
  auto [condition, arms] = GENERATE(table<std::string, std::string>({
      {"if 0", "01"},
      {"ifdef ON", "10"},
      {"ifndef OFF", "10"},
      {"ifdef X", "11"},
      {"if OFF", "01"},
      {"if ON >= 900 && X", "01"},
      {"if X || defined(ON)", "10"},
      {"if !defined OFF && (ON / 100 == 8)", "10"},
      {"if ON >= 700 && X > 2", "11"},
      {"if __has_include(<a.h>) && OFF", "01"},
      {"if ON & 1", "11"},
      {"if OFF ? 1 : X", "11"},
      {"if 1 / 0", "11"},
      {"if (", "11"},
  }));
  CAPTURE(condition);
  CHECK(possibleArms("#" + condition + "\n#else\n#endif\n") == arms);
}

TEST_CASE("no arm is chosen after one that holds") {
  CHECK(possibleArms("#if X\n#elif ON\n#elif Y\n#else\n#endif\n") == "1100");
}

TEST_CASE("an arm has its own lines, and not those of the arms in it") {
  std::string text = "a\n#if X /*\n*/\nb\n#if Y\nc\n#endif\nd\n#else\ne\n#endif\n#endif\n";
  std::vector<Arm> arms = armsOf(text);
  REQUIRE(arms.size() == 4);
  CHECK(text.substr(arms[1].begin, arms[1].end - arms[1].begin) == "b\n#if Y\nc\n#endif\nd\n");
  CHECK(arms[1].lines.size() == 2);
  CHECK(arms[1].next == 3);
  CHECK(arms[2].parent == 1);
  CHECK(arms[3].first == 1);
}
