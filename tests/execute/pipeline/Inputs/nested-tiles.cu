// This follows copies.cu. It stands apart because HIP 5 cannot partition a tile.
KERNEL(nested_tiles) {
  const cg::thread_block block = cg::this_thread_block();
  const auto warp = cg::tiled_partition<32>(block);
  const cg::thread_block_tile<4> quad = cg::tiled_partition<4>(warp);
  int *own = out + 4 * block.thread_rank();
  own[0] = quad.thread_rank();
  own[1] = quad.meta_group_rank();
  own[2] = quad.meta_group_size();
  own[3] = cg::thread_rank(warp);
}
