#include "retarget.h"

#include "arithmetic.h"
#include "builder.h"
#include "convergence.h"
#include "retype.h"

#include <llvm/Analysis/TargetTransformInfo.h>
#include <llvm/IR/Dominators.h>
#include <llvm/IR/InlineAsm.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/IntrinsicInst.h>
#include <llvm/IR/IntrinsicsAMDGPU.h>
#include <llvm/IR/Module.h>
#include <llvm/IR/PassInstrumentation.h>
#include <llvm/Support/AMDGPUAddrSpace.h>
#include <llvm/Target/TargetMachine.h>
#include <llvm/Transforms/Scalar/LowerAtomicPass.h>
#include <llvm/Transforms/Scalar/Scalarizer.h>

#include <stdexcept>

namespace intrinsify::simulate {
namespace {

using namespace llvm;

/// The flag is an option of the back end, which leaves no other mark in the IR.
bool fusesEverywhere(const Module &module) {
  const NamedMDNode *commands = module.getNamedMetadata("llvm.commandline");
  if (!commands || commands->getNumOperands() == 0)
    return false;
  const StringRef command = cast<MDString>(commands->getOperand(0)->getOperand(0))->getString();
  return is_contained(split(command, ' '), "-ffp-contract=fast");
}

Kernel describe(const Function &kernel) {
  if (kernel.getDenormalMode(APFloat::IEEEsingle()) != DenormalMode::getIEEE())
    throw std::runtime_error("the simulator has no model of flushing subnormals to zero");
  const StringRef features = kernel.getFnAttribute("target-features").getValueAsString();
  std::set<size_t> byValue;
  for (const Argument &parameter : kernel.args())
    if (!parameter.getType()->isPointerTy() || parameter.hasByRefAttr())
      byValue.insert(parameter.getArgNo());
  return {.parameterCount = kernel.arg_size(),
          .byValue = byValue,
          .architecture = kernel.getFnAttribute("target-cpu").getValueAsString().str(),
          .waveSize = features.contains("+wavefrontsize32") ? 32U : 64U};
}

/// Dynamic shared memory, which is declared with no size, follows the rest.
void placeSharedVariables(Module &module, Program &program) {
  constexpr uint64_t dynamicSize = 64 << 10, alignment = 256;
  std::vector<std::pair<GlobalVariable *, uint64_t>> offsets;
  uint64_t size = 0;
  for (GlobalVariable &variable : module.globals())
    if (variable.getAddressSpace() == AMDGPUAS::LOCAL_ADDRESS) {
      offsets.emplace_back(&variable, size);
      size += alignTo(module.getDataLayout().getTypeAllocSize(variable.getValueType()), alignment);
    }
  if (offsets.empty())
    return;
  program.sharedMemory.emplace(size + dynamicSize, Pages::Placement::Low);
  const auto start = reinterpret_cast<uintptr_t>(program.sharedMemory->bytes().data());
  Builder builder(module.getContext());
  for (const auto &[variable, offset] : offsets) {
    variable->replaceAllUsesWith(builder.hostAddress(
        start + (variable->isDeclaration() ? size : offset), AMDGPUAS::LOCAL_ADDRESS));
    variable->eraseFromParent();
  }
}

/// Makes all else internal, so that no name can stand in for the host's own, such as `fmaf`.
void internalize(Module &module) {
  for (const char *name : {"llvm.used", "llvm.compiler.used"})
    if (GlobalVariable *list = module.getGlobalVariable(name))
      list->eraseFromParent();
  // Clang leaves this variable to the device libraries.
  if (GlobalVariable *version = module.getGlobalVariable("__oclc_ABI_version");
      version && version->isDeclaration())
    version->setInitializer(ConstantInt::get(version->getValueType(), 600));
  for (GlobalObject &object : module.global_objects())
    if (!object.isDeclaration()) {
      object.setComdat(nullptr);
      object.setLinkage(GlobalValue::PrivateLinkage);
    }
}

/// An asm with no text returns the inputs that are tied to its outputs.
Value *lowerAsm(Builder &builder, CallInst &call) {
  const auto &assembly = *cast<InlineAsm>(call.getCalledOperand());
  SmallVector<Value *> tied;
  unsigned outputs = 0, input = 0;
  for (const InlineAsm::ConstraintInfo &constraint : assembly.ParseConstraints()) {
    outputs += constraint.Type == InlineAsm::isOutput;
    if (constraint.Type == InlineAsm::isInput && isDigit(constraint.Codes.front().front()))
      tied.push_back(call.getArgOperand(input));
    input += constraint.hasArg();
  }
  if (!StringRef(assembly.getAsmString()).trim().empty() || tied.size() != outputs) {
    builder.fail("the simulator has no model of asm(\"" + assembly.getAsmString() + "\")");
    return nullptr;
  }
  if (outputs <= 1)
    return outputs ? builder.CreateBitCast(tied.front(), call.getType()) : nullptr;
  Value *results = PoisonValue::get(call.getType());
  for (unsigned i = 0; i < outputs; ++i)
    results = builder.CreateInsertValue(results, tied[i], i);
  return results;
}

/// HIP's __ballot is a comparison that returns a bit for each lane.
Value *toBallot(Builder &builder, const CallInst &call) {
  const auto predicate =
      static_cast<CmpInst::Predicate>(cast<ConstantInt>(call.getArgOperand(2))->getZExtValue());
  return builder.CreateIntrinsic(
      call.getType(), Intrinsic::amdgcn_ballot,
      builder.CreateICmp(predicate, call.getArgOperand(0), call.getArgOperand(1)));
}

/// Lowers the calls that are not arithmetic. Runs after fusing, which an asm must still hinder.
void lowerCalls(Function &function) {
  for (Instruction &instruction : make_early_inc_range(instructions(function))) {
    Builder builder(&instruction);
    if (isa<UnreachableInst>(instruction))
      builder.fail("a lane reached `unreachable` in " + function.getName());
    auto *call = dyn_cast<CallInst>(&instruction);
    if (!call)
      continue;
    call->setCallingConv(CallingConv::C);
    const Function *callee = call->getCalledFunction();
    if (call->isInlineAsm()) {
      replace(*call, lowerAsm(builder, *call));
    } else if (call->getIntrinsicID() == Intrinsic::amdgcn_icmp) {
      replace(*call, toBallot(builder, *call));
    } else if (call->getIntrinsicID() == Intrinsic::is_constant) {
      // The optimizer has settled those that it could.
      call->replaceAllUsesWith(ConstantInt::getFalse(call->getType()));
      call->eraseFromParent();
    } else if (call->getIntrinsicID() == Intrinsic::trap) {
      builder.fail("a lane trapped in " + function.getName());
      replace(*call, nullptr);
    } else if (callee && callee->isDeclaration() && !callee->isIntrinsic()) {
      builder.fail(callee->getName() + " is not defined");
      replace(*call, nullptr);
    }
  }
}

/// A GPU aligns its buffers to 256 bytes, but the host's allocator only to 16.
void limitAlignment(Function &function) {
  for (Instruction &instruction : instructions(function))
    if (isa<LoadInst, StoreInst>(instruction))
      setLoadStoreAlignment(&instruction, std::min(getLoadStoreAlignment(&instruction), Align(16)));
}

/// Gives the kernel's name to a function that takes its arguments from an array.
void addEntry(Function &kernel) {
  Builder builder(kernel.getContext());
  Function *entry =
      Function::Create(FunctionType::get(builder.getVoidTy(), builder.getPtrTy(), false),
                       GlobalValue::ExternalLinkage, "", kernel.getParent());
  entry->takeName(&kernel);
  builder.SetInsertPoint(BasicBlock::Create(kernel.getContext(), "", entry));
  SmallVector<Value *> arguments;
  for (const Argument &parameter : kernel.args()) {
    Type *type = parameter.getType();
    Value *buffer = builder.CreateLoad(
        type->isPointerTy() ? type : builder.getPtrTy(),
        builder.CreateConstGEP1_32(builder.getPtrTy(), entry->getArg(0), parameter.getArgNo()));
    arguments.push_back(type->isPointerTy() ? buffer : builder.CreateLoad(type, buffer));
  }
  builder.CreateCall(&kernel, arguments);
  builder.CreateRetVoid();
}

} // namespace

void retarget(Module &module, const TargetMachine &host, Program &program) {
  if (!module.getTargetTriple().isAMDGCN())
    throw std::runtime_error("the bitcode is for " + module.getTargetTriple().str() +
                             ", not for amdgcn");
  // The host ignores address spaces, and lays out all types alike but for 32-bit pointers.
  module.setTargetTriple(host.getTargetTriple());
  module.setDataLayout(host.createDataLayout());
  internalize(module);
  placeSharedVariables(module, program);

  SmallVector<Function *> functions, kernels;
  for (Function &function : module) {
    if (function.isDeclaration())
      continue;
    functions.push_back(&function);
    if (function.getCallingConv() == CallingConv::AMDGPU_KERNEL) {
      kernels.push_back(&function);
      program.kernels[function.getName().str()] = describe(function);
    }
    function.setCallingConv(CallingConv::C);
    function.setAttributes(function.getAttributes().removeFnAttributes(module.getContext()));
  }

  FunctionAnalysisManager analyses;
  analyses.registerPass([] { return PassInstrumentationAnalysis(); });
  analyses.registerPass([] { return DominatorTreeAnalysis(); });
  analyses.registerPass([] { return TargetIRAnalysis(); });
  const bool everywhere = fusesEverywhere(module);
  for (Function *function : functions) {
    ScalarizerPass().run(*function, analyses);
    analyses.clear();
    fuseProducts(*function, everywhere);
    lowerCalls(*function);
    limitAlignment(*function);
  }
  for (Function *kernel : kernels)
    program.kernels[kernel->getName().str()].hasMeetingPoints =
        insertMeetingPoints(*kernel, program.meetingPoints);
  for (Function *function : functions) {
    // Only one lane runs at a time, so a load and a store with no meeting between them are atomic.
    LowerAtomicPass().run(*function, analyses);
    ScalarizerPass().run(*function, analyses);
    analyses.clear();
    lowerArithmetic(*function);
  }
  for (Function *kernel : kernels)
    addEntry(*kernel);
  retypeNarrowFloats(module);
}

} // namespace intrinsify::simulate
