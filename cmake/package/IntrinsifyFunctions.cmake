# intrinsify_rewrite() and intrinsify_add_check(). See docs/build-integration.md.
#
# No property holds all of a source's flags: none even tells which include directories are SYSTEM.
# So both functions have CMake export the compile commands, and IntrinsifySteps.cmake reads them
# at build time.
cmake_policy(VERSION 3.25)

function(intrinsify_rewrite target)
  _intrinsify_parse(intrinsify_rewrite SOURCES ${ARGN})
  _intrinsify_export_commands(intrinsify_rewrite ${target})
  get_property(repeated TARGET ${target} PROPERTY INTRINSIFY_OPTIONS SET)
  if(repeated)
    message(FATAL_ERROR "intrinsify_rewrite: '${target}' is already rewritten.")
  endif()

  # A target only runs the custom commands of its own directory, which must still be open.
  set(open "${CMAKE_CURRENT_SOURCE_DIR}")
  get_target_property(home ${target} SOURCE_DIR)
  while(open AND NOT open STREQUAL home)
    get_directory_property(open DIRECTORY "${open}" PARENT_DIRECTORY)
  endwhile()
  if(NOT open)
    message(FATAL_ERROR "intrinsify_rewrite: call it in the directory that creates '${target}', "
                        "${home}, or in one that it adds.")
  endif()

  _intrinsify_absolute(arg_SOURCES)
  set_target_properties(${target} PROPERTIES
    INTRINSIFY_OPTIONS "${options}" INTRINSIFY_SOURCES "${arg_SOURCES}")
  _intrinsify_defer("${home}" _intrinsify_add_steps ${target})
endfunction()

function(intrinsify_add_check name)
  _intrinsify_parse(intrinsify_add_check TARGETS ${ARGN})
  if(NOT arg_TARGETS)
    message(FATAL_ERROR "intrinsify_add_check: '${name}' needs TARGETS.")
  endif()
  foreach(target IN LISTS arg_TARGETS)
    _intrinsify_export_commands(intrinsify_add_check ${target})
  endforeach()
  add_custom_target(${name}
    COMMAND "${CMAKE_COMMAND}" -DSTEP=check "-DBUILD_DIR=${CMAKE_BINARY_DIR}"
            "-DTARGETS=${arg_TARGETS}" "-DOPTIONS=${options}"
            "-DPROGRAM=$<TARGET_FILE:Intrinsify::intrinsify>"
            "-DDATABASE=${CMAKE_CURRENT_BINARY_DIR}/.intrinsify/${name}.json"
            -P "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/IntrinsifySteps.cmake"
    WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}"
    COMMENT "Checking kernels with intrinsify"
    USES_TERMINAL VERBATIM)
  _intrinsify_defer("${CMAKE_SOURCE_DIR}" _intrinsify_wait_for_headers ${name} ${arg_TARGETS})
endfunction()

# Sets `options` to the command's options, and arg_<keyword> to the caller's own list.
function(_intrinsify_parse caller keyword)
  cmake_parse_arguments(arg "" "PRECISION;MAX_ULP" "TARGET;RULES;OPTIONS;${keyword}" ${ARGN})
  if(DEFINED arg_UNPARSED_ARGUMENTS)
    message(FATAL_ERROR "${caller}: unknown arguments: ${arg_UNPARSED_ARGUMENTS}")
  endif()
  if(DEFINED arg_TARGET)
    # CMAKE_HIP_ARCHITECTURES is a list, and may name features that no rule depends on.
    list(TRANSFORM arg_TARGET REPLACE ":.*" "")
    list(JOIN arg_TARGET , arg_TARGET)
  endif()
  set(options "")
  foreach(name TARGET PRECISION MAX_ULP)
    if(name IN_LIST arg_KEYWORDS_MISSING_VALUES)
      message(FATAL_ERROR "${caller}: ${name} needs a value.")
    elseif(DEFINED arg_${name})
      string(TOLOWER ${name} option)
      string(REPLACE _ - option ${option})
      list(APPEND options "--${option}=${arg_${name}}")
    endif()
  endforeach()
  _intrinsify_absolute(arg_RULES)
  list(TRANSFORM arg_RULES PREPEND --rules=)
  list(APPEND options ${arg_RULES} ${arg_OPTIONS})
  return(PROPAGATE options arg_${keyword})
endfunction()

function(_intrinsify_absolute variable)
  set(paths "")
  foreach(path IN LISTS ${variable})
    cmake_path(ABSOLUTE_PATH path NORMALIZE)
    list(APPEND paths "${path}")
  endforeach()
  set(${variable} "${paths}" PARENT_SCOPE)
endfunction()

function(_intrinsify_export_commands caller target)
  if(NOT CMAKE_GENERATOR MATCHES "^(Ninja|Unix Makefiles)$")
    message(FATAL_ERROR "${caller}: use the generator Ninja or Unix Makefiles, "
                        "not ${CMAKE_GENERATOR}.")
  elseif(NOT TARGET ${target})
    message(FATAL_ERROR "${caller}: there is no target '${target}'.")
  endif()
  set_property(TARGET ${target} PROPERTY EXPORT_COMPILE_COMMANDS ON)
endfunction()

# A deferred call's arguments are expanded when it runs, so spell them out now.
function(_intrinsify_defer directory)
  list(JOIN ARGN " " call)
  cmake_language(EVAL CODE "cmake_language(DEFER DIRECTORY [[${directory}]] CALL ${call})")
endfunction()

# Finds an entry of a target's SOURCES as CMake does.
function(_intrinsify_locate variable target source)
  get_target_property(base ${target} SOURCE_DIR)
  if(NOT EXISTS "${base}/${source}")
    get_target_property(base ${target} BINARY_DIR)
  endif()
  cmake_path(ABSOLUTE_PATH source BASE_DIRECTORY "${base}" NORMALIZE)
  set(${variable} "${source}" PARENT_SCOPE)
endfunction()

function(_intrinsify_generated_files variable target)
  get_property(files TARGET ${target} PROPERTY SOURCES)
  get_property(private_sets TARGET ${target} PROPERTY HEADER_SETS)
  get_property(public_sets TARGET ${target} PROPERTY INTERFACE_HEADER_SETS)
  foreach(set IN LISTS private_sets public_sets)
    get_property(headers TARGET ${target} PROPERTY HEADER_SET_${set})
    list(APPEND files ${headers})
  endforeach()
  string(GENEX_STRIP "${files}" files)
  set(result "")
  foreach(file IN LISTS files)
    _intrinsify_locate(file ${target} "${file}")
    get_source_file_property(generated "${file}" TARGET_DIRECTORY ${target} GENERATED)
    if(generated)
      list(APPEND result "${file}")
    endif()
  endforeach()
  set(${variable} "${result}" PARENT_SCOPE)
endfunction()

# Makes `waiter` follow whatever may generate a header for the other targets.
function(_intrinsify_wait_for_headers waiter)
  set(pending ${ARGN})
  set(seen "")
  while(NOT pending STREQUAL "")
    list(POP_FRONT pending target)
    if(target IN_LIST seen OR NOT TARGET "${target}")
      continue()
    endif()
    list(APPEND seen ${target})

    get_property(generators TARGET ${target} PROPERTY MANUALLY_ADDED_DEPENDENCIES)
    get_property(rewritten TARGET ${target} PROPERTY INTRINSIFY_OPTIONS SET)
    _intrinsify_generated_files(generated ${target})
    if(rewritten)
      list(APPEND generators ${target}-intrinsify-inputs)
    elseif(generated)
      list(APPEND generators ${target})
    endif()
    list(REMOVE_ITEM generators ${waiter})
    if(generators)
      add_dependencies(${waiter} ${generators})
    endif()

    foreach(property LINK_LIBRARIES INTERFACE_LINK_LIBRARIES)
      get_property(libraries TARGET ${target} PROPERTY ${property})
      string(REGEX MATCHALL "[A-Za-z0-9_.+-]+(::[A-Za-z0-9_.+-]+)*" names "${libraries}")
      list(APPEND pending ${names})
    endforeach()
  endwhile()
endfunction()

function(_intrinsify_is_kernel variable source chosen)
  get_source_file_property(language "${source}" LANGUAGE)
  get_source_file_property(header_only "${source}" HEADER_FILE_ONLY)
  set(${variable} FALSE PARENT_SCOPE)
  if(header_only OR NOT language OR (chosen AND NOT source IN_LIST chosen))
    return()
  endif()
  if(chosen OR language MATCHES "^(CUDA|HIP)$" OR source MATCHES "\\.(cu|hip)$")
    set(${variable} TRUE PARENT_SCOPE)
  endif()
endfunction()

# Each source has a directory of its own, since an edit to a header depends on who includes it.
function(_intrinsify_step_directory variable target source)
  get_target_property(binary_dir ${target} BINARY_DIR)
  string(SHA1 hash "${source}")
  string(SUBSTRING ${hash} 0 12 hash)
  set(${variable} "${binary_dir}/.intrinsify/${target}/${hash}" PARENT_SCOPE)
endfunction()

# Runs at the end of the target's directory, and swaps each kernel source for its rewritten copy.
function(_intrinsify_add_steps target)
  get_property(chosen TARGET ${target} PROPERTY INTRINSIFY_SOURCES)
  get_property(entries TARGET ${target} PROPERTY SOURCES)
  _intrinsify_generated_files(generated ${target})
  set(kernels "")
  set(sources "")
  set(flag_files "")
  set(steps "")
  set(alarms "")
  foreach(entry IN LISTS entries)
    _intrinsify_locate(source ${target} "${entry}")
    set(is_kernel FALSE)
    if(NOT entry MATCHES "[<>]")
      _intrinsify_is_kernel(is_kernel "${source}" "${chosen}")
    endif()
    if(is_kernel)
      _intrinsify_step_directory(step ${target} "${source}")
      set(entry "${step}/mirror${source}")
      if(NOT source IN_LIST kernels)
        _intrinsify_add_step(${target} "${source}" "${step}")
        list(APPEND kernels "${source}")
        list(APPEND flag_files "${step}/flags.json" "${step}/reset.cmake")
        list(APPEND alarms "${step}/appeared")
        cmake_path(GET step FILENAME name)
        list(APPEND steps ${name})
      endif()
    endif()
    list(APPEND sources "${entry}")
  endforeach()

  set(strangers "${chosen}")
  list(REMOVE_ITEM strangers ${kernels})
  if(strangers)
    message(FATAL_ERROR "intrinsify_rewrite: not among the sources that '${target}' compiles: "
                        "${strangers}")
  elseif(NOT kernels)
    message(FATAL_ERROR "intrinsify_rewrite: '${target}' lists no CUDA or HIP source. "
                        "Name the kernels with SOURCES.")
  endif()
  set_target_properties(${target} PROPERTIES SOURCES "${sources}" INTRINSIFY_KERNELS "${kernels}")
  get_target_property(support_dir Intrinsify::device INTERFACE_INCLUDE_DIRECTORIES)
  target_include_directories(${target} SYSTEM PRIVATE "$<BUILD_INTERFACE:${support_dir}>")

  # The flag files are byproducts, so that one which stays the same triggers nothing.
  set(script "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/IntrinsifySteps.cmake")
  set(stamp "${CMAKE_CURRENT_BINARY_DIR}/.intrinsify/${target}/flags.stamp")
  add_custom_command(OUTPUT "${stamp}" BYPRODUCTS ${flag_files}
    COMMAND "${CMAKE_COMMAND}" -DSTEP=flags "-DBUILD_DIR=${CMAKE_BINARY_DIR}" -DTARGETS=${target}
            -DALLOW_OTHERS=$<BOOL:${chosen}> -P "${script}"
    COMMAND "${CMAKE_COMMAND}" -E touch "${stamp}"
    DEPENDS "${CMAKE_BINARY_DIR}/compile_commands.json" "${script}"
    COMMENT "Reading the compile flags of ${target}"
    VERBATIM)
  # No build tool can wait for a file that does not exist, so this runs in each build.
  add_custom_target(${target}-intrinsify-inputs
    COMMAND "${CMAKE_COMMAND}" -DSTEP=watch "-DSTEPS=${steps}"
            "-DDIRECTORY=${CMAKE_CURRENT_BINARY_DIR}/.intrinsify/${target}" -P "${script}"
    DEPENDS "${stamp}" ${generated} BYPRODUCTS ${alarms}
    COMMENT "Looking for new headers and settings of ${target}"
    VERBATIM)
  add_dependencies(${target} ${target}-intrinsify-inputs)
  if(generated)
    _intrinsify_defer("${CMAKE_SOURCE_DIR}" _intrinsify_wait_for_headers
                      ${target}-intrinsify-inputs ${target})
  endif()

  add_library(${target}-intrinsify-includes INTERFACE)
  _intrinsify_defer("${CMAKE_SOURCE_DIR}" _intrinsify_set_source_properties ${target})
endfunction()

function(_intrinsify_add_step target source step)
  get_property(options TARGET ${target} PROPERTY INTRINSIFY_OPTIONS)
  get_property(object_depends SOURCE "${source}" PROPERTY OBJECT_DEPENDS)
  get_target_property(program Intrinsify::intrinsify IMPORTED_LOCATION)
  file(RELATIVE_PATH name "${CMAKE_SOURCE_DIR}" "${source}")
  set(output "${step}/mirror${source}")
  # CMake's Makefiles only add to this list, so a deleted header would rerun the step forever.
  set(merged "${CMAKE_CURRENT_BINARY_DIR}/CMakeFiles/${target}.dir/compiler_depend.internal")
  add_custom_command(OUTPUT "${output}"
    COMMAND "${CMAKE_COMMAND}" -E rm -f "${merged}"
    COMMAND "${CMAKE_COMMAND}" -P "${step}/reset.cmake"
    COMMAND "${program}" rewrite -q --mirror "${step}/mirror" --depfile "${output}.d"
            -p "${step}/flags.json" "${source}" ${options}
    DEPENDS "${source}" "${step}/flags.json" "${step}/appeared" "${program}" ${object_depends}
    DEPFILE "${output}.d"
    WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}"
    COMMENT "Rewriting ${name} for ${target}"
    VERBATIM)
endfunction()

# Runs at the end of the project, when no property can change any more.
function(_intrinsify_set_source_properties target)
  # A source's include directories may not refer to its target's, so a twin gathers the same ones.
  set(twin ${target}-intrinsify-includes)
  foreach(property INCLUDE_DIRECTORIES LINK_LIBRARIES)
    get_property(value TARGET ${target} PROPERTY ${property})
    set_property(TARGET ${twin} PROPERTY INTERFACE_${property} "${value}")
  endforeach()
  set(target_dirs "$<TARGET_PROPERTY:${twin},INTERFACE_INCLUDE_DIRECTORIES>")

  get_target_property(source_dir ${target} SOURCE_DIR)
  get_target_property(binary_dir ${target} BINARY_DIR)
  get_directory_property(include_current DIRECTORY "${source_dir}"
                         DEFINITION CMAKE_INCLUDE_CURRENT_DIR)
  if(include_current)
    list(PREPEND target_dirs "${binary_dir}" "${source_dir}")
  endif()

  get_property(kernels TARGET ${target} PROPERTY INTRINSIFY_KERNELS)
  string(TOUPPER "${CMAKE_BUILD_TYPE}" config)
  foreach(source IN LISTS kernels)
    _intrinsify_step_directory(step ${target} "${source}")
    set(original SOURCE "${source}" TARGET_DIRECTORY ${target})
    set(copy SOURCE "${step}/mirror${source}" TARGET_DIRECTORY ${target})
    foreach(property COMPILE_DEFINITIONS COMPILE_DEFINITIONS_${config} COMPILE_FLAGS COMPILE_OPTIONS
                     LANGUAGE OBJECT_DEPENDS OBJECT_OUTPUTS)
      get_property(value ${original} PROPERTY ${property})
      if(DEFINED value)
        set_property(${copy} PROPERTY ${property} "${value}")
      endif()
    endforeach()
    # Either would bring in headers from outside this source's mirror.
    set_property(${copy} PROPERTY SKIP_PRECOMPILE_HEADERS ON)
    set_property(${copy} PROPERTY SKIP_UNITY_BUILD_INCLUSION ON)

    get_property(own_dirs ${original} PROPERTY INCLUDE_DIRECTORIES)
    set_property(${copy} PROPERTY INCLUDE_DIRECTORIES
      "${step}/mirror$<JOIN:${own_dirs};${target_dirs},;${step}/mirror>;${own_dirs}")
  endforeach()
endfunction()
