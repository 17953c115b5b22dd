#include "opencl.h"

#define CL_TARGET_OPENCL_VERSION 300
#include <CL/cl.h>

#include <algorithm>
#include <array>
#include <cstring>
#include <stdexcept>

namespace intrinsify::simulate {
namespace {

template <class Object> using Handle = std::shared_ptr<std::remove_pointer_t<Object>>;

void check(cl_int status, const std::string &action) {
  if (status != CL_SUCCESS)
    throw std::runtime_error("cannot " + action + ": OpenCL error " + std::to_string(status));
}

/// Calls one of the clCreate functions, which report through their last parameter.
template <class Create, class Release, class... Arguments>
auto make(const std::string &what, Create create, Release release, Arguments... arguments) {
  cl_int status = CL_SUCCESS;
  auto object = create(arguments..., &status);
  check(status, "create " + what);
  return Handle<decltype(object)>(object, release);
}

cl_device_id findDevice() {
  cl_uint count = 0;
  check(clGetPlatformIDs(0, nullptr, &count), "find a platform");
  std::vector<cl_platform_id> platforms(count);
  check(clGetPlatformIDs(count, platforms.data(), nullptr), "list the platforms");
  for (cl_platform_id platform : platforms) {
    cl_device_id device = nullptr;
    std::array<char, 1024> languages{};
    if (clGetDeviceIDs(platform, CL_DEVICE_TYPE_CPU, 1, &device, nullptr) == CL_SUCCESS &&
        clGetDeviceInfo(device, CL_DEVICE_IL_VERSION, languages.size(), languages.data(),
                        nullptr) == CL_SUCCESS &&
        std::strstr(languages.data(), "SPIR-V"))
      return device;
  }
  throw std::runtime_error("no OpenCL CPU device takes SPIR-V");
}

std::string buildLog(cl_program program, cl_device_id device) {
  size_t size = 0;
  clGetProgramBuildInfo(program, device, CL_PROGRAM_BUILD_LOG, 0, nullptr, &size);
  std::string log(size, ' ');
  clGetProgramBuildInfo(program, device, CL_PROGRAM_BUILD_LOG, size, log.data(), nullptr);
  return log.substr(0, log.find('\0'));
}

class OpenClDevice final : public GridDevice {
public:
  explicit OpenClDevice(const std::string &spirv) {
    cl_device_id device = findDevice();
    context_ =
        make("a context", clCreateContext, clReleaseContext, nullptr, 1, &device, nullptr, nullptr);
    queue_ = make("a queue", clCreateCommandQueueWithProperties, clReleaseCommandQueue,
                  context_.get(), device, nullptr);
    program_ = make("the program", clCreateProgramWithIL, clReleaseProgram, context_.get(),
                    spirv.data(), spirv.size());
    const cl_int status = clBuildProgram(program_.get(), 1, &device, "", nullptr, nullptr);
    check(status, "build the program\n" + buildLog(program_.get(), device));
  }

  void launchGrid(const std::string &name, const Shape &shape, std::span<Buffer> buffers,
                  const std::set<size_t> &byValue) const override {
    const auto kernel =
        make("kernel " + name, clCreateKernel, clReleaseKernel, program_.get(), name.c_str());
    std::vector<Handle<cl_mem>> copies;
    for (Buffer &buffer : buffers) {
      copies.push_back(make("a buffer", clCreateBuffer, clReleaseMemObject, context_.get(),
                            CL_MEM_COPY_HOST_PTR, buffer.size(), buffer.data()));
      cl_mem copy = copies.back().get();
      const size_t index = copies.size() - 1;
      check(byValue.contains(index)
                ? clSetKernelArg(kernel.get(), index, buffer.size(), buffer.data())
                : clSetKernelArg(kernel.get(), index, sizeof(cl_mem),
                                 static_cast<const void *>(&copy)),
            "set an argument of " + name);
    }
    Extent threads{};
    std::ranges::transform(shape.blocks, shape.threads, threads.begin(), std::multiplies());
    check(clEnqueueNDRangeKernel(queue_.get(), kernel.get(), 3, nullptr, threads.data(),
                                 shape.threads.data(), 0, nullptr, nullptr),
          "run " + name);
    for (size_t i = 0; i < buffers.size(); ++i)
      check(clEnqueueReadBuffer(queue_.get(), copies[i].get(), CL_TRUE, 0, buffers[i].size(),
                                buffers[i].data(), 0, nullptr, nullptr),
            "read the results of " + name);
  }

private:
  Handle<cl_context> context_;
  Handle<cl_command_queue> queue_;
  Handle<cl_program> program_;
};

} // namespace

std::unique_ptr<GridDevice> openOpenClDevice(const std::string &spirv) {
  return std::make_unique<OpenClDevice>(spirv);
}

} // namespace intrinsify::simulate
