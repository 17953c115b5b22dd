# The names that the engine looks for in the vendors' headers, by what they do. A member is named
# with its class, and so is a function whose first argument is a class. PTX goes by its opcode. The
# names with intrinsify_ are what the others become, so that a second run judges as the first did.
version: 1
roles:
  # Where a thread is.
  thread-x: [threadIdx.x, "%tid.x"]
  thread-y: [threadIdx.y, "%tid.y"]
  thread-z: [threadIdx.z, "%tid.z"]
  thread-rank: ["thread_block::thread_rank"]
  lane: ["%laneid", intrinsify_ptx_laneid, "thread_block_tile<32>::thread_rank"]
  block-size-x: [blockDim.x, "%ntid.x"]
  block-size-y: [blockDim.y, "%ntid.y"]
  block-size-z: [blockDim.z, "%ntid.z"]
  # The result is the same throughout a block, or a warp, whatever the arguments.
  same-in-block:
    - "{blockIdx,gridDim,%ctaid,%nctaid}*"
    - "{thread_block,grid_group}::{size,num_*,group_*,dim_*,block_*}"
    - "thread_block_tile<*>::{size,num_threads,meta_group_size}"
    - __syncthreads_*
  same-in-warp:
    - "{__,intrinsify_}{ballot,any,all,uni,activemask,reduce_}*"
    - "{vote,redux,activemask}.*"
    - "thread_block_tile<32>::{meta_group_rank,ballot,any,all,reduce}"
    - "%warpid"
  # The same as its first argument, for these analyses.
  identity: ["{__,intrinsify_}cvta_*", "{cvta,mov}.*", intrinsify_read, "{move,forward,addressof}"]

  # Where threads meet.
  block-barrier:
    - __syncthreads*
    - __barrier_sync
    - "{bar,barrier}{,.cta}.{sync,red}*"
    - intrinsify_ptx_bar_sync
    - "{thread_block,grid_group}::sync"
    - "barrier*::arrive_and_wait"
    - "Block{Reduce,Scan,RadixSort,Exchange}*::*"
  warp-barrier: ["{__,intrinsify_}syncwarp", bar.warp.sync, "thread_block_tile<32>::sync"]
  exchange: # The lanes of a mask all take part.
    - "{__,intrinsify_}{shfl*,ballot,any,all,uni,match_*,reduce_*}_sync"
    - "{shfl,vote,redux,match.*}.sync.*"
    - "thread_block_tile<32>::{shfl*,ballot,any,all,match_*,reduce}"
  takes-lane-mask: ["{__,intrinsify_}*_sync", "{__,intrinsify_}syncwarp"] # As the first argument.
  broadcast: ["{__,intrinsify_}shfl_sync"] # Of its second argument, from the lane in its third.
  butterfly: ["{__,intrinsify_}shfl_{xor,down}_sync"] # The third argument is a distance.
  fence: ["__threadfence*", "{membar,fence}.*", "intrinsify_{ptx_fence_*,keep_*}", "*::sync"]

  # Memory that other threads may change. The address comes first.
  poll:
    - "{__,intrinsify_}ld{cv,cg}"
    - "ld*.{volatile,acquire,relaxed,cv,cg}.*"
    - "intrinsify_ptx_ld_*{coherent,ordered}_*"
    - "__{nv_,hip_,}atomic_load*"
    - "atomic*::{load,operator *}"
  atomic: # It writes, and gives what was there.
    - "{,intrinsify_}atomic[A-Z]*"
    - "atom.*"
    - "__{nv_,hip_,}atomic_{fetch_*,exchange*,compare_exchange*}"
    - "atomic*::{fetch_*,exchange,compare_exchange_*}"
  compare-and-swap: ["atomicCAS*", "atom*.cas.*", "*compare_exchange*"]
  # Repeating one of these changes nothing. Only a swap still writes when it is given 0.
  swap: ["atomic{Exch,And,Min}*", "atom*.{exch,and,min}.*", "*{exchange,exchange_n,fetch_and,fetch_min}"]
  lock: ["atomic{Or,Max}*", "atom*.{or,max}.*", "*fetch_{or,max}"]
  write:
    - "{st,red}.*"
    - "intrinsify_ptx_{st,red}_*"
    - "{__,intrinsify_}st{cg,cs,wb,wt}"
    - "__{nv_,hip_,}atomic_store*"
    - "atomic*::{store,operator=}"
  atomic-reference: ["atomic_ref*::*"] # Its object holds the address.

  # On the host. The kernel comes first, and the bytes last.
  kernel-attribute: ["{cuda,hip}FuncSetAttribute"]
  shared-memory-attribute: ["{cuda,hip}FuncAttributeMaxDynamicSharedMemorySize"]

  # Its template arguments are the use, m, n, k and the element type. A function that takes
  # fragments has its result first, and then the factors.
  fragment: ["{,*::}wmma::fragment"]
  fragment-elements: [x]
  fragment-size: [num_elements, num_storage_elements]
  fragment-fill: ["*fill_fragment"]
  accumulator: [accumulator]

  barrier: ["cuda::barrier"] # Its first template argument is its scope.
  barrier-meeting: [arrive_and_wait] # The one member with which all arrive and wait at once.
  wide-scope: [thread_scope_system, thread_scope_device]
  pipeline: ["cuda::pipeline"]
  pipeline-maker: [make_pipeline] # For a whole block it takes the group and the state, and no more.
  pipeline-exit: [quit]
  block-group: [thread_block]

  # In code for AMD, these show the lanes of the whole wave.
  spans-wave:
    - __{ballot,ballot64,activemask,lane_id}
    - __lanemask_*
    - __AMDGCN_WAVEFRONT_SIZE*
    - __ockl_{lane,activelane,wf}*
    - __builtin_amdgcn_{wavefrontsize,ballot_w64,mbcnt_hi,readlane,readfirstlane,read_exec}
    - __builtin_amdgcn_ds_{b,}permute
  # AMD's library loses digits in these where the back end may fuse inside it.
  harmed-by-fusing:
    - "{pow,powi,tgamma,normcdf,sinh,asinh,acosh,atanh}{,f}"
    - "{sin,cos,tan,sincos,tanh,j0,j1,jn,y0,y1,yn}"
  # On AMD these rest on the compiler's own division and square root.
  divides-exactly: ["__f{div,rcp,sqrt}_r[nduz]"]
