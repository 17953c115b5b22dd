#pragma once

#include "ir/unit.h"
#include "rules/policy.h"

namespace intrinsify {

/// A unit whose spans have the run's file numbers, and what is wanted for it.
struct ConfiguredUnit {
  Unit unit;
  const Policy *policy = nullptr;

  Family family() const { return policy->target.family; }
};

} // namespace intrinsify
