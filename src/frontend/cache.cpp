#include "frontend/cache.h"

#include "support/output_files.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/CachePruning.h"
#include "llvm/Support/DataExtractor.h"
#include "llvm/Support/EndianStream.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/xxhash.h"

#include <fcntl.h>
#include <sys/mman.h>
#include <sys/stat.h>

using namespace llvm;

// An entry is a row of parts: the key, the dependencies, and then the caller's. Each part is its
// size, its hash, its bytes, and one to eight zeros.
namespace intrinsify {
namespace {

using Compare = Dependencies::Compare;

size_t paddingAfter(size_t size) { return 8 - size % 8; }

uint64_t stampOf(const char *path, Compare how) {
  struct stat status = {};
  if (::stat(path, &status) != 0)
    return 0;
  if (!S_ISREG(status.st_mode))
    return 1;
  if (how == Compare::Content) {
    // Units name a file by where its links lead.
    SmallString<256> target;
    auto buffer = MemoryBuffer::getFile(path, false, false);
    if (!buffer || sys::fs::real_path(path, target))
      return 2;
    return xxh3_64bits((*buffer)->getBuffer()) * 31 + xxh3_64bits(target.str());
  }
  // The change time is part of it, since tools that restore a file can forge all the rest.
  const int64_t fields[] = {status.st_size,        status.st_mtim.tv_sec,  status.st_mtim.tv_nsec,
                            status.st_ctim.tv_sec, status.st_ctim.tv_nsec, int64_t(status.st_ino)};
  return xxh3_64bits(StringRef(reinterpret_cast<const char *>(fields), sizeof fields));
}

std::optional<std::vector<StringRef>> readParts(StringRef bytes) {
  std::vector<StringRef> parts;
  while (!bytes.empty()) {
    if (bytes.size() < 16)
      return std::nullopt;
    uint64_t size = support::endian::read64le(bytes.data());
    uint64_t hash = support::endian::read64le(bytes.data() + 8);
    bytes = bytes.drop_front(16);
    if (size >= bytes.size() || bytes[size] != 0 || xxh3_64bits(bytes.take_front(size)) != hash)
      return std::nullopt;
    parts.push_back(bytes.take_front(size));
    bytes = bytes.substr(size + paddingAfter(size));
  }
  return parts;
}

void writePart(raw_ostream &stream, StringRef part) {
  support::endian::write<uint64_t>(stream, {part.size(), xxh3_64bits(part)}, endianness::little);
  stream << part;
  stream.write_zeros(paddingAfter(part.size()));
}

} // namespace

// Each dependency is its stamp, the letter of its comparison, its path and a zero.
void Dependencies::add(StringRef path, Compare how) {
  auto [entry, isNew] = paths_.insert(path);
  if (!isNew)
    return;
  raw_string_ostream stream(encoded_);
  support::endian::write(stream, stampOf(entry->getKeyData(), how), endianness::little);
  stream << char(how) << path << '\0';
}

Cache::Cache(StringRef directory, uint64_t maxBytes)
    : directory_(directory), maxBytes_(maxBytes),
      turns_(::fdopen(::memfd_create("turns", 0), "w"), &std::fclose) {}

Cache::Turn Cache::waitForTurn(StringRef key) const {
  auto setLock = [file = turns_ ? ::fileno(turns_.get()) : -1,
                  byte = off_t(xxh3_64bits(key) >> 2)](short type) {
    struct flock lock = {.l_type = type, .l_whence = SEEK_SET, .l_start = byte, .l_len = 1};
    ::fcntl(file, F_SETLKW, &lock);
  };
  // Where nothing can be stored, waiting would only take the workers' parallelism away.
  if (!directory_.empty() && !sys::fs::create_directories(directory_) &&
      sys::fs::can_write(directory_))
    setLock(F_WRLCK);
  return Turn([setLock] { setLock(F_UNLCK); });
}

bool Cache::isCurrent(StringRef dependencies) {
  DataExtractor reader(dependencies, true, 8);
  for (uint64_t offset = 0; offset < dependencies.size();) {
    uint64_t stamp = reader.getU64(&offset);
    StringRef subject = reader.getCStrRef(&offset);
    if (subject.empty())
      return false;
    auto [known, isNew] = stamps_.try_emplace(subject);
    if (isNew)
      known->second = stampOf(known->getKeyData() + 1, Compare(subject.front()));
    if (known->second != stamp)
      return false;
  }
  return true;
}

std::string Cache::pathOf(StringRef key) const {
  // LLVM prunes only files with this prefix.
  return directory_ + "/llvmcache-" + utohexstr(xxh3_64bits(key));
}

std::optional<CacheEntry> Cache::load(StringRef key) {
  if (directory_.empty())
    return std::nullopt;
  auto buffer = MemoryBuffer::getFile(pathOf(key), false, /*RequiresNullTerminator=*/false);
  if (!buffer)
    return std::nullopt;
  std::optional<std::vector<StringRef>> parts = readParts((*buffer)->getBuffer());
  // The key comes again at the end, so an entry that is cut between parts is a miss too.
  if (!parts || parts->size() < 3 || parts->front() != key || parts->back() != key ||
      !isCurrent((*parts)[1]))
    return std::nullopt;
  return CacheEntry{std::move(*buffer), (*parts)[1], {parts->begin() + 2, parts->end() - 1}};
}

void Cache::store(StringRef key, const Dependencies &dependencies, ArrayRef<StringRef> parts) {
  if (directory_.empty() || sys::fs::create_directories(directory_))
    return;
  std::ignore = writeScratch(pathOf(key), [&](raw_ostream &stream) {
    writePart(stream, key);
    writePart(stream, dependencies.encoded());
    for (StringRef part : parts)
      writePart(stream, part);
    writePart(stream, key);
    bytesSincePruning_ += stream.tell();
  });
  // Pruning lists the whole directory, so it waits until this process has added enough to matter.
  CachePruningPolicy policy;
  policy.Interval = std::chrono::seconds(10);
  if (bytesSincePruning_ > maxBytes_ / 64) {
    policy.Interval = std::chrono::seconds(0);
    bytesSincePruning_ = 0;
  }
  policy.MaxSizeBytes = maxBytes_;
  pruneCache(directory_, policy);
}

} // namespace intrinsify
