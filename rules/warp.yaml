# What the threads of a warp do together. In CUDA source a warp has 32 lanes on every target.
version: 1

defaults:
  header: warp
  device-only: true
  cuda-only: true
  ulp: 0
  native: [nvptx]
  spirv: {unsupported: OpenCL does not promise subgroups of 32 lanes}

sets:
  shuffles:
    - {suffix: "", kind: i, Lane: int}
    - {suffix: _up, kind: u, Lane: unsigned}
    - {suffix: _down, kind: d, Lane: unsigned}
    - {suffix: _xor, kind: x, Lane: int}
  shuffled:
    - {V: int, header: warp}
    - {V: unsigned, header: warp}
    - {V: long, header: warp}
    - {V: unsigned long, header: warp}
    - {V: long long, header: warp}
    - {V: unsigned long long, header: warp}
    - {V: float, header: warp}
    - {V: double, header: warp}
    - {V: __half, header: half}
    - {V: __half2, header: half}
    - {V: __nv_bfloat16, header: bfloat16}
    - {V: __nv_bfloat162, header: bfloat16}

rules:
  - signature: $V __shfl${suffix}_sync(unsigned members, $V value, $Lane lane, int width = 32)
    each: [shuffles, shuffled]
    header: $header
    software: detail::shuffled<'$kind'>(members, value, lane, width)
