#include "device.h"

#include <array>
#include <cstring>
#include <stdexcept>

namespace intrinsify::execute {
namespace {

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

/// Calls `visit` with a zero of the C++ type that `type` stands for.
template <class Visit> void withType(Type type, Visit visit) {
  switch (type) {
  case Type::Float:
    return visit(0.0F);
  case Type::Double:
    return visit(0.0);
  case Type::Int32:
    return visit(int32_t{});
  case Type::Int64:
    return visit(int64_t{});
  case Type::Unsigned32:
    return visit(uint32_t{});
  case Type::Unsigned64:
    return visit(uint64_t{});
  }
}

} // namespace

Device::Device(const std::string &spirv) {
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

std::vector<Values> Device::run(const Signature &signature, const std::vector<Values> &rows) const {
  const auto kernel = make("kernel " + signature.kernel, clCreateKernel, clReleaseKernel,
                           program_.get(), signature.kernel.c_str());

  // The kernel takes one array for each input, then one for each output.
  std::vector<Type> columns = signature.inputs;
  columns.insert(columns.end(), signature.outputs.begin(), signature.outputs.end());
  std::vector<Handle<cl_mem>> buffers;
  for (size_t column = 0; column < columns.size(); ++column)
    withType(columns[column], [&]<class T>(T) {
      std::vector<T> data(rows.size(), T(77)); // Shows an output that was never written.
      for (size_t row = 0; column < signature.inputs.size() && row < rows.size(); ++row)
        data[row] = static_cast<T>(rows[row][column]);
      buffers.push_back(make("a buffer", clCreateBuffer, clReleaseMemObject, context_.get(),
                             CL_MEM_COPY_HOST_PTR, data.size() * sizeof(T), data.data()));
      cl_mem buffer = buffers.back().get();
      check(
          clSetKernelArg(kernel.get(), column, sizeof(cl_mem), static_cast<const void *>(&buffer)),
          "set an argument");
    });

  // Groups of one spare the device's compiler from vectorizing, which is most of its time.
  const size_t count = rows.size(), group = 1;
  check(clEnqueueNDRangeKernel(queue_.get(), kernel.get(), 1, nullptr, &count, &group, 0, nullptr,
                               nullptr),
        "run " + signature.kernel);

  std::vector<Values> results(rows.size());
  for (size_t column = signature.inputs.size(); column < columns.size(); ++column)
    withType(columns[column], [&]<class T>(T) {
      std::vector<T> data(rows.size());
      check(clEnqueueReadBuffer(queue_.get(), buffers[column].get(), CL_TRUE, 0,
                                data.size() * sizeof(T), data.data(), 0, nullptr, nullptr),
            "read the results");
      for (size_t row = 0; row < rows.size(); ++row)
        results[row].push_back(data[row]);
    });
  return results;
}

} // namespace intrinsify::execute
