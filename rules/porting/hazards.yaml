# Code that rests on how NVIDIA lays out or schedules warps, and the targets that cannot run it.
version: 1
hazards:
  - id: fragment-position
    what: a position in a fragment
    families: [amdgcn, spirv]
    reason: >-
      lanes hold other elements there; use a loop over num_elements that treats them all alike, or
      store_matrix_sync

  - id: spin-loop
    what: a loop that waits for another thread
    families: [amdgcn]
    when: wave64
    reason: two warps share a wave there, and one cannot go on while the other spins

  - id: split-wait
    what: a wait apart from its arrival
    families: [amdgcn, spirv]
    reason: only arrive_and_wait by a whole block has a counterpart there

  - id: wide-barrier
    what: a barrier wider than a block
    families: [amdgcn, spirv]
    reason: only arrive_and_wait by a whole block has a counterpart there

  - id: partial-pipeline
    what: a pipeline of a part of a block
    families: [amdgcn, spirv]
    reason: a consumer cannot wait while a producer in its own wave goes on

  - id: device-launch
    what: a launch from device code
    families: [amdgcn, spirv]
    reason: HIP has no dynamic parallelism
