#include "rules/table.h"

#include "rules/analysis_rows.h"
#include "rules/label_rows.h"
#include "rules/pattern.h"
#include "rules/porting_rows.h"
#include "rules/row.h"

#include "llvm/ADT/StringExtras.h"

using llvm::StringRef;

namespace intrinsify::tables {
namespace {

constexpr unsigned formatVersion = 1;
constexpr size_t maxRulesPerTable = 16384;

class TableReader {
public:
  TableReader(Document &document, const Definitions &inherited, const RuleSet &earlier)
      : document_(document), earlier_(earlier), table_{inherited} {
    for (const Rule &rule : earlier.rules())
      byId_[rule.id] = &rule;
  }

  Table read() {
    const Node &root = document_.root();
    if (root.kind != Node::Kind::Map)
      document_.fail(root, "expected a map with the keys 'version' and 'rules'");
    // A newer table may have keys that we do not know, so the version speaks first.
    checkVersion(root);
    document_.allowKeys(root, {"version", "sets", "guards", "declared-by-support", "rules", "gaps",
                               "behaviour", "forms", "defaults", "types", "headers", "labels",
                               "hazards", "roles"});
    for (const Node &set : mapAt(root, "sets"))
      readSet(set);
    for (const Node &guard : mapAt(root, "guards"))
      readGuard(guard);
    for (const Node &prefix : listAt(root, "declared-by-support"))
      table_.definitions.supportPrefixes.emplace_back(document_.text(prefix));
    for (const Node &type : mapAt(root, "types")) {
      table_.definitions.types[type.key] = type.key;
      for (const Node &alias : document_.list(type))
        table_.definitions.types[document_.text(alias)] = type.key;
    }
    for (const Node &header : mapAt(root, "headers"))
      table_.definitions.headers[header.key] = document_.text(header);
    for (const Node &row : listAt(root, "rules"))
      for (Rule &rule :
           readRow(document_, row, root.find("defaults"), table_.definitions, earlier_))
        addRule(std::move(rule), document_.require(row, "signature"));
    for (const Node &row : listAt(root, "gaps"))
      table_.differences.push_back(readGapRow(document_, row, table_.definitions));
    for (const Node &row : listAt(root, "hazards"))
      table_.differences.push_back(readHazardRow(document_, row, table_.definitions));
    for (const Node &role : mapAt(root, "roles"))
      for (std::string &glob : readGlobs(document_, role))
        table_.roles.emplace_back(
            Role(document_.choose(role.keyLocation, "role", role.key, roleIds)), std::move(glob));
    auto find = [&](StringRef name) -> const Rule * {
      if (auto own = byName_.find(name); own != byName_.end())
        return own->second.front();
      return earlier_.lookup(name).empty() ? nullptr : earlier_.lookup(name).front();
    };
    for (const Node &row : listAt(root, "behaviour"))
      readBehaviour(document_, row, find, table_.behaviours);
    for (const Node &row : listAt(root, "forms"))
      table_.forms.push_back(readForm(document_, row, find));
    for (const Node &row : listAt(root, "labels"))
      readLabelRow(document_, row, table_.definitions, table_.labels);
    return std::move(table_);
  }

private:
  llvm::ArrayRef<Node> mapAt(const Node &parent, StringRef key) {
    const Node *node = parent.find(key);
    return node ? document_.map(*node) : llvm::ArrayRef<Node>();
  }

  llvm::ArrayRef<Node> listAt(const Node &parent, StringRef key) {
    const Node *node = parent.find(key);
    return node ? document_.list(*node) : llvm::ArrayRef<Node>();
  }

  void checkVersion(const Node &root) {
    const Node *node = root.find("version");
    unsigned version = 0;
    if (!node)
      document_.fail(root, "missing key 'version'; start the table with 'version: " +
                               llvm::Twine(formatVersion) + "'");
    else if (node->text.getAsInteger(10, version) || version == 0)
      document_.fail(*node, "expected a version number, found '" + node->text + "'");
    else if (version > formatVersion)
      document_.fail(*node, "version " + node->text +
                                " is newer than this intrinsify, which reads " + "version " +
                                llvm::Twine(formatVersion));
  }

  void readSet(const Node &node) {
    std::vector<Bindings> set;
    for (const Node &item : document_.nonEmptyList(node)) {
      Bindings &bindings = set.emplace_back();
      for (const Node &value : document_.map(item)) {
        if (!llvm::all_of(value.key, llvm::isAlpha))
          document_.fail(value.keyLocation, "a variable's name has letters only");
        if (value.kind != Node::Kind::Scalar)
          document_.fail(value, "expected text for '" + value.key + "'; write \"\" for none");
        bindings[value.key.str()] = value.text;
      }
    }
    table_.definitions.sets[node.key] = std::move(set);
  }

  void readGuard(const Node &node) {
    document_.allowKeys(node, {"architectures", "condition"});
    llvm::StringMap<Guard> &guards = table_.definitions.guards;
    Guard guard = {node.key.str()};
    for (const std::string &glob : readGlobs(document_, document_.require(node, "architectures")))
      llvm::append_range(guard.architectures,
                         guards.contains(glob) ? guards[glob].architectures : std::vector{glob});
    const Node *condition = node.find("condition");
    guard.condition =
        condition ? document_.text(*condition).str() : "defined(" + guard.macro() + ")";
    guards[node.key] = std::move(guard);
  }

  void addRule(Rule &&added, const Node &signature) {
    const Rule &rule = table_.rules.emplace_back(std::move(added));
    if (table_.rules.size() > maxRulesPerTable)
      document_.fail(signature,
                     "the table expands to more than " + llvm::Twine(maxRulesPerTable) + " rules");

    llvm::SmallVector<const Rule *, 2> &namesakes = byName_[rule.name];
    for (const Rule *other : namesakes)
      if (other->hasParameterTypesOf(rule))
        document_.fail(signature, "duplicate rule for '" + rule.signature() +
                                      "'; the first is at line " + llvm::Twine(other->line));
    namesakes.push_back(&rule);

    const Rule *&owner = byId_[rule.id];
    // The overloads of an intrinsic share their helper's name.
    bool isOverload = owner && owner->name == rule.name && rule.isIntrinsic();
    if (owner && !isOverload && owner != findOverridden(earlier_, rule))
      document_.fail(signature, "duplicate id '" + rule.id + "', which '" + owner->signature() +
                                    "' has at " + owner->file + ":" + llvm::Twine(owner->line) +
                                    "; give this row another with 'id'");
    owner = &rule;
  }

  Document &document_;
  const RuleSet &earlier_;
  Table table_;
  llvm::StringMap<llvm::SmallVector<const Rule *, 2>> byName_;
  llvm::StringMap<const Rule *> byId_;
};

} // namespace

llvm::Expected<Table> readTable(StringRef file, StringRef yaml, const Definitions &inherited,
                                const RuleSet &earlier) {
  Document document(file, yaml);
  if (document.root().kind == Node::Kind::Null)
    document.fail(document.root(), "the table is empty");
  Table table = TableReader(document, inherited, earlier).read();
  if (llvm::Error error = document.error())
    return error;
  return table;
}

} // namespace intrinsify::tables
