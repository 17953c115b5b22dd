# Loads and stores with cache hints.
version: 1

defaults: {header: memory, device-only: true, ulp: 0}

rules:
  # These hints change only speed. Clang's CUDA headers lack those that are not native.
  - signature: T __ld{g,cs}(const T *place)
    native: [nvptx]
    software: "*place"
  - signature: T __ld{ca,lu}(const T *place)
    software: "*place"
  - signature: void __st{wb,cs}(T *place, T value)
    software: (void)(*place = value)

  # Programs use these to see what another block has written.
  - signature: T __ld{cg,cv}(const T *place)
    native: [nvptx]
    software: detail::volatileLoad(place)
  - signature: void __stwt(T *place, T value)
    native: [nvptx]
    software: detail::volatileStore(place, value)
  - signature: void __stcg(T *place, T value)
    software: detail::volatileStore(place, value)

  # Lets one spelling serve a template that adds halves too.
  - signature: T atomicAdd(T *place, T value)
    native: [amdgcn, nvptx, spirv]
    software: atomicAdd(place, value)

  - signature: unsigned long __cvta_generic_to_shared(const void *place)
    native: [nvptx]
    ptx: cvta.to.shared{,::cta}.u{32,64}
    software: detail::sharedAddress(place)
  - signature: void *__cvta_shared_to_generic(unsigned long address)
    native: [nvptx]
    ptx: cvta.shared{,::cta}.u64
    software: detail::sharedPointer<void>(address)
  - signature: unsigned long __cvta_generic_to_global(const void *place)
    native: [nvptx]
    ptx: cvta.to.global.u64
    software: (unsigned long)place
  - signature: void *__cvta_global_to_generic(unsigned long address)
    native: [nvptx]
    ptx: cvta.global.u64
    software: (void *)address
