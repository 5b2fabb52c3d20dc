find_package(Qt6 REQUIRED COMPONENTS Test)
# The QTRY macros of Qt 6.8 narrow a number.
if(Qt6_VERSION MATCHES "^6\\.8\\." AND NOT MSVC)
    add_compile_options(-Wno-error=conversion)
endif()

# When it optimises, GCC 12 sees overruns in "text" + std::string() that are not there (its bug 105651).
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    add_compile_options("$<$<NOT:$<CONFIG:Debug>>:-Wno-array-bounds;-Wno-restrict;-Wno-stringop-overflow>")
endif()

add_subdirectory(support)

# Few programs, because each costs a link. `text_tests chunker_test [FUNCTION...]` runs one file's tests.
foreach(program text_tests model_tests run_tests)
    cw_add_program(${program} SOURCES support/console_main.cpp PRIVATE cw_tasks cw_test_support)
endforeach()

foreach(folder base config formats marking tokenizer chunking provider quality plan results monitoring store engine cli retrieval queue fuzz ui)
    add_subdirectory(${folder})
endforeach()

if(CHUNKWRIGHT_BUILD_BENCHMARKS)
    add_subdirectory(bench)
endif()
