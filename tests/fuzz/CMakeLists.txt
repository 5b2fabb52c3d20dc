cw_add_library(cw_fuzz_targets SOURCES fuzz_targets.cpp fuzz_targets.h PRIVATE cw_tasks)
cw_add_tests(model_tests SOURCES fuzz_corpus_test.cpp PRIVATE cw_fuzz_targets)

# Where there is no libFuzzer this is only compiled, so that it is checked all the same.
cw_add_library(cw_fuzz_entry SOURCES fuzz_entry.cpp PRIVATE cw_fuzz_targets cw_tasks)
if(CHUNKWRIGHT_SANITIZE)
    add_executable(fuzzer EXCLUDE_FROM_ALL $<TARGET_OBJECTS:cw_fuzz_entry>)
    target_link_libraries(fuzzer PRIVATE cw_fuzz_targets)
    target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)
endif()
