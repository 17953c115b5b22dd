// Hardware runs both sides of a branch and every round of a loop before it goes on with all lanes.
// The same lanes meet if the points are ranked in program order, with each loop in one piece, and
// if a lane that starts another round waits for those that are still in the last. The order is the
// reverse post-order, as in the back end's structurizer: a branch's false side comes first.
#include "convergence.h"

#include "builder.h"
#include "wave_models.h"

#include <llvm/ADT/PostOrderIterator.h>
#include <llvm/Analysis/CFG.h>
#include <llvm/Analysis/LoopInfo.h>
#include <llvm/Analysis/ValueTracking.h>
#include <llvm/IR/Dominators.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/IntrinsicInst.h>
#include <llvm/Support/AMDGPUAddrSpace.h>
#include <llvm/Transforms/Utils/BasicBlockUtils.h>
#include <llvm/Transforms/Utils/Cloning.h>

namespace intrinsify::simulate {
namespace {

using namespace llvm;

const WaveModel *waveModelOf(const Instruction &instruction) {
  const auto *call = dyn_cast<IntrinsicInst>(&instruction);
  return call && call->isConvergent()
             ? findWaveModel(Intrinsic::getBaseName(call->getIntrinsicID()))
             : nullptr;
}

Function *definedCallee(const Instruction &instruction) {
  const auto *call = dyn_cast<CallInst>(&instruction);
  Function *callee = call ? call->getCalledFunction() : nullptr;
  return callee && !callee->isDeclaration() ? callee : nullptr;
}

/// Whether it reads or writes memory that another lane may write or read.
bool touchesCommonMemory(const Instruction &instruction) {
  if (!isa<LoadInst, StoreInst, AtomicRMWInst, AtomicCmpXchgInst, MemIntrinsic>(instruction))
    return false;
  const auto isCommon = [](const Value *address) {
    const unsigned space = getUnderlyingObject(address)->getType()->getPointerAddressSpace();
    return space != AMDGPUAS::PRIVATE_ADDRESS && space != AMDGPUAS::CONSTANT_ADDRESS;
  };
  if (const auto *store = dyn_cast<StoreInst>(&instruction))
    return isCommon(store->getPointerOperand());
  const auto *copy = dyn_cast<MemTransferInst>(&instruction);
  return isCommon(instruction.getOperand(0)) || (copy && isCommon(copy->getRawSource()));
}

bool isSharedAddress(const Value *value) {
  if (const auto *type = dyn_cast<PointerType>(value->getType());
      type && type->getAddressSpace() == AMDGPUAS::LOCAL_ADDRESS)
    return true;
  const auto *expression = dyn_cast<ConstantExpr>(value);
  return expression && any_of(expression->operand_values(), isSharedAddress);
}

/// Plain accesses to global memory do not count: those alone could only race.
bool communicates(const Instruction &instruction) {
  return waveModelOf(instruction) || any_of(instruction.operand_values(), isSharedAddress) ||
         ((instruction.isAtomic() || instruction.isVolatile()) && touchesCommonMemory(instruction));
}

bool keepsStep(const Instruction &instruction) {
  return waveModelOf(instruction) || touchesCommonMemory(instruction);
}

using Test = bool (*)(const Instruction &);

bool reaches(const Function &function, Test test, SmallPtrSet<const Function *, 16> &seen) {
  return seen.insert(&function).second &&
         any_of(instructions(function), [&](const Instruction &instruction) {
           const Function *callee = definedCallee(instruction);
           return test(instruction) || (callee && reaches(*callee, test, seen));
         });
}

bool reaches(const Function &function, Test test) {
  SmallPtrSet<const Function *, 16> seen;
  return reaches(function, test, seen);
}

/// Gives each operation and each access a place of its own. Fails on recursion.
bool inlineCalls(Function &kernel) {
  constexpr int maxDepth = 16;
  for (int depth = 0; depth < maxDepth; ++depth) {
    SmallVector<CallInst *> calls;
    for (Instruction &instruction : instructions(kernel))
      if (const Function *callee = definedCallee(instruction);
          callee && reaches(*callee, keepsStep))
        calls.push_back(cast<CallInst>(&instruction));
    if (calls.empty())
      return true;
    for (CallInst *call : calls) {
      InlineFunctionInfo info;
      InlineFunction(*call, info);
    }
  }
  return false;
}

/// Where the lanes meet: at an operation, before an access, or else on the way back to the top of a
/// loop.
struct Place {
  Instruction *operation = nullptr;
  SmallVector<BasicBlock *> latches;
  BasicBlock *header = nullptr;
};

/// The positions of the loops around a place, outermost first, and then its own.
using Order = std::vector<unsigned>;

/// Fails if a loop has several entries, for then the back end decides which lanes meet.
std::optional<std::map<Order, Place>> findPlaces(Function &kernel) {
  const DominatorTree dominators(kernel);
  const LoopInfo loops(dominators);
  ReversePostOrderTraversal<const Function *> blocks(&kernel);
  if (containsIrreducibleCFG<const BasicBlock *>(blocks, loops))
    return std::nullopt;

  std::map<Order, Place> places;
  DenseMap<const Loop *, Order> prefixes;
  unsigned position = 0;
  for (BasicBlock *block : ReversePostOrderTraversal<Function *>(&kernel)) {
    const Loop *innermost = loops.getLoopFor(block);
    const auto within = [&](const Loop *loop, unsigned last) {
      Order order = prefixes.lookup(loop);
      order.push_back(last);
      return order;
    };
    if (loops.isLoopHeader(block))
      prefixes.try_emplace(innermost, within(innermost->getParentLoop(), ++position));
    bool followsLoad = false;
    for (Instruction &instruction : *block) {
      if (!keepsStep(instruction))
        continue;
      // No lane can tell in which order a run of loads is done.
      const bool loads = isa<LoadInst>(instruction);
      if (std::exchange(followsLoad, loads) && loads)
        continue;
      places[within(innermost, ++position)] = {&instruction};
      for (const Loop *loop = innermost; loop; loop = loop->getParentLoop()) {
        Place &end = places[within(loop, UINT_MAX)] = {.header = loop->getHeader()};
        loop->getLoopLatches(end.latches);
      }
    }
  }
  return places;
}

void callMeet(Builder &builder, const MeetingPoint &point, Value *slots) {
  builder.callHost(reinterpret_cast<uintptr_t>(&meet), builder.getVoidTy(),
                   {builder.hostAddress(reinterpret_cast<uintptr_t>(&point)), slots});
}

void lowerOperation(CallInst &call, MeetingPoint &point) {
  Builder builder(&call), entry(&call.getFunction()->getEntryBlock().front());
  const bool hasResult = !call.getType()->isVoidTy();
  Type *resultType = hasResult ? call.getType() : builder.getInt8Ty();
  point.model = *waveModelOf(call);
  point.resultSize = call.getDataLayout().getTypeStoreSize(resultType);

  Value *result = entry.CreateAlloca(resultType);
  Value *slots = entry.CreateAlloca(builder.getPtrTy(), builder.getInt32(call.arg_size() + 1));
  entry.CreateStore(result, slots);
  for (unsigned i = 0; i < call.arg_size(); ++i) {
    Value *slot = entry.CreateAlloca(call.getArgOperand(i)->getType());
    entry.CreateStore(slot, entry.CreateConstGEP1_32(builder.getPtrTy(), slots, i + 1));
    builder.CreateStore(call.getArgOperand(i), slot);
  }
  callMeet(builder, point, slots);
  replace(call, hasResult ? builder.CreateLoad(resultType, result) : nullptr);
}

} // namespace

bool insertMeetingPoints(Function &kernel, std::deque<MeetingPoint> &points) {
  if (!reaches(kernel, communicates))
    return false;
  const auto places = inlineCalls(kernel) ? findPlaces(kernel) : std::nullopt;
  if (!places) {
    Builder(&kernel.getEntryBlock().front())
        .fail("the simulator cannot order lanes through recursion or a loop with two entries");
    return false;
  }
  unsigned rank = 0;
  for (const auto &[order, place] : *places) {
    MeetingPoint &point = points.emplace_back(MeetingPoint{.rank = rank++});
    if (place.operation && waveModelOf(*place.operation)) {
      lowerOperation(cast<CallInst>(*place.operation), point);
      continue;
    }
    Builder builder(place.operation
                        ? place.operation
                        : SplitBlockPredecessors(place.header, place.latches, "")->getTerminator());
    callMeet(builder, point, builder.hostAddress(0));
  }
  return true;
}

} // namespace intrinsify::simulate
