# Inline PTX that loads, stores, copies and synchronizes. A later row wins over an earlier one.
version: 1

defaults: {header: ptx, device-only: true, ulp: 0, native: [nvptx]}

sets:
  accessed:
    - {V: unsigned char, name: u8, types: "[bu]8"}
    - {V: signed char, name: s8, types: s8}
    - {V: unsigned short, name: u16, types: "[bu]16"}
    - {V: short, name: s16, types: s16}
    - {V: unsigned, name: u32, types: "[buf]32"}
    - {V: int, name: s32, types: s32}
    - {V: unsigned long long, name: 64, types: "[busf]64"}
    - {V: unsigned short, name: v2x8, types: "v2.[bu]8"}
    - {V: unsigned, name: v32, types: "{v4.[bu]8,v2.[bu]16}"}
    - {V: intrinsify_words2, name: v64, types: "{v4.[bu]16,v2.[busf]32}"}
    - {V: intrinsify_words4, name: v128, types: "{v4.[busf]32,v2.[busf]64}"}
  # Programs put the modifiers in many orders. The hints about caches change only speed.
  accesses:
    - {kind: plain, order: p, modifiers: "{,.weak}{,.global*,.c[as]*,.lu*,.wb*,.L[12]::*}"}
    - {kind: coherent, order: v, modifiers: "{,.global}.{volatile,cg,cv,wt,relaxed}*"}
    - {kind: ordered, order: o, modifiers: "{,.global}.{acquire,release}*"}
  sharedAccesses:
    - {kind: plain, order: p, modifiers: "{,.weak}.shared{,::cta}"}
    - {kind: coherent, order: v, modifiers: ".{volatile,relaxed.cta,relaxed.gpu}.shared{,::cta}"}
    - {kind: ordered, order: o, modifiers: ".{acquire,release}.{cta,gpu}.shared{,::cta}"}
  summed:
    - {V: unsigned, name: 32, types: "[su]32"}
    - {V: unsigned long long, name: 64, types: u64}
    - {V: float, name: f32, types: f32}
  fences:
    - {level: cta, scope: cta, fence: __threadfence_block}
    - {level: gl, scope: gpu, fence: __threadfence}
    - {level: sys, scope: sys, fence: __threadfence_system}

rules:
  - signature: $V ptx_ld_${kind}_$name(const void *place)
    each: [accesses, accessed]
    ptx: ld$modifiers.$types
    software: detail::loadFrom<$V, '$order'>(place)
  - signature: void ptx_st_${kind}_$name(void *place, $V value)
    each: [accesses, accessed]
    ptx: st$modifiers.$types
    software: detail::storeTo<'$order'>(place, value)
  - signature: $V ptx_ld_shared_${kind}_$name(unsigned address)
    each: [sharedAccesses, accessed]
    ptx: ld$modifiers.$types
    software: detail::loadFrom<$V, '$order'>(detail::sharedPointer<void>(address))
  - signature: void ptx_st_shared_${kind}_$name(unsigned address, $V value)
    each: [sharedAccesses, accessed]
    ptx: st$modifiers.$types
    software: detail::storeTo<'$order'>(detail::sharedPointer<void>(address), value)

  - signature: $V ptx_atom_add_$name($V *place, $V value)
    each: summed
    ptx: atom{,.relaxed}{,.gpu}{,.global}.add.$types
    software: atomicAdd(place, value)
  - signature: void ptx_red_add_$name($V *place, $V value)
    each: summed
    ptx: red{,.relaxed}{,.gpu}{,.global}.add.$types
    software: (void)atomicAdd(place, value)
  - signature: void ptx_prefetch(const void *place)
    ptx: prefetch{,.global}.L[12]*
    software: (void)place

  # The copy is made at once, so every wait finds it complete.
  - signature: void ptx_cp_async(unsigned to, const void *from, unsigned size)
    ptx: cp.async.c[ag].shared{,::cta}.global{,.L2::64B,.L2::128B,.L2::256B}
    software: detail::copyToShared(to, from, size, size)
  - signature: void ptx_cp_async_part(unsigned to, const void *from, unsigned size, unsigned read)
    ptx: cp.async.c[ag].shared{,::cta}.global{,.L2::64B,.L2::128B,.L2::256B}
    software: detail::copyToShared(to, from, size, read)
  - signature: void ptx_cp_async_unless(unsigned to, const void *from, unsigned size, bool skips)
    ptx: cp.async.c[ag].shared{,::cta}.global{,.L2::64B,.L2::128B,.L2::256B}|p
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
