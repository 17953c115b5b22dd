#include <intrinsify/device/memory.h>
#include <intrinsify/device/ptx.h>
extern "C" __global__ void scalar(unsigned *u, float *y) {
  [](auto &_0, auto _1, auto _2, auto _3) INTRINSIFY_INLINED { intrinsify_write(intrinsify_ptx_lop3(intrinsify_read<unsigned int>(_1), intrinsify_read<unsigned int>(_2), intrinsify_read<unsigned int>(_3), intrinsify_read<unsigned int>(234)), _0); }((u[0]), (u[1]), (u[2]), (u[3]));
  [](auto &_0, auto _1) INTRINSIFY_INLINED { { bool _r0 = 0; intrinsify_write(intrinsify_ptx_setp_ne_u32(intrinsify_read<unsigned int>(_1), intrinsify_read<unsigned int>(0)), _r0); if (intrinsify_read<bool>(_r0)) intrinsify_write(intrinsify_ptx_ex2_ftz(intrinsify_read<float>(_0)), _0); } }((y[0]), (u[4]));
  [](auto &_0) INTRINSIFY_INLINED { intrinsify_write(intrinsify_ptx_mov_32(intrinsify_read<unsigned int>(intrinsify_ptx_laneid())), _0); }((u[5]));
  [](auto &_0) INTRINSIFY_INLINED { intrinsify_write(intrinsify_ptx_shfl_bfly(intrinsify_read<unsigned int>(_0), intrinsify_read<unsigned int>(1), intrinsify_read<unsigned int>(31), intrinsify_read<unsigned int>(-1)), _0); }((u[6]));
}
extern "C" __global__ void memory(uint4 *in, float *y) {
  __shared__ uint4 tile[32];
  unsigned at = intrinsify_cvta_generic_to_shared(tile + threadIdx.x);
  [](auto _0, auto _1) INTRINSIFY_INLINED { intrinsify_ptx_cp_async(intrinsify_read<unsigned int>(_0), intrinsify_read<const void *>(_1), intrinsify_read<unsigned int>(16)); }((at), (in + threadIdx.x));
  []() INTRINSIFY_INLINED { intrinsify_ptx_cp_async_commit(); }();
  []() INTRINSIFY_INLINED { intrinsify_ptx_bar_sync(intrinsify_read<unsigned int>(0)); }();
  [](auto &_0, auto &_1, auto _2) INTRINSIFY_INLINED { intrinsify_write(intrinsify_ptx_ld_shared_plain_v64(intrinsify_offset(intrinsify_read<unsigned int>(_2), 8)), _0, _1); }((y[0]), (y[1]), (at));
  [](auto &_0, auto _1) INTRINSIFY_INLINED { intrinsify_write(intrinsify_ptx_ld_plain_u32(intrinsify_read<const void *>(_1)), _0); }((y[2]), (y + 3));
  [](auto _0, auto _1, auto _2) INTRINSIFY_INLINED { intrinsify_ptx_st_plain_v64(intrinsify_read<void *>(_0), intrinsify_read<intrinsify_words2>(_1, _2)); }((y + 4), (y[6]), (y[7]));
  [](auto &_0, auto _1) INTRINSIFY_INLINED { intrinsify_write(intrinsify_ptx_ld_ordered_u32(intrinsify_read<const void *>(_1)), _0); }((y[8]), (y + 9));
  [](auto _0, auto _1) INTRINSIFY_INLINED { intrinsify_ptx_red_add_f32(intrinsify_read<float *>(_0), intrinsify_read<float>(_1)); }((y + 10), (y[11]));
}
