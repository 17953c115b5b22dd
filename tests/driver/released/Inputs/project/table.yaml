version: 1
sets:
  bases:
    - {base: "2"}
    - {base: "10"}
guards:
  cdna:
    architectures: ["gfx9*"]
    condition: defined(__GFX9__)
rules:
  - signature: float expf(float x)
    amdgcn: __ocml_exp_f32
  - signature: float log${base}f(float x)
    each: bases
    twin: approximates
    ulp: {nvptx: 2, amdgcn: 3}
    amdgcn:
      - {when: cdna, use: "__ocml_log${base}_f32"}
      - {use: "__builtin_log${base}f"}
  - signature: float halved(float x)
    device-only: true
    note: Exact but for subnormal numbers.
    amdgcn: x * 0.5f
    spirv: {unsupported: it is not needed there}
  - signature: unsigned ptx_szext(unsigned a, unsigned bits)
    header: ptx
    ptx: szext.wrap.u32
    software: a & ((1u << (bits & 31)) - 1)
  - signature: unsigned ptx_bmsk(unsigned start, unsigned bits)
    header: ptx
    ptx: "bmsk.*.b32"
    software: ((1u << bits) - 1) << start
behaviour:
  - {names: [tanh], range: [-1, 1], monotone: true, condition: 1, slope: 1}
forms:
  - {from: log(1 + x), to: log1pf(x), improves: true}
gaps:
  - names: ["__prof_{trigger,other}"]
    families: [amdgcn, spirv]
    when: cdna
    reason: there is no such counter
labels:
  - {name: "llvm.s{min,max}", use: __builtin_elementwise_$1(@s0..)}
