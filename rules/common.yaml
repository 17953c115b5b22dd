# What the other tables, and tables given with --rules, may use. docs/rules.md has the format.
version: 1

sets:
  real:
    - {T: float, f: f, bits: 32}
    - {T: double, f: "", bits: 64}
  float:
    - {T: float, f: f, bits: 32}
  double:
    - {T: double, f: "", bits: 64}

guards:
  volta:
    architectures: [sm_70, sm_72]
    condition: defined(__CUDA_ARCH__) && __CUDA_ARCH__ < 750

# Clang's headers declare __nv_* and __ocml_*, but not the OpenCL.std builtins.
declared-by-support: [__spirv_ocl_]
