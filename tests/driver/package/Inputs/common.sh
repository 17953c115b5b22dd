# Shell functions for the tests of the CMake package.

# Installs the build $1, then moves it to a path with a space, where CMake will look first.
install_and_move() {
  cmake --install "$1" --prefix "$PWD/first" >/dev/null
  mv first 'moved prefix'
  export CMAKE_PREFIX_PATH="$PWD/moved prefix"
}

# Builds $1, and fails unless it rewrites exactly the sources that follow, in sorted order.
rewrites() {
  local build=$1
  shift
  cmake --build "$build" 2>&1 | tee build.log || return
  test "$(sed -n 's/.*Rewriting \(.*\) for .*/\1/p' build.log | sort | xargs)" = "$*"
}

# Builds $1, and fails if that runs any step.
does_nothing() {
  rewrites "$1" && not grep -E 'Reading|Generating|Building|Linking' build.log
}
