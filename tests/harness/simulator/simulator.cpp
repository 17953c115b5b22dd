#include "simulator.h"

#include "retarget.h"

#include <llvm/Bitcode/BitcodeReader.h>
#include <llvm/ExecutionEngine/Orc/LLJIT.h>
#include <llvm/IR/Verifier.h>
#include <llvm/Support/TargetSelect.h>

#include <stdexcept>

namespace intrinsify::simulate {
namespace {

using namespace llvm;

void check(Error error) {
  if (error)
    throw std::runtime_error(toString(std::move(error)));
}

template <class T> T check(Expected<T> value) {
  check(value.takeError());
  return std::move(*value);
}

orc::JITTargetMachineBuilder describeHost() {
  static const bool failed = InitializeNativeTarget() || InitializeNativeTargetAsmPrinter();
  if (failed)
    throw std::runtime_error("LLVM cannot generate code for this machine");
  orc::JITTargetMachineBuilder host = check(orc::JITTargetMachineBuilder::detectHost());
  // Most kernels run for less time than optimizing them would take.
  host.setCodeGenOptLevel(CodeGenOptLevel::None);
  host.getOptions().AllowFPOpFusion = FPOpFusion::Strict;
  return host;
}

class Simulator final : public GridDevice {
public:
  /// One object for the whole module costs far less than one for each kernel.
  explicit Simulator(const std::string &bitcode) {
    auto context = std::make_unique<LLVMContext>();
    auto module = check(parseBitcodeFile(MemoryBufferRef(bitcode, "kernels"), *context));
    orc::JITTargetMachineBuilder host = describeHost();
    retarget(*module, *check(host.createTargetMachine()), program_);
    std::string faults;
    if (raw_string_ostream stream(faults); verifyModule(*module, &stream))
      throw std::runtime_error("the simulator made invalid IR:\n" + faults);
    jit_ = check(orc::LLJITBuilder().setJITTargetMachineBuilder(std::move(host)).create());
    check(jit_->addIRModule({std::move(module), std::move(context)}));
  }

  void launchGrid(const std::string &name, const Shape &shape, std::span<Buffer> buffers,
                  const std::set<size_t> &byValue) const override try {
    const auto found = program_.kernels.find(name);
    if (found == program_.kernels.end())
      throw std::runtime_error("there is no such kernel");
    Kernel kernel = found->second;
    if (kernel.parameterCount != buffers.size())
      throw std::runtime_error("it takes " + std::to_string(kernel.parameterCount) + " buffers");
    if (kernel.byValue != byValue)
      throw std::runtime_error("it takes other arguments by value");
    const size_t blocks = volume(shape.blocks), threadsPerBlock = volume(shape.threads);
    if (threadsPerBlock == 0 || threadsPerBlock > maxThreadsPerBlock ||
        blocks > UINT32_MAX / threadsPerBlock)
      throw std::runtime_error("no device takes a grid of this size");
    kernel.entry = check(jit_->lookup(name)).toPtr<void (*)(void *const *)>();
    std::vector<void *> arguments;
    for (Buffer &buffer : buffers)
      arguments.push_back(buffer.data());
    run({kernel, shape, static_cast<uint32_t>(blocks), static_cast<uint32_t>(threadsPerBlock),
         arguments.data(),
         program_.sharedMemory ? program_.sharedMemory->bytes() : std::span<std::byte>()});
  } catch (const std::runtime_error &error) {
    throw std::runtime_error("cannot run " + name + ": " + error.what());
  }

private:
  Program program_;
  std::unique_ptr<orc::LLJIT> jit_;
};

} // namespace

std::unique_ptr<GridDevice> openSimulator(const std::string &bitcode) {
  return std::make_unique<Simulator>(bitcode);
}

} // namespace intrinsify::simulate
