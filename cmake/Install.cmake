# The layout is fixed and the same as the build tree's, because the command and the CMake package
# find the other parts relative to themselves.
include(CMakePackageConfigHelpers)

set(package_dir ${PROJECT_BINARY_DIR}/lib/cmake/Intrinsify)
foreach(file IntrinsifyConfig.cmake IntrinsifyFunctions.cmake IntrinsifySteps.cmake)
  configure_file(cmake/package/${file} ${package_dir}/${file} COPYONLY)
endforeach()
write_basic_package_version_file(${package_dir}/IntrinsifyConfigVersion.cmake
                                 COMPATIBILITY SameMinorVersion ARCH_INDEPENDENT)

install(TARGETS intrinsify intrinsify-tidy RUNTIME DESTINATION bin LIBRARY DESTINATION lib)
install(DIRECTORY ${PROJECT_BINARY_DIR}/include/intrinsify DESTINATION include)
install(DIRECTORY ${package_dir} DESTINATION lib/cmake)

# The manual, with all that it links to.
install(DIRECTORY docs examples rules DESTINATION share/doc/intrinsify COMPONENT manual
        PATTERN build EXCLUDE)
file(GLOB_RECURSE test_guides RELATIVE ${PROJECT_SOURCE_DIR} CONFIGURE_DEPENDS tests/README.md)
foreach(file CHANGELOG.md LICENSE README.md ${test_guides})
  cmake_path(GET file PARENT_PATH directory)
  install(FILES ${file} DESTINATION share/doc/intrinsify/${directory} COMPONENT manual)
endforeach()

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The intrinsify project")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
string(CONCAT CPACK_DEBIAN_PACKAGE_DESCRIPTION
    "Finds math that computes in the wrong precision, fixes it, and lowers it to the\n"
    "device builtins of AMD, NVIDIA or SPIR-V. Has a clang-tidy plugin and a CMake package.")
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Clang is linked in, but a parse reads its resource headers and the host's C and C++ headers.
set(CPACK_DEBIAN_PACKAGE_DEPENDS
    "libclang-common-${LLVM_VERSION_MAJOR}-dev, libc6-dev, libstdc++-12-dev | libstdc++-dev")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS clang-tidy-${LLVM_VERSION_MAJOR})
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "clang-${LLVM_VERSION_MAJOR}, cmake (>= 3.25)")
include(CPack)
