find_package(Qt6 REQUIRED COMPONENTS Test)

add_subdirectory(support)

# Few programs, because each costs a link. `text_tests chunker_test [FUNCTION...]` runs one file's tests.
foreach(program text_tests model_tests run_tests)
    cw_add_program(${program} SOURCES support/console_main.cpp PRIVATE cw_test_support)
endforeach()

foreach(folder base config document marking tokenizer chunking provider task quality assembly monitoring store engine cli queue fuzz ui)
    add_subdirectory(${folder})
endforeach()

if(CHUNKWRIGHT_BUILD_BENCHMARKS)
    add_subdirectory(bench)
endif()
