#include "catch.h"
#include "frontend/cache.h"

#include "llvm/Support/FileSystem.h"

#include <filesystem>
#include <fstream>
#include <random>
#include <sys/wait.h>
#include <unistd.h>

using namespace intrinsify;
namespace fs = std::filesystem;

namespace {

struct Scratch {
  Scratch() {
    llvm::SmallString<128> created;
    REQUIRE_FALSE(llvm::sys::fs::createUniqueDirectory("intrinsify", created));
    path = created.str().str();
  }
  ~Scratch() { std::ignore = llvm::sys::fs::remove_directories(path); }

  std::string path;
};

} // namespace

TEST_CASE("An entry lasts until a path that it looked at changes or appears") {
  Scratch scratch;
  auto cache = [&] { return Cache(scratch.path + "/cache", 1 << 20); };
  auto how = GENERATE(Dependencies::Compare::Status, Dependencies::Compare::Content);
  std::ofstream(scratch.path + "/present") << "1";
  for (const char *changed : {"/present", "/absent"}) {
    Dependencies dependencies;
    dependencies.add(scratch.path + "/present", how);
    dependencies.add(scratch.path + "/absent", how);
    cache().store("key", dependencies, {"one", ""});
    REQUIRE(cache().load("key"));
    CHECK(cache().load("key")->parts[0] == "one");
    CHECK_FALSE(cache().load("other"));
    std::ofstream(scratch.path + changed) << "22";
    CHECK_FALSE(cache().load("key"));
  }
}

TEST_CASE("A damaged entry is a miss, or still holds what was stored") {
  Scratch scratch;
  Cache cache(scratch.path, 1 << 20);
  cache.store("key", {}, {"first part", "second"});
  fs::path entry = *std::find_if(fs::directory_iterator(scratch.path), fs::directory_iterator(),
                                 [](const fs::path &each) { return !each.has_extension(); });
  std::string whole = (*llvm::MemoryBuffer::getFile(entry.string()))->getBuffer().str();

  std::mt19937 random(GENERATE(1, 2));
  for (int round = 0; round < 300; ++round) {
    std::string bytes = whole;
    if (random() % 2)
      bytes[random() % bytes.size()] = char(random());
    else
      bytes.resize(random() % bytes.size());
    std::ofstream(entry, std::ios::binary) << bytes;
    std::optional<CacheEntry> loaded = cache.load("key");
    CHECK((!loaded || loaded->parts == std::vector<llvm::StringRef>{"first part", "second"}));
  }
}

TEST_CASE("A cache stays within its size") {
  Scratch scratch;
  constexpr size_t limit = 100000;
  Cache cache(scratch.path, limit);
  for (int index = 0; index < 200; ++index)
    cache.store(std::to_string(index), {}, {std::string(5000, 'x')});
  size_t total = 0;
  for (const fs::directory_entry &entry : fs::directory_iterator(scratch.path))
    total += entry.file_size();
  CHECK(total > limit / 2);
  CHECK(total <= limit);
}

TEST_CASE("A worker waits for the entry that another is making") {
  Scratch scratch;
  Cache cache(scratch.path, 1 << 20);
  pid_t worker = 0;
  {
    Cache::Turn turn = cache.waitForTurn("key");
    worker = ::fork();
    if (worker == 0) {
      Cache::Turn own = cache.waitForTurn("key");
      ::_exit(cache.load("key") ? 0 : 1);
    }
    // A worker that did not wait would miss by now.
    ::usleep(50'000);
    cache.store("key", {}, {"made"});
  }
  int status = -1;
  ::waitpid(worker, &status, 0);
  CHECK(status == 0);
}
