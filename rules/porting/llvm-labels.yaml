# How to write the LLVM intrinsics that source reaches through __asm("llvm.…"). Those that LLVM's
# own table ties to a Clang builtin need no row, nor do those with a builtin of the same name.
# docs/rules.md has the format.
version: 1

sets:
  counters:
    - {bits: 32, T: unsigned}
    - {bits: 64, T: __UINT64_TYPE__}
  # `a` and `b` are the operands of each matrix, and `c` is the first of the accumulator's.
  mmaWords:
    - {shape: m16n8k8, bytes: m16n8k16, tf: m16n8k4, a: 0..1, b: 2, c: 3}
    - {shape: m16n8k16, bytes: m16n8k32, tf: m16n8k8, a: 0..3, b: 4..5, c: 6}
  mmaIntegers:
    - {shape: m8n8k16, bits: 8, a: 0, b: 1, c: 2}
    - {shape: m16n8k16, bits: 8, a: 0..1, b: 2, c: 3}
    - {shape: m16n8k32, bits: 8, a: 0..3, b: 4..5, c: 6}
    - {shape: m8n8k32, bits: 4, a: 0, b: 1, c: 2}
    - {shape: m16n8k32, bits: 4, a: 0..1, b: 2, c: 3}
    - {shape: m16n8k64, bits: 4, a: 0..3, b: 4..5, c: 6}
  mmaDoubles:
    - {shape: m8n8k4, a: 0, b: 1, c: 2}
    - {shape: m16n8k4, a: 0..1, b: 2, c: 3}
    - {shape: m16n8k8, a: 0..3, b: 4..5, c: 6}
    - {shape: m16n8k16, a: 0..7, b: 8..11, c: 12}
  wmmaHalves:
    - {d: f16, c: f16, D: int, C: int, E: unsigned, view: w}
    - {d: f16, c: f32, D: int, C: float, E: float, view: ""}
    - {d: f32, c: f16, D: float, C: int, E: unsigned, view: w}
    - {d: f32, c: f32, D: float, C: float, E: float, view: ""}
  wmmaPacked:
    - {shape: m16n16k16, a: 0..1, b: 2..3, c: 4, wideA: 0..3, wideB: 4..7, wideC: 8}
    - {shape: m32n8k16, a: 0..3, b: 4, c: 5, wideA: 0..7, wideB: 8..9, wideC: 10}
    - {shape: m8n32k16, a: 0, b: 1..4, c: 5, wideA: 0..1, wideB: 2..9, wideC: 10}
  # The family of builtins that loads a fragment, their suffix, and the type of a register.
  wmmaLoads:
    - {of: "{a,b}", type: f16, family: hmma, suffix: "", T: int}
    - {of: "{a,b}", type: bf16, family: mma_bf16, suffix: "", T: int}
    - {of: "{a,b}", type: s8, family: imma, suffix: _s8, T: int}
    - {of: "{a,b}", type: u8, family: imma, suffix: _u8, T: int}
    - {of: "{c}", type: f16, family: hmma, suffix: _f16, T: int}
    - {of: "{c}", type: f32, family: hmma, suffix: _f32, T: float}
    - {of: "{c}", type: s32, family: imma, suffix: "", T: int}
  wmmaStores:
    - {type: f16, family: hmma, suffix: f16, T: int, E: unsigned, rest: w1..4, stride: 5}
    - {type: f32, family: hmma, suffix: f32, T: float, E: float, rest: 1..8, stride: 9}
    - {type: s32, family: imma, suffix: i32, T: int, E: unsigned, rest: w1..8, stride: 9}

labels:
  # Every target. The elementwise builtins take any width, and vectors.
  - name: llvm.{sqrt,fma,canonicalize,copysign,floor,ceil,trunc,rint,nearbyint,round,roundeven,minnum,maxnum,minimum,maximum,minimumnum,maximumnum,exp,exp2,exp10,log,log2,log10,sin,cos,tan,asin,acos,atan,atan2,sinh,cosh,tanh,pow}
    use: __builtin_elementwise_$1(@0..)
  - {name: llvm.fabs, use: __builtin_elementwise_abs(@0)}
  - {name: llvm.ldexp, use: "__builtin_elementwise_ldexp(@0, @s1)"}
  # It leaves the choice to the back end, and fusing is one of the two results that it allows.
  - {name: llvm.fmuladd, use: __builtin_elementwise_fma(@0..)}
  - {name: llvm.ctpop, use: __builtin_elementwise_popcount(@u0)}
  - {name: "llvm.{bitreverse,fshl,fshr}", use: __builtin_elementwise_$1(@u0..)}
  - {name: "llvm.{s,u}{min,max}", use: __builtin_elementwise_$2(@$10..)}
  - {name: "llvm.{s,u}{add,sub}.sat", use: __builtin_elementwise_$2_sat(@$10..)}
  # The last operand only allows a poison result, so the defined one serves both.
  - {name: llvm.abs, use: __builtin_elementwise_abs(@s0)}
  - {name: "llvm.ct{l,t}z.i{8,16,32,64}", use: "__builtin_c$1zg(@u0, $2)"}
  - {name: "llvm.bswap.i{16,32,64}", use: __builtin_bswap$1(@u0)}
  - {name: "llvm.{trap,debugtrap,readcyclecounter,readsteadycounter}", use: __builtin_$1()}

  # AMD's overloaded intrinsics have a builtin for each type.
  - name: llvm.amdgcn.{rcp,rsq,sqrt,sin,cos,log,exp2,tanh,fract,class}
    builtin: __builtin_amdgcn_$1{,f,h,_bf16}
  - name: llvm.amdgcn.{frexp,div,trig,rsq,log}.{mant,exp,fmas,fixup,preop,clamp}
    builtin: __builtin_amdgcn_$1_$2{,f,h}
  - {name: llvm.amdgcn.fmed3, builtin: "__builtin_amdgcn_fmed3{f,h}"}
  - name: llvm.amdgcn.{ubfe,sbfe,readfirstlane,readlane,permlane16,permlanex16,permlane64}
    builtin: __builtin_amdgcn_$1
  - name: llvm.amdgcn.{readfirstlane,readlane}.{f32,v2f16,v2bf16,v2i16}
    use: __builtin_bit_cast(@R, __builtin_amdgcn_$1(@w0..))
  - {name: llvm.amdgcn.ballot, builtin: "__builtin_amdgcn_ballot_w{32,64}"}
  - {name: llvm.amdgcn.inverse.ballot, builtin: "__builtin_amdgcn_inverse_ballot_w{32,64}"}
  # The predicate tells signed from unsigned.
  - {name: llvm.amdgcn.icmp, builtin: "__builtin_amdgcn_uicmp{,l}"}
  - {name: llvm.amdgcn.fcmp, builtin: "__builtin_amdgcn_fcmp{,f}"}
  - {name: "llvm.amdgcn.{mov,update}.{dpp,dpp8}", builtin: __builtin_amdgcn_$1_$2}
  - {name: llvm.amdgcn.dispatch.ptr, use: __builtin_amdgcn_dispatch_ptr()}
  - name: llvm.amdgcn.wmma.{f32,f16,bf16,i32}.{16x16x16,16x16x32}.{f16,bf16,iu8,iu4}
    builtin: __builtin_amdgcn_wmma_$1_$2_$3_w{32,64}{,_gfx12}
  - name: llvm.amdgcn.wmma.f32.16x16x16.{fp8,bf8}.{fp8,bf8}
    builtin: __builtin_amdgcn_wmma_f32_16x16x16_$1_$2_w{32,64}_gfx12

  # Clang's buffer builtins take the same 128 bits as an opaque type, which only memcpy can make.
  - name: llvm.amdgcn.raw.buffer.load
    body: |
      __amdgpu_buffer_rsrc_t resource_;
      __builtin_memcpy(&resource_, (const void *)&@0, 16);
      return __builtin_bit_cast(@R, __builtin_amdgcn_raw_buffer_load_b@bits(resource_, @1..));
  - name: llvm.amdgcn.raw.buffer.store
    body: |
      __amdgpu_buffer_rsrc_t resource_;
      __builtin_memcpy(&resource_, (const void *)&@1, 16);
      __builtin_amdgcn_raw_buffer_store_b@bits(@w0, resource_, @2..);
  - name: llvm.amdgcn.raw.buffer.atomic.{add,fadd,fmin,fmax}.{i32,f32,f64,v2f16}
    body: |
      __amdgpu_buffer_rsrc_t resource_;
      __builtin_memcpy(&resource_, (const void *)&@1, 16);
      return __builtin_amdgcn_raw_ptr_buffer_atomic_$1_$2(@0, resource_, @2..);
  # Clang evaluates these builtins' size even in a template, unless the cast makes its type dependent.
  - name: llvm.amdgcn.global.load.lds
    use: __builtin_amdgcn_global_load_lds((void __attribute__((address_space(1))) *)@0, (void __attribute__((address_space(3))) *)@1, decltype(+@2)(@2), @3..)
  - name: llvm.amdgcn.{raw,struct}.buffer.load.lds
    body: |
      __amdgpu_buffer_rsrc_t resource_;
      __builtin_memcpy(&resource_, (const void *)&@0, 16);
      __builtin_amdgcn_$1_ptr_buffer_load_lds(resource_, (void __attribute__((address_space(3))) *)@1, decltype(+@2)(@2), @3..);

  # Callers number the ordering as LLVM does or as __ATOMIC_* does, so each number gets the weakest
  # ordering that serves both. They number scopes in four ways, and only the system serves all.
  - name: llvm.amdgcn.atomic.{inc,dec}
    each: counters
    type: i$bits (pt{r,r addrspace(1),r addrspace(3)}, i$bits, i32, i32, i1)
    body: |
      auto update_ = [=](auto *to_) {
        switch (@2) {
        case 0: return __builtin_amdgcn_atomic_$1$bits(to_, @1, __ATOMIC_RELAXED, "");
        case 1: case 2: return __builtin_amdgcn_atomic_$1$bits(to_, @1, __ATOMIC_ACQUIRE, "");
        case 3: return __builtin_amdgcn_atomic_$1$bits(to_, @1, __ATOMIC_RELEASE, "");
        case 4: case 6: return __builtin_amdgcn_atomic_$1$bits(to_, @1, __ATOMIC_ACQ_REL, "");
        default: return __builtin_amdgcn_atomic_$1$bits(to_, @1, __ATOMIC_SEQ_CST, "");
        }
      };
      return @4 ? update_((volatile $T *)@0) : update_(($T *)@0);

  - {name: llvm.nvvm.reflect, keep: its builtin needs the string itself at each call}

  # The upgrader turns these into plain instructions.
  - {name: "llvm.nvvm.{max,min}.i", type: "i32 (i32, i32)", use: __builtin_elementwise_$1(@s0..)}
  - {name: "llvm.nvvm.{max,min}.ui", type: "i32 (i32, i32)", use: __builtin_elementwise_$1(@u0..)}
  - {name: llvm.nvvm.clz.i, type: i32 (i32), use: "__builtin_clzg(@u0, 32)"}
  - {name: llvm.nvvm.clz.ll, type: i32 (i64), use: "__builtin_clzg(@u0, 64)"}
  - {name: llvm.nvvm.popc.ll, type: i32 (i64), use: __builtin_popcountg(@u0)}
  - {name: llvm.nvvm.barrier0, type: void (), use: __nvvm_bar_sync(0)}

  # wmma. The builtins take fragments as arrays, and layouts as numbers.
  - name: llvm.nvvm.wmma.{m16n16k16,m32n8k16,m8n32k16}.load.$of.{row,col}.stride.$type
    each: wmmaLoads
    body: |
      enum { row_, col_ };
      $T d_[sizeof(@R) / 4];
      __${family}_$1_ld_$2$suffix(d_, (const $T *)@0, @1, $3_);
      return __builtin_bit_cast(@R, d_);
  - name: llvm.nvvm.wmma.m16n16k16.load.$of.{row,col}.$type
    each: wmmaLoads
    body: |
      enum { row_, col_ };
      $T d_[sizeof(@R) / 4];
      __${family}_m16n16k16_ld_$1$suffix(d_, (const $T *)@0, 16, $2_);
      return __builtin_bit_cast(@R, d_);
  - name: llvm.nvvm.wmma.{m16n16k16,m32n8k16,m8n32k16}.store.d.{row,col}.stride.$type
    each: wmmaStores
    body: |
      enum { row_, col_ };
      $E d_[] = {@$rest};
      __${family}_$1_st_c_$suffix(($T *)@0, ($T *)d_, @$stride, $2_);
  - name: llvm.nvvm.wmma.m16n16k16.store.d.{row,col}.$type
    each: wmmaStores
    body: |
      enum { row_, col_ };
      $E d_[] = {@$rest};
      __${family}_m16n16k16_st_c_$suffix(($T *)@0, ($T *)d_, 16, $1_);
  - name: llvm.nvvm.wmma.{m16n16k16,m32n8k16,m8n32k16}.mma.{row,col}.{row,col}.$d.$c
    each: wmmaHalves
    body: |
      enum { row_, col_ };
      unsigned a_[] = {@w0..7}, b_[] = {@w8..15};
      $E c_[] = {@${view}16..};
      $D d_[sizeof(@R) / 4];
      __hmma_$1_mma_$d$c(d_, (int *)a_, (int *)b_, ($C *)c_, 2 * $2_ + $3_, 0);
      return __builtin_bit_cast(@R, d_);
  - name: llvm.nvvm.wmma.$shape.mma.{row,col}.{row,col}.{s8,u8}
    each: wmmaPacked
    body: |
      enum { row_, col_ };
      int a_[] = {@s$a}, b_[] = {@s$b}, c_[] = {@s$c..}, d_[8];
      __imma_${shape}_mma_$3(d_, a_, b_, c_, 2 * $1_ + $2_, 0);
      return __builtin_bit_cast(@R, d_);
  - name: llvm.nvvm.wmma.$shape.mma.{row,col}.{row,col}.bf16
    each: wmmaPacked
    body: |
      enum { row_, col_ };
      int a_[] = {@s$wideA}, b_[] = {@s$wideB};
      float c_[] = {@$wideC..}, d_[8];
      __mma_bf16_${shape}_mma_f32(d_, a_, b_, c_, 2 * $1_ + $2_, 0);
      return __builtin_bit_cast(@R, d_);

  # mma.sync has no builtin.
  - name: llvm.nvvm.mma.m8n8k4.{row,col}.{row,col}.{f16,f32}.{f16,f32}
    ptx: mma.sync.aligned.m8n8k4.$1.$2.$3.f16.f16.$4 {@d}, {@0..1}, {@2..3}, {@4..};
  - name: llvm.nvvm.mma.$shape.row.col.{f16,f32}.{f16,f32}
    each: mmaWords
    ptx: mma.sync.aligned.$shape.row.col.$1.f16.f16.$2 {@d}, {@$a}, {@$b}, {@$c..};
  - name: llvm.nvvm.mma.$shape.row.col.bf16
    each: mmaWords
    ptx: mma.sync.aligned.$shape.row.col.f32.bf16.bf16.f32 {@d}, {@$a}, {@$b}, {@$c..};
  - name: llvm.nvvm.mma.$tf.row.col.tf32
    each: mmaWords
    ptx: mma.sync.aligned.$tf.row.col.f32.tf32.tf32.f32 {@d}, {@$a}, {@$b}, {@$c..};
  - name: llvm.nvvm.mma.$bytes.row.col.{f16,f32}.{e4m3,e5m2}.{e4m3,e5m2}.{f16,f32}
    each: mmaWords
    ptx: mma.sync.aligned.$bytes.row.col.$1.$2.$3.$4 {@d}, {@$a}, {@$b}, {@$c..};
  - name: llvm.nvvm.mma.$shape.row.col.f64
    each: mmaDoubles
    ptx: mma.sync.aligned.$shape.row.col.f64.f64.f64.f64 {@d}, {@$a}, {@$b}, {@$c..};
  # The name has one type where A and B have the same.
  - name: llvm.nvvm.mma.$shape.row.col{,.satfinite}.{s,u}$bits
    each: mmaIntegers
    ptx: mma.sync.aligned.$shape.row.col$1.s32.$2$bits.$2$bits.s32 {@d}, {@$a}, {@$b}, {@$c..};
  - name: llvm.nvvm.mma.$shape.row.col{,.satfinite}.{s,u}$bits.{s,u}$bits
    each: mmaIntegers
    ptx: mma.sync.aligned.$shape.row.col$1.s32.$2$bits.$3$bits.s32 {@d}, {@$a}, {@$b}, {@$c..};
