cw_add_tests(run_tests SOURCES prompt_test.cpp PRIVATE cw_test_runs)
