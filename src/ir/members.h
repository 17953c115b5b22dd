#pragma once

#include "ir/unit.h"

// Lists the members of the IR's types, for the code that walks over all of a unit.
namespace intrinsify {

template <class T>
concept Sequence = requires(T value) { value.resize(0); };
template <class T>
concept Optional = requires(T value) { value.has_value(); };
template <class T, class Plain>
concept MaybeConst = std::same_as<const T, const Plain>;

// The binding stops compiling when the type gains a member.
#define INTRINSIFY_MEMBERS(Type, ...)                                                              \
  void forEachMember(MaybeConst<Type> auto &whole, auto visit) {                                   \
    auto &[__VA_ARGS__] = whole;                                                                   \
    visit(__VA_ARGS__);                                                                            \
  }

INTRINSIFY_MEMBERS(Origin, generic, name)
INTRINSIFY_MEMBERS(Anchor, span, seen, obstacle)
INTRINSIFY_MEMBERS(Operation, kind, operands, name, value)
INTRINSIFY_MEMBERS(SourceFacts::Traits, isSigned, isStd, spelledStd, isLiteral, isPlain,
                   dropsDigits, narrowsToHalf)
INTRINSIFY_MEMBERS(SourceFacts, anchor, type, typeName, origin, integerBits, identity, floatCopies,
                   text, argumentText, traits)
INTRINSIFY_MEMBERS(Site, nodes, use, useOrigin, runsOnHost, inTemplate, mayLackInstantiations,
                   uninstantiated, servesFloatKernel, otherBuilds)
INTRINSIFY_MEMBERS(IntrinsicCall, call, rules, runsOnHost)
INTRINSIFY_MEMBERS(AssemblySite, keyword, text, operandNames, outputs, constraints, ordersMemory)
INTRINSIFY_MEMBERS(LibraryCall, name, elementType, anchor)
INTRINSIFY_MEMBERS(HazardSite, hazard, anchor)
INTRINSIFY_MEMBERS(OperandSite, operation, type, anchor, isConstructed)
INTRINSIFY_MEMBERS(NameSite, name, value, span)
INTRINSIFY_MEMBERS(VendorInclude, span, header, isReplaced)
INTRINSIFY_MEMBERS(LabelEdit, span, text, guardedText)
INTRINSIFY_MEMBERS(LabelledFunction, anchor, label, family, fault, builtin, definition, calls,
                   becomesTemplate, becomesPtx)
INTRINSIFY_MEMBERS(FloatFlags, forbidsFusing, flushesSubnormals, asksPreciseDivision,
                   targetNeverFuses, targetFusesEverywhere, targetFlushes, targetDividesPrecisely,
                   targetApproximatesDivision)
INTRINSIFY_MEMBERS(Culprit, what, span, header)
INTRINSIFY_MEMBERS(UnreadArm, start, culprits)
INTRINSIFY_MEMBERS(Configuration, floatFlags, widensWaves, start, readArms, unreadArms,
                   staleTripwires, includesHip, meansWaves, waveArms, hasPortedWarps, narrowedMasks)
INTRINSIFY_MEMBERS(Step, kind, operands, number, name, isVolatile, isFragmentElement, place,
                   mayWrap, block)
INTRINSIFY_MEMBERS(Block, successors, condition, isSwitch, place)
INTRINSIFY_MEMBERS(Variable, storage, function, bytes)
INTRINSIFY_MEMBERS(Graph, steps, blocks, exit, result, isKernel, isExported)
INTRINSIFY_MEMBERS(BlockShape, x, y, z)
INTRINSIFY_MEMBERS(Launch, kernel, isRequest, shape, sharedBytes, place)
INTRINSIFY_MEMBERS(Program, functions, variables, launches)
INTRINSIFY_MEMBERS(UnitFile, path, hash, includeHost)
INTRINSIFY_MEMBERS(Message, severity, span, text)
INTRINSIFY_MEMBERS(Unit, dialect, fastMath, configuration, files, sites, intrinsics, assembly,
                   libraryCalls, hazards, program, operands, names, includes, otherUses,
                   userOverloads, userNames, skippedCandidates, messages, labelled, signOfCuda)
#undef INTRINSIFY_MEMBERS

template <MaybeConst<Node> T> void forEachMember(T &node, auto visit) {
  visit(
      static_cast<std::conditional_t<std::is_const_v<T>, const Operation, Operation> &>(node),
      static_cast<std::conditional_t<std::is_const_v<T>, const SourceFacts, SourceFacts> &>(node));
}

} // namespace intrinsify
