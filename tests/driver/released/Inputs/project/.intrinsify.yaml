version: 1
target: gfx942
precision: bounded
max-ulp: 2
checks: [-intrinsify-narrowing]
rules: [table.yaml]
exclude: [third_party, "*.gen.cu"]
flags: [-Iinclude, -DTILE=16]
baseline: known.json
