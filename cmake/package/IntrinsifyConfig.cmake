if(CMAKE_VERSION VERSION_LESS 3.25)
  set(Intrinsify_FOUND FALSE)
  set(Intrinsify_NOT_FOUND_MESSAGE "Intrinsify needs CMake 3.25 or later.")
  return()
endif()

# Global, because the functions finish their work in other directories.
if(NOT TARGET Intrinsify::intrinsify)
  block()
    # On Debian this file is also found through the link /lib, and / has no include/.
    file(REAL_PATH "${CMAKE_CURRENT_LIST_DIR}" here)
    string(REGEX REPLACE "/lib/cmake/Intrinsify$" "" prefix "${here}")
    add_executable(Intrinsify::intrinsify IMPORTED GLOBAL)
    set_property(TARGET Intrinsify::intrinsify
                 PROPERTY IMPORTED_LOCATION "${prefix}/bin/intrinsify")
    add_library(Intrinsify::device INTERFACE IMPORTED GLOBAL)
    target_include_directories(Intrinsify::device INTERFACE "${prefix}/include")
  endblock()
endif()
get_target_property(Intrinsify_EXECUTABLE Intrinsify::intrinsify IMPORTED_LOCATION)

include("${CMAKE_CURRENT_LIST_DIR}/IntrinsifyFunctions.cmake")
