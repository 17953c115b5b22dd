// What HIP's headers call in ROCm's device library, in terms that the simulator has.
#include <hip/hip_runtime.h>

#define POSITION(name, builtin)                                                                    \
  extern "C" __device__ size_t __ockl_get_##name(unsigned axis) {                                  \
    return axis == 0 ? builtin##x() : axis == 1 ? builtin##y() : builtin##z();                     \
  }
POSITION(local_id, __builtin_amdgcn_workitem_id_)
POSITION(group_id, __builtin_amdgcn_workgroup_id_)
POSITION(local_size, __builtin_amdgcn_workgroup_size_)
#undef POSITION

extern "C" __device__ size_t __ockl_get_num_groups(unsigned axis) {
  return axis ? 1 : __builtin_amdgcn_grid_size_x() / __builtin_amdgcn_workgroup_size_x();
}

#if HIP_VERSION_MAJOR < 6
extern "C" __device__ void __atomic_work_item_fence(__cl_mem_fence_flags, __memory_order,
                                                    __memory_scope) {
  __builtin_amdgcn_fence(__ATOMIC_ACQ_REL, "workgroup");
}
#endif
