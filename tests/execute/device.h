#pragma once

#include "signature.h"

#define CL_TARGET_OPENCL_VERSION 300
#include <CL/cl.h>

#include <memory>

namespace intrinsify::execute {

template <class Object> using Handle = std::shared_ptr<std::remove_pointer_t<Object>>;

/// A SPIR-V module, built for the first OpenCL CPU device that takes SPIR-V. Failures throw.
class Device {
public:
  explicit Device(const std::string &spirv);

  /// Runs the kernel once for each row of inputs, and returns the rows of outputs.
  std::vector<Values> run(const Signature &signature, const std::vector<Values> &rows) const;

private:
  Handle<cl_context> context_;
  Handle<cl_command_queue> queue_;
  Handle<cl_program> program_;
};

} // namespace intrinsify::execute
