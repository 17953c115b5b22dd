# The names that the engine looks for in the vendors' headers, by what they do.
version: 1
roles:
  atomic: ["atomic*"]
  lock: [atomicCAS, atomicExch] # The atomics with which a lock is taken.
  block-barrier: ["__syncthreads*"]
  takes-lane-mask: ["__*_sync"] # As the first argument.

  # Its template arguments are the use, m, n, k and the element type. A function that takes
  # fragments has its result first, and then the factors.
  fragment: ["{,*::}wmma::fragment"]
  fragment-elements: [x]
  fragment-size: [num_elements, num_storage_elements]
  accumulator: [accumulator]

  barrier: ["cuda::barrier"] # Its first template argument is its scope.
  barrier-meeting: [arrive_and_wait] # The one member with which all arrive and wait at once.
  wide-scope: [thread_scope_system, thread_scope_device]
  pipeline: ["cuda::pipeline"]
  pipeline-maker: [make_pipeline] # For a whole block it takes the group and the state, and no more.
  pipeline-exit: [quit]
  block-group: [thread_block]
