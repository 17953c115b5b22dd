#pragma once

#include "analysis/control_flow.h"
#include "analysis/inlining.h"
#include "rules/rules.h"

#include <bitset>

namespace intrinsify {

/// A kernel as the analyses read it: with its calls inlined, and its local variables as values.
class Kernel {
public:
  Kernel(const Program &program, uint32_t function, const RuleSet &rules);

  const Step &operator[](uint32_t step) const { return inlined_.graph.steps[step]; }
  uint32_t size() const { return inlined_.graph.steps.size(); }
  const Block &block(uint32_t index) const { return inlined_.graph.blocks[index]; }
  size_t blockCount() const { return inlined_.graph.blocks.size(); }
  const ControlFlow &flow() const { return flow_; }
  /// The steps that can run. Accesses and calls are in their order.
  llvm::ArrayRef<uint32_t> stepsIn(uint32_t block) const { return stepsByBlock_[block]; }
  /// Those of all blocks for which `predicate` holds.
  std::vector<uint32_t> select(llvm::function_ref<bool(uint32_t step)> predicate) const;

  bool plays(uint32_t step, Role role) const { return roles_[step][std::to_underlying(role)]; }
  /// Of a store, an atomic or an instruction, whose first operand is then the address.
  bool writes(uint32_t step) const;

  /// The step that an address is an offset from: a variable, a parameter, or whatever gave a
  /// pointer.
  uint32_t baseOf(uint32_t address) const;
  /// Two pointers that a kernel is given are taken to lead to different memory.
  bool mayAlias(uint32_t leftAddress, uint32_t rightAddress) const;
  bool isIn(Variable::Storage storage, uint32_t address) const;

private:
  using Roles = std::bitset<std::size(roleIds)>;

  InlinedGraph inlined_;
  ControlFlow flow_;
  std::vector<Roles> roles_;
  std::vector<std::vector<uint32_t>> stepsByBlock_;
};

} // namespace intrinsify
