# What the error analysis knows of each function, and the forms that suit float.
version: 1

behaviour:
  - {names: [fmax, fmin], monotone: true, ignores-nan: true}
  - {names: [max], monotone: true, ignores-nan: true, definition: "fmax(x, y)"}
  - {names: [min], monotone: true, ignores-nan: true, definition: "fmin(x, y)"}
  - {names: [fabs], range: [0, inf]}
  - {names: [abs], range: [0, inf], definition: fabs(x)}
  - {names: [fdim, erfcx], range: [0, inf]}
  - {names: [floor, ceil, trunc, round, rint, nearbyint, log, log2, log10, log1p, sinh], monotone: true}
  - {names: [__saturatef], range: [0, 1], definition: "fmin(fmax(x, 0), 1)"}

  - {names: [sqrt], range: [0, inf], monotone: true, condition: 0.5}
  - {names: [cbrt], monotone: true, condition: 0.334}
  # Its range has -inf too, from -0.
  - {names: [rsqrt], condition: 0.5, definition: 1 / sqrt(x)}
  - {names: [rcbrt], condition: 0.334, definition: 1 / cbrt(x)}
  - {names: [hypot], range: [0, inf], condition: 1}

  - {names: [exp], range: [0, inf], monotone: true, growth: 1}
  - {names: [exp2], range: [0, inf], monotone: true, growth: 0.694}
  - {names: [exp10], range: [0, inf], monotone: true, growth: 2.303, definition: "pow(10, x)"}
  - {names: [expm1], range: [-1, inf], monotone: true}
  - {names: [pow], fast-logarithm: true}
  - {names: [__expf], range: [0, inf], definition: exp(x)}
  - {names: [__exp10f], range: [0, inf], definition: "pow(10, x)"}
  - {names: [__logf], definition: log(x)}
  - {names: [__log2f], definition: log2(x)}
  - {names: [__log10f], definition: log10(x)}
  - {names: [__powf], definition: "pow(x, y)"}
  - {names: [fdividef, __fdividef], definition: x / y}
  - {names: [cosh], range: [1, inf], growth: 1}

  - {names: [sin, cos], range: [-1, 1], slope: 1}
  - {names: [__sinf], definition: sin(x)}
  - {names: [__cosf], definition: cos(x)}
  - {names: [__tanf], definition: tan(x)}
  - {names: [__tanhf], definition: tanh(x)}
  - {names: [sinpi], range: [-1, 1], slope: 3.142, definition: sin(pi * x)}
  - {names: [cospi], range: [-1, 1], slope: 3.142, definition: cos(pi * x)}
  - {names: [asin], range: [-1.571, 1.571], monotone: true}
  - {names: [acos], range: [0, 3.142]}
  - {names: [atan], range: [-1.571, 1.571], monotone: true, condition: 1, slope: 1}
  - {names: [atan2], range: [-3.142, 3.142]}
  - {names: [tanh], range: [-1, 1], monotone: true, condition: 1, slope: 1}
  - {names: [asinh], monotone: true, condition: 1, slope: 1}
  - {names: [erf], range: [-1, 1], monotone: true, condition: 1, slope: 1.129}
  - {names: [erfc], range: [0, 2], slope: 1.129}
  - {names: [normcdf], range: [0, 1], slope: 0.399, definition: erfc(-x / sqrt(2)) / 2}

# The first match wins. + and * match either way round.
forms:
  - {from: log(1 + x), to: log1pf(x), improves: true}
  - {from: exp(x) - 1, to: expm1f(x), improves: true}
  - {from: 1 - exp(x), to: -expm1f(x), improves: true}
  - {from: 1 / sqrt(x), to: rsqrtf(x)}
  - {from: "pow(x, -0.5)", to: rsqrtf(x)}
  - {from: sin(pi * x), to: sinpif(x)}
  - {from: cos(pi * x), to: cospif(x)}
  - {from: "pow(2, x)", to: exp2f(x)}
  - {from: "pow(10, x)", to: exp10f(x)}
  - {from: "pow(x, 2)", to: x * x}
  - {from: "pow(x, 3)", to: x * x * x}
  - {from: "pow(x, 4)", to: (x * x) * (x * x)}
  - {from: "pow(x, 5)", to: (x * x) * (x * x) * x}
  - {from: "pow(x, -1)", to: 1.0f / x}
