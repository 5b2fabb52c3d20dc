cw_add_tests(run_tests SOURCES glossary_test.cpp outline_test.cpp prompt_test.cpp PRIVATE cw_test_runs)
