# A benchmark is NAME_bench.py, with a NAME.cmake beside it if it needs a program of its own.

# cw_add_benchmark(<name> [WIDGETS] SOURCES ... [PRIVATE ...])
# The program is built only when its script asks for it.
function(cw_add_benchmark name)
    cw_add_program(${name} ${ARGN})
    set_target_properties(${name} PROPERTIES EXCLUDE_FROM_ALL ON)
    # The linter reads the sources of a folder that have the same flags as one unit, which has room for one main().
    target_compile_definitions(${name} PRIVATE CHUNKWRIGHT_BENCHMARK=${name})
endfunction()

file(GLOB fragments CONFIGURE_DEPENDS *.cmake)
foreach(fragment IN LISTS fragments)
    include(${fragment})
endforeach()
