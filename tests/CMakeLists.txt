pkg_check_modules(test_deps REQUIRED IMPORTED_TARGET GLOBAL cmocka gmp)
find_program(BATS bats REQUIRED)

file(GLOB support_sources CONFIGURE_DEPENDS plain/*.c support/*.c)
add_library(test_support STATIC ${support_sources})
target_include_directories(test_support PUBLIC .)
target_compile_definitions(test_support PUBLIC PLAIN_WIDE)
target_link_libraries(test_support PUBLIC pursuit_report PkgConfig::test_deps Threads::Threads)

# The widest kernels again, in instructions that any processor has, so that every machine tests them.
add_kernels(kernels_wide_anywhere 64 -Wno-psabi)
foreach(source ${kernel_sources})
  get_filename_component(kernel ${source} NAME_WE)
  string(REPLACE "_kernel" "" kernel ${kernel})
  target_compile_definitions(kernels_wide_anywhere PRIVATE ${kernel}_avx512=${kernel}_wide_anywhere)
endforeach()
target_sources(test_support PRIVATE $<TARGET_OBJECTS:kernels_wide_anywhere>)

file(GLOB unit_sources CONFIGURE_DEPENDS unit/*.c)
foreach(source ${unit_sources})
  get_filename_component(name ${source} NAME_WE)
  add_executable(test_${name} ${source})
  target_link_libraries(test_${name} PRIVATE test_support)
  add_test(NAME ${name} COMMAND test_${name})
endforeach()
target_link_options(test_faults PRIVATE -Wl,--wrap=calloc,--wrap=realloc,--wrap=clock_gettime)
set_tests_properties(threads PROPERTIES LABELS threaded)

add_executable(duel_winners tools/duel_winners.c)
target_link_libraries(duel_winners PRIVATE pursuit)

file(GLOB command_tests CONFIGURE_DEPENDS cli/*.bats)
foreach(script ${command_tests})
  get_filename_component(name ${script} NAME_WE)
  add_test(NAME command_${name} COMMAND ${BATS} ${script})
  set_tests_properties(command_${name} PROPERTIES ENVIRONMENT
    "PURSUIT=$<TARGET_FILE:pursuit_command>;SANITIZED=${PURSUIT_SANITIZE}")
endforeach()
