#include "catch.h"
#include "frontend/parse_job.h"

using namespace intrinsify;
using Words = std::vector<std::string>;

static CompileFlags read(const Words &words) {
  return llvm::cantFail(readCompileFlags(words, "/build"));
}

TEST_CASE("Clang's flags are kept or dropped") {
  CompileFlags flags =
      read({"-Iinc", "-I", "/abs", "-isystem", "sys", "-DA=1,2", "-U", "B", "-O3", "-o", "k.o",
            "-std=c++20", "--offload-arch=gfx90a:xnack-", "-xhip", "-Wall", "-include-pch", "p"});
  CHECK(flags.includeDirs == Words{"/build/inc", "/abs"});
  CHECK(flags.macros == Words{"-DA=1,2", "-UB"});
  CHECK(flags.language == Words{"-isystem/build/sys", "-std=c++20"});
  CHECK(flags.forcedIncludes.empty());
  CHECK(flags.architecture == "gfx90a");
  CHECK(flags.dialect == Dialect::Hip);
  CHECK_FALSE(flags.fastMath);
}

TEST_CASE("nvcc's flags are translated") {
  CompileFlags flags = read({"--generate-code=arch=compute_90a,code=[sm_90a]", "-arch=sm_70",
                             "--std", "c++14", "-x", "cu", "--use_fast_math", "-Ia,b", "-Xcompiler",
                             "-fPIC,-DHOST,-ffast-math", "-Xptxas", "-Ignored", "-isystem=/sys"});
  CHECK(flags.architecture == "sm_90a");
  CHECK(flags.language == Words{"-std=c++14", "-isystem/sys"});
  CHECK(flags.includeDirs == Words{"/build/a", "/build/b"});
  CHECK(flags.macros == Words{"-DHOST"});
  CHECK(flags.dialect == Dialect::Cuda);
  CHECK(flags.fastMath);
}

TEST_CASE("The architecture is the virtual one, in any spelling") {
  CHECK(read({"-gencode", "code=sm_90,arch=compute_80"}).architecture == "sm_80");
  CHECK(read({"-arch=sm_70", "-arch=sm_100f"}).architecture == "sm_100f");
  CHECK(read({"--offload-arch=gfx11-generic"}).architecture == "gfx11-generic");
  CHECK(read({"--offload-arch=gfx9-4-generic:xnack+"}).architecture == "gfx9-4-generic");
}

TEST_CASE("A comma parts macros only where no other compiler would take it") {
  CHECK(read({"-DA,B", "-DC=1,D=2"}).macros == Words{"-DA", "-DB", "-DC=1", "-DD=2"});
  CHECK(read({"-DT=pair<a,b>", "-DF(a,b)=a"}).macros == Words{"-DT=pair<a,b>", "-DF(a,b)=a"});
}

TEST_CASE("The last flag on fusing wins") {
  CHECK_FALSE(read({"-fmad=false", "--fmad", "true"}).floatFlags.forbidsFusing);
  CHECK(read({"-fmad=false", "--use_fast_math"}).floatFlags.forbidsFusing);
  CHECK_FALSE(read({"-ffp-contract=fast", "-ffp-contract=on"}).floatFlags.targetFusesEverywhere);
}

TEST_CASE("Only nvcc reads nvcc's variables") {
  auto macrosOf = [](const char *compiler) {
    return llvm::cantFail(readNvccVariable("FLAGS", {"FLAGS=-DA -DB", compiler}, "/", {})).macros;
  };
  CHECK(macrosOf("nvcc") == Words{"-DA", "-DB"});
  CHECK(macrosOf("hipcc").empty());
}

TEST_CASE("A flag that lacks its value, or its file, is an error") {
  CHECK(toString(readCompileFlags({"-I"}, "/").takeError()) ==
        "the compiler flag '-I' needs a value");
  CHECK(llvm::StringRef(toString(readCompileFlags({"@absent"}, "/").takeError()))
            .contains("/absent"));
}
