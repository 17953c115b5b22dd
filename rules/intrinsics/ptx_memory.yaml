# Inline PTX that loads, stores, copies and synchronizes.
version: 1

defaults: {header: ptx, device-only: true, ulp: 0, native: [nvptx]}

sets:
  # A vector is one value of its whole size.
  accessed:
    - {V: unsigned char, name: u8, types: "{b,u}8"}
    - {V: signed char, name: s8, types: s8}
    - {V: unsigned short, name: u16, types: "{b,u}16"}
    - {V: short, name: s16, types: s16}
    - {V: unsigned, name: u32, types: "{b,u,f}32"}
    - {V: int, name: s32, types: s32}
    - {V: unsigned long long, name: 64, types: "{b,u,s,f}64"}
    - {V: unsigned short, name: v2x8, types: "v2.{b,u,s}8"}
    - {V: unsigned, name: v32, types: "{v4.b8,v4.u8,v4.s8,v2.b16,v2.u16,v2.s16}"}
    - {V: intrinsify_words2, name: v64, types: "{v4.b16,v4.u16,v4.s16,v2.b32,v2.u32,v2.s32,v2.f32}"}
    - {V: intrinsify_words4, name: v128, types: "{v4.b32,v4.u32,v4.s32,v4.f32,v2.b64,v2.u64,v2.s64,v2.f64}"}
    - {V: intrinsify_words8, name: v256, types: "{v8.b32,v8.u32,v8.s32,v8.f32,v4.b64,v4.u64,v4.s64,v4.f64}"}
  spaces:
    - {space: "", in: "{,.global}", isShared: false, From: "const void *", To: "void *", at: place}
    - space: _shared
      in: .shared{,::cta}
      isShared: true
      From: unsigned
      To: unsigned
      at: detail::sharedPointer<void>(place)
  # The orders are those of detail/ptx.h. A cluster gets the scope of the whole device.
  orders:
    - {kind: plain, order: p, loads: "", stores: ""}
    - kind: coherent
      order: v
      loads: .{cg,cv,volatile,relaxed.cta,relaxed.cluster,relaxed.gpu,relaxed.sys,mmio.relaxed.sys}
      stores: .{cg,wt,volatile,relaxed.cta,relaxed.cluster,relaxed.gpu,relaxed.sys,mmio.relaxed.sys}
    - {kind: ordered_cta, order: b, loads: .acquire.cta, stores: .release.cta}
    - {kind: ordered_gpu, order: d, loads: ".acquire.{cluster,gpu}", stores: ".release.{cluster,gpu}"}
    - {kind: ordered, order: s, loads: .acquire.sys, stores: .release.sys}
  summed:
    - {V: unsigned, name: 32, types: "{s,u}32"}
    - {V: unsigned long long, name: 64, types: u64}
    - {V: float, name: f32, types: f32}
  fences:
    - {level: cta, scope: cta, fence: __threadfence_block}
    - {level: gl, scope: gpu, fence: __threadfence}
    - {level: sys, scope: sys, fence: __threadfence_system}

rules:
  - signature: $V ptx_ld${space}_${kind}_$name($From place)
    each: [spaces, orders, accessed]
    ptx: ld$loads$in.$types
    ptx-hints: [.weak, .nc, .ca, .cs, .lu, ".L2::64B", ".L2::128B", ".L2::256B", ".L1::no_allocate",
                ".L1::evict_first", ".L1::evict_normal", ".L1::evict_unchanged", ".L1::evict_last",
                ".L2::evict_first", ".L2::evict_normal", ".L2::evict_last"]
    software: detail::loadFrom<$V, '$order', $isShared>($at)
  - signature: void ptx_st${space}_${kind}_$name($To place, $V value)
    each: [spaces, orders, accessed]
    ptx: st$stores$in.$types
    ptx-hints: [.weak, .wb, .cs, ".L1::no_allocate",
                ".L1::evict_first", ".L1::evict_normal", ".L1::evict_unchanged", ".L1::evict_last",
                ".L2::evict_first", ".L2::evict_normal", ".L2::evict_last"]
    software: detail::storeTo<'$order', $isShared>($at, value)

  # atomicAdd is relaxed, and has the scope of the device. No rule takes a stronger form.
  - signature: $V ptx_atom_add_$name($V *place, $V value)
    each: summed
    ptx: atom{,.relaxed}{,.cta,.cluster,.gpu}{,.global}.add.$types
    software: atomicAdd(place, value)
  - signature: void ptx_red_add_$name($V *place, $V value)
    each: summed
    ptx: red{,.relaxed}{,.cta,.cluster,.gpu}{,.global}.add.$types
    software: (void)atomicAdd(place, value)
  - signature: void ptx_prefetch(const void *place)
    ptx: prefetch{,.global,.local}.{L1,L2,L2::evict_normal,L2::evict_last}
    software: (void)place

  # The copy is made at once, so every wait finds it complete.
  - signature: void ptx_cp_async(unsigned to, const void *from, unsigned size)
    ptx: cp.async.{ca,cg}.shared{,::cta}.global{,.L2::64B,.L2::128B,.L2::256B}
    software: detail::copyToShared(to, from, size, size)
  - signature: void ptx_cp_async_part(unsigned to, const void *from, unsigned size, unsigned read)
    ptx: cp.async.{ca,cg}.shared{,::cta}.global{,.L2::64B,.L2::128B,.L2::256B}
    software: detail::copyToShared(to, from, size, read)
  - signature: void ptx_cp_async_unless(unsigned to, const void *from, unsigned size, bool skips)
    ptx: cp.async.{ca,cg}.shared{,::cta}.global{,.L2::64B,.L2::128B,.L2::256B}|p
    software: "detail::copyToShared(to, from, size, skips ? 0 : size)"
  - signature: void ptx_cp_async_commit()
    ptx: cp.async.{commit_group,wait_all}
    software: (void)0
  - signature: void ptx_cp_async_wait(unsigned pending)
    ptx: cp.async.wait_group
    software: (void)pending

  # With no count of threads, every barrier is the whole block's. One with a count has no rule.
  - signature: void ptx_bar_sync(unsigned barrier)
    ptx: "{bar,barrier}{,.cta}.sync{,.aligned}"
    software: __syncthreads()
  - signature: void ptx_fence_$scope()
    each: fences
    ptx: "{membar.$level,fence.$scope,fence.sc.$scope,fence.acq_rel.$scope}"
    software: $fence()
