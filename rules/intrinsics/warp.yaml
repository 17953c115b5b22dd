# What the threads of a warp do together. In CUDA source a warp has 32 lanes on every target.
version: 1

defaults:
  header: warp
  device-only: true
  cuda-only: true
  ulp: 0
  native: [nvptx]

sets:
  shuffles:
    - {suffix: "", kind: i, Lane: int}
    - {suffix: _up, kind: u, Lane: unsigned}
    - {suffix: _down, kind: d, Lane: unsigned}
    - {suffix: _xor, kind: x, Lane: int}
  matched:
    - {V: int}
    - {V: unsigned}
    - {V: long}
    - {V: unsigned long}
    - {V: long long}
    - {V: unsigned long long}
    - {V: float}
    - {V: double}
  reductions:
    - {op: add, V: int, t: s32, of: unsigned(__x) + __y}
    - {op: add, V: unsigned, t: u32, of: __x + __y}
    - {op: min, V: int, t: s32, of: "__x < __y ? __x : __y"}
    - {op: min, V: unsigned, t: u32, of: "__x < __y ? __x : __y"}
    - {op: max, V: int, t: s32, of: "__x > __y ? __x : __y"}
    - {op: max, V: unsigned, t: u32, of: "__x > __y ? __x : __y"}
    - {op: and, V: unsigned, t: b32, of: __x & __y}
    - {op: or, V: unsigned, t: b32, of: __x | __y}
    - {op: xor, V: unsigned, t: b32, of: __x ^ __y}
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

  - signature: int warpSize()
    variable: true
    software: "32"

  - signature: void __syncwarp(unsigned members = 0xffffffff)
    cuda-only: false
    ptx: bar.warp.sync
    software: detail::synchronizeWarp(members)
  - signature: unsigned __activemask()
    ptx: activemask.b32
    software: detail::ballotOf(~0u, true)
    nvptx: __nvvm_activemask

  - signature: unsigned __ballot_sync(unsigned members, int holds)
    software: detail::ballotOf(members, holds)
  - signature: int __any_sync(unsigned members, int holds)
    software: detail::ballotOf(members, holds) != 0
  - signature: int __all_sync(unsigned members, int holds)
    software: detail::ballotOf(members, !holds) == 0
  - signature: int __uni_sync(unsigned members, int holds)
    software: detail::isUnanimous(members, holds)

  - signature: unsigned __match_any_sync(unsigned members, $V value)
    each: matched
    software: detail::matchingLanes(members, value)
  - signature: unsigned __match_all_sync(unsigned members, $V value, int *answer)
    each: matched
    software: detail::allMatch(members, value, answer)
  - signature: $V __reduce_${op}_sync(unsigned members, $V value)
    each: reductions
    software: INTRINSIFY_REDUCE($V, members, value, $of)
  - signature: $V ptx_redux_${op}_$t($V value, unsigned members)
    each: reductions
    ptx: redux.sync.$op.$t
    software: intrinsify_reduce_${op}_sync(members, value)

  # From before Volta. Clang still takes them.
  - signature: $V __shfl$suffix($V value, $Lane lane, int width = 32)
    each: [shuffles, matched]
    software: detail::shuffled<'$kind'>(~0u, value, lane, width)
  - signature: unsigned __ballot(int holds)
    software: intrinsify_ballot_sync(~0u, holds)
  - signature: int __{any,all}(int holds)
    software: intrinsify_$1_sync(~0u, holds)
