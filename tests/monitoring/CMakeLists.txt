cw_add_tests(run_tests SOURCES monitoring_test.cpp PRIVATE cw_test_runs)
