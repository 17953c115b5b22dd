#pragma once

// Debian 12 ships Catch2 2, and newer distributions ship 3.
#if __has_include(<catch2/catch_all.hpp>)
#include <catch2/catch_all.hpp>
#else
#include <catch2/catch.hpp>
#endif
