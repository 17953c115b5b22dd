# Code that rests on how NVIDIA lays out or schedules warps, and the targets that cannot run it.
version: 1

guards:
  lds64k:
    architectures: [gfx90*, gfx942, gfx9*-generic, gfx10*, gfx11*, gfx120*, gfx12-generic]
  lds160k:
    architectures: [gfx950]

# A later row wins over an earlier one.
hazards:
  - id: fragment-position
    what: a position in a fragment
    families: [amdgcn, spirv]
    reason: >-
      lanes hold other elements there; use a loop over num_elements that treats them all alike, or
      store_matrix_sync

  # The threads of a wave run in lock step. `within` is how many threads that may be.
  - id: spin-loop
    what: a loop that waits for another thread
    families: [amdgcn]
    when: wave64
    within: 64
    reason: >-
      two warps share a wave there, and one cannot go on while the other spins; meet at
      __syncthreads, or let one thread of the block wait

  - id: spin-loop
    what: a loop that waits for another thread
    families: [amdgcn, spirv]
    within: 32
    reason: >-
      no lane of a warp goes on there while another spins; meet at __syncthreads, or let one thread
      of the block wait

  - id: barrier-in-branches
    what: a barrier that threads reach in different branches
    families: [amdgcn]
    when: wave64
    within: 64
    reason: >-
      two warps share a wave there, which would pass the barrier once for each branch; end the
      branches before the barrier

  - id: barrier-in-branches
    what: a barrier that threads reach in different branches
    families: [amdgcn]
    within: 32
    reason: a wave would pass the barrier once for each branch; end the branches before the barrier

  - id: barrier-in-branches
    what: a barrier that threads reach in different branches
    families: [spirv]
    reason: a whole block must reach the same call there; end the branches before the barrier

  - id: exchange-in-branches
    what: a warp function that lanes reach in different branches
    families: [amdgcn, spirv]
    reason: one branch runs after the other there, so the lanes do not meet; call it before they part

  - id: warp-synchronous
    what: a read of shared memory that another lane has just written
    families: [amdgcn]
    reason: with no __syncwarp() between them, Clang may move the read above the write
    wrap: intrinsify_keep_step
    header: order

  # A fence would not do, since a subgroup need not keep step.
  - id: warp-synchronous
    what: a read of shared memory that another lane has just written
    families: [spirv]
    reason: the read may come before the write there; put __syncwarp() between them

  # A block's shared memory, in bytes.
  - id: shared-memory-size
    what: more than 64 KiB of shared memory
    families: [amdgcn]
    when: lds64k
    above: 65536
    reason: a block can have no more there; use smaller tiles or fewer stages

  - id: shared-memory-size
    what: more than 160 KiB of shared memory
    families: [amdgcn]
    when: lds160k
    above: 163840
    reason: a block can have no more there; use smaller tiles or fewer stages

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
