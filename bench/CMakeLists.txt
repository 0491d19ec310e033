# The baselines, compiled with the same flags as the library.
file(GLOB plain_sources CONFIGURE_DEPENDS ../tests/plain/*.c)
add_executable(baseline baseline.c ${plain_sources})
target_include_directories(baseline PRIVATE ../tests)
target_link_libraries(baseline PRIVATE pursuit_report PkgConfig::test_deps ${FLINT})

add_executable(measure measure.c)
target_compile_definitions(measure PRIVATE _GNU_SOURCE)

add_executable(seeded_board seeded_board.c)
target_link_libraries(seeded_board PRIVATE pursuit pursuit_internals)
