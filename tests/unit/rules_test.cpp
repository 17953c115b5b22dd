#include "report/rule_listing.h"

#include "catch.h"

#include "llvm/Support/JSON.h"

using namespace intrinsify;
using Kind = Lowering::Kind;

namespace {

Target target(llvm::StringRef text) { return llvm::cantFail(parseTarget(text)); }

RuleSet builtInWith(llvm::StringRef yaml) {
  RuleSet set = RuleSet::builtIn();
  REQUIRE(llvm::toString(set.add("user.yaml", yaml)).empty());
  return set;
}

const Rule &ruleWithId(const RuleSet &set, llvm::StringRef id) {
  auto found = llvm::find_if(set.rules(), [&](const Rule &rule) { return rule.id == id; });
  REQUIRE(found != set.rules().end());
  return *found;
}

std::string listing(llvm::StringRef name, const std::optional<Target> &target, bool json = false) {
  std::string text;
  llvm::raw_string_ostream out(text);
  if (llvm::Error error = listRules(RuleSet::builtIn(), name, target, json, out))
    return "error: " + llvm::toString(std::move(error));
  return text;
}

} // namespace

TEST_CASE("the built-in tables cover the library on every family") {
  RuleSet set = RuleSet::builtIn();
  // 90 float and 89 double functions, abs twice, powif and 13 fast intrinsics.
  auto library = llvm::make_filter_range(set.rules(), std::not_fn(&Rule::isIntrinsic));
  CHECK(llvm::range_size(library) == 90 + 89 + 2 + 1 + 13);
  for (const Rule &rule : library) {
    CAPTURE(rule.id);
    CHECK(rule.builtIn);

    CHECK((rule.maxUlp.contains(Family::Nvptx) || !rule.accuracyNote.empty()));
    for (llvm::StringRef name : {"amdgcn", "sm_70,sm_90", "spirv64"}) {
      CHECK(rule.lowerings.contains(target(name).family));
      CHECK(rule.unsupportedReason(target(name)).empty());
    }
  }
}

TEST_CASE("the built-in tables cover all of CUDA's names outside fp128 on AMD") {
  RuleSet set = RuleSet::builtIn();
  llvm::StringSet<> names;
  for (const Rule &rule : set.rules())
    if (!rule.isOnlyPtx() && !rule.cudaOnly && !llvm::StringRef(rule.name).starts_with("__cvta") &&
        rule.lowerings.contains(Family::Amdgcn) && rule.unsupportedReason(target("amdgcn")).empty())
      names.insert(rule.name);
  // Less the four shuffles, which only CUDA source gets, and with powif, which is HIP's own.
  CHECK(names.size() >= 816 - 4 + 1);
}

TEST_CASE("a gap may hold for some overloads only") {
  RuleSet set = RuleSet::builtIn();
  for (const Rule *rule : set.lookup("__hfma")) {
    CHECK(bool(set.divergenceOf(*rule, Family::Amdgcn)) == (rule->result == "__nv_bfloat16"));
    CHECK_FALSE(set.divergenceOf(*rule, Family::Nvptx));
  }
}

TEST_CASE("a row takes the table's defaults, and every choice from several sets") {
  RuleSet set = builtInWith(R"(
version: 1
defaults: {header: integer, native: [nvptx], device-only: true}
sets: {ops: [{op: plus, sign: +}, {op: times, sign: "*"}]}
rules:
  - signature: $I ${op}_$int($I a, $I b = 2)
    each: [ops, wideIntegers]
    device-only: false
    software: a $sign b
    spirv: {unsupported: no})");
  CHECK(set.rules().size() == RuleSet::builtIn().rules().size() + 8);
  const Rule &rule = ruleWithId(set, "times_ll");
  CHECK(rule.signature() == "long long times_ll(long long a, long long b = 2)");
  CHECK(*rule.uniformLowering(target("gfx942")) == Lowering{Kind::Expression, "a * b"});
  CHECK(rule.unsupportedReason(target("spirv64")) == "no");
  CHECK(rule.isNativeOn(Family::Nvptx));
  CHECK_FALSE(rule.deviceOnly);
}

TEST_CASE("lookup finds a rule by its name and by its overload") {
  RuleSet set = RuleSet::builtIn();
  CHECK(set.lookup("expf").size() == 1);
  CHECK(set.lookup("exp").size() == 2);
  CHECK(set.lookup("pow").size() == 3);
  CHECK(set.lookup("min").size() == 2);
  CHECK(set.lookup("printf").empty());

  CHECK(ruleWithId(set, "rsqrtf").overloadedIn(Dialect::Cuda));
  CHECK_FALSE(ruleWithId(set, "rsqrtf").overloadedIn(Dialect::Hip));
  CHECK(ruleWithId(set, "rsqrt").overloadedIn(Dialect::Hip));
  CHECK_FALSE(ruleWithId(set, "powif").overloadedIn(Dialect::Cuda));
  CHECK(ruleWithId(set, "fast_expf").name == "__expf");
}

TEST_CASE("a gap matches by glob") {
  RuleSet set = RuleSet::builtIn();
  for (const char *name : {"__fadd_rd", "__fma_rz", "__fmul_rn", "__half2int_rn", "__vsub4",
                           "__vcmpgeu2", "__vimax3_s16x2_relu", "__dp4a", "mma_sync"})
    CHECK((set.findDifference(name) && set.isVendorName(name)));
  for (const char *name : {"__fmaf_rn", "__half2float", "__vector", "sync", ""})
    CHECK(set.findDifference(name) == nullptr);
}

TEST_CASE("a row expands over its alternations and its set") {
  RuleSet set = builtInWith(R"(version: 1
rules:
  - signature: ${T} __{add,sub}_r{n, z}$f(const $T *p, unsigned n)
    each: real
    overload: __$1_r$2
    amdgcn: my_$1_$2_f$bits
    nvptx: p[n] + ${bits}
    spirv: {unsupported: no $1 here}
    ulp: {__add_rnf: 0.5, __sub_rz: {amdgcn: 2}}
)");
  CHECK(set.rules().size() == RuleSet::builtIn().rules().size() + 8);
  const Rule &rule = ruleWithId(set, "sub_rzf");
  CHECK(rule.signature() == "float __sub_rzf(const float *p, unsigned int n)");
  CHECK(rule.file == "user.yaml");
  CHECK(rule.line == 3);
  CHECK_FALSE(rule.builtIn);
  CHECK_FALSE(set.isVendorName(rule.name));
  CHECK(*rule.uniformLowering(target("amdgcn")) == Lowering{Kind::Builtin, "my_sub_z_f32"});
  CHECK(*rule.uniformLowering(target("sm_80")) == Lowering{Kind::Expression, "p[n] + 32"});
  CHECK(rule.unsupportedReason(target("spirv64")) == "no sub here");
  CHECK(rule.uniformLowering(target("portable")) == nullptr);
  CHECK(rule.maxUlp.empty());
  CHECK(ruleWithId(set, "add_rnf").maxUlp.at(Family::Spirv) == 0.5);
  CHECK(ruleWithId(set, "sub_rz").maxUlp == std::map<Family, double>{{Family::Amdgcn, 2}});
}

TEST_CASE("a parameter's name is an expression, not a builtin") {
  RuleSet set = builtInWith("{version: 1, rules: [{signature: int same(int x), nvptx: x}]}");
  CHECK(ruleWithId(set, "same").uniformLowering(target("sm_80"))->kind == Kind::Expression);
}

TEST_CASE("the first alternative whose guard holds wins") {
  RuleSet set = builtInWith(R"(version: 1
guards:
  cdna: {architectures: ["gfx9{0a,42,50}"], condition: A}
  old: {architectures: ["gfx9*"], condition: B}
rules:
  - signature: float f(float x)
    amdgcn:
      - {when: cdna, use: wide}
      - {when: old, use: {unsupported: too old}}
      - {use: narrow}
)");
  const Rule &rule = ruleWithId(set, "f");
  CHECK(rule.uniformLowering(target("gfx90a,gfx942"))->text == "wide");
  CHECK(rule.uniformLowering(target("gfx1100"))->text == "narrow");
  CHECK(rule.uniformLowering(target("gfx942,gfx1100")) == nullptr);
  CHECK(rule.uniformLowering(target("amdgcn")) == nullptr);
  CHECK(rule.unsupportedReason(target("gfx942,gfx1100")).empty());
  CHECK(rule.unsupportedReason(target("gfx942,gfx906")) == "too old");
  CHECK(rule.unsupportedReason(target("amdgcn")) == "too old");
}

TEST_CASE("an override keeps the keys that it leaves out") {
  RuleSet set = RuleSet::builtIn();
  const Rule &rule = ruleWithId(set, "expf");
  size_t count = set.rules().size();
  llvm::cantFail(set.add("u", "{version: 1, rules: [{signature: 'float expf(float v)', "
                              "amdgcn: __ocml_exp_f32}]}"));
  CHECK(set.rules().size() == count);
  CHECK(rule.uniformLowering(target("gfx942"))->text == "__ocml_exp_f32");
  CHECK(rule.uniformLowering(target("sm_80"))->text == "__nv_expf");
  CHECK(rule.uniformLowering(target("spirv64"))->declaredBySupport);
  CHECK(rule.overload == "exp");
  CHECK(rule.inStd);
  CHECK(rule.maxUlp.at(Family::Nvptx) == 2);
  CHECK_FALSE(rule.builtIn);
  CHECK(set.isVendorName("expf"));
  CHECK(set.lookup("exp").size() == 2);
}

TEST_CASE("an override reaches a built-in expression through its helper") {
  RuleSet set = builtInWith("{version: 1, rules: [{signature: float rcbrtf(float v), nvptx: f}]}");
  const Lowering &lowering = *ruleWithId(set, "rcbrtf").uniformLowering(target("spirv64"));
  CHECK(lowering == Lowering{Kind::Builtin, "intrinsify_rcbrtf"});
  CHECK(lowering.declaredBySupport);
}

TEST_CASE("an override can move a rule to another overload") {
  RuleSet set = builtInWith("{version: 1, rules: [{signature: float expf(float x), overload: e}]}");
  CHECK(set.lookup("exp").size() == 1);
  CHECK(set.lookup("e").size() == 1);
}

TEST_CASE("CRLF and a byte-order mark change nothing") {
  RuleSet set =
      builtInWith("\xEF\xBB\xBFversion: 1\r\nrules:\r\n  - signature: float f(float x)\r\n"
                  "    nvptx: g\r\n    note: >-\r\n      one\r\n      two\r\n");
  const Rule &rule = ruleWithId(set, "f");
  CHECK(rule.line == 3);
  CHECK(*rule.uniformLowering(target("sm_80")) == Lowering{Kind::Builtin, "g"});
  CHECK(rule.accuracyNote == "one two");
}

TEST_CASE("the listing has a line for each rule and gap") {
  RuleSet set = RuleSet::builtIn();
  CHECK(llvm::StringRef(listing("", std::nullopt)).count('\n') ==
        set.rules().size() + set.differences().size());
  std::string nvidia = listing("", target("sm_70"));
  size_t nvidiaGaps = llvm::count_if(set.differences(), [](const Difference &difference) {
    return llvm::is_contained(difference.families, Family::Nvptx);
  });
  CHECK(llvm::StringRef(nvidia).count('\n') == set.rules().size() + nvidiaGaps);
  CHECK_FALSE(llvm::StringRef(nvidia).contains("approximateTanh"));
}

TEST_CASE("the listing explains a name") {
  auto [name, text] = GENERATE(table<const char *, const char *>({
      {"expf", "  amdgcn    __builtin_expf  (3 ulp)\n"},
      {"expf", "  defined   rules/math/exponential.yaml:"},
      {"exp", "double exp(double x)\n"},
      {"__tanhf", "__nv_tanhf on sm_70, sm_72; else "},
      {"__dp4a", "  diverges  on amdgcn, HIP does not declare it"},
      {"__nv_fp128_sin", "  defined   rules/porting/gaps.yaml:"},
      {"nothing", "error: no rule is named 'nothing'"},
  }));
  std::string explanation = listing(name, std::nullopt);
  CAPTURE(explanation, text);
  CHECK(llvm::StringRef(explanation).contains(text));
}

TEST_CASE("the JSON listing keeps to the target's family") {
  llvm::json::Value json =
      llvm::cantFail(llvm::json::parse(listing("sinf", target("sm_80"), true)));
  const llvm::json::Array &rules = *json.getAsObject()->getArray("rules");
  REQUIRE(rules.size() == 1);
  CHECK((*rules[0].getAsObject()->get("lowerings") ==
         llvm::cantFail(
             llvm::json::parse(R"({"nvptx": [{"kind": "builtin", "text": "__nv_sinf"}]})"))));
}
