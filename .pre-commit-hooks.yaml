# Both hooks need `intrinsify` on the PATH. They take directories in `args`, not the staged files:
# an edit to a header must suit every file that includes it, so one run has to see them all.
- id: intrinsify-check
  name: intrinsify check
  description: Reports CUDA and HIP math that computes in the wrong precision.
  entry: intrinsify check
  args: [.]
  language: system
  pass_filenames: false
  files: &sources '\.(cu|cuh|hip|h|hh|hpp|hxx|inl|cc|cpp|cxx)$|(^|/)\.intrinsify\.yaml$'
- id: intrinsify-fix
  name: intrinsify rewrite
  description: Fixes CUDA and HIP math that computes in the wrong precision, in place.
  entry: intrinsify rewrite -i
  args: [.]
  language: system
  pass_filenames: false
  files: *sources
