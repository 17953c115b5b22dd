#pragma once

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"
#include "llvm/Support/Error.h"
#include "llvm/Support/SourceMgr.h"
#include "llvm/Support/StringSaver.h"

#include <vector>

namespace llvm::yaml {
class Node;
} // namespace llvm::yaml

namespace intrinsify::tables {

/// A YAML value. LLVM's own nodes can be walked only once, and a row is read once per rule.
struct Node {
  enum class Kind { Null, Scalar, List, Map };
  Kind kind = Kind::Null;
  llvm::SMLoc location;
  llvm::StringRef text;
  std::vector<Node> children;
  /// Set where this node is a value in a map.
  llvm::StringRef key;
  llvm::SMLoc keyLocation;

  const Node *find(llvm::StringRef name) const;
};

/// The text of one table, and the first error in it. After an error the accessors return empty
/// values, so that a reader checks `failed()` only where going on would do harm.
class Document {
public:
  Document(llvm::StringRef file, llvm::StringRef yaml);
  Document(const Document &) = delete;
  Document &operator=(const Document &) = delete;

  const Node &root() const { return root_; }
  llvm::StringRef file() const { return file_; }
  unsigned line(const Node &node) const;

  void fail(llvm::SMLoc location, const llvm::Twine &cause);
  void fail(const Node &node, const llvm::Twine &cause) { fail(node.location, cause); }
  bool failed() const { return !error_.empty(); }
  llvm::Error error() const;

  /// Text that is not empty.
  llvm::StringRef text(const Node &node);
  bool boolean(const Node &node);
  llvm::ArrayRef<Node> list(const Node &node);
  llvm::ArrayRef<Node> nonEmptyList(const Node &node);
  llvm::ArrayRef<Node> map(const Node &node);
  /// The index of `word` among `choices`. `what` names them in an error.
  size_t choose(llvm::SMLoc location, llvm::StringRef what, llvm::StringRef word,
                llvm::ArrayRef<const char *> choices);
  /// The same for the value of a key.
  size_t choose(const Node &value, llvm::ArrayRef<const char *> choices) {
    return choose(value.location, value.key, text(value), choices);
  }
  /// Checks that `node` is a map with no key beyond `keys`.
  void allowKeys(const Node &node, llvm::ArrayRef<llvm::StringRef> keys);
  const Node &require(const Node &map, llvm::StringRef key);

private:
  void parse();
  Node convert(llvm::yaml::Node *source, llvm::SMLoc fallback, unsigned depth);
  void expect(const Node &node, Node::Kind kind, llvm::StringRef description);

  std::string file_;
  std::string yaml_;
  llvm::SourceMgr sources_;
  llvm::BumpPtrAllocator allocator_;
  llvm::StringSaver strings_{allocator_};
  Node root_;
  std::string error_;
};

} // namespace intrinsify::tables
