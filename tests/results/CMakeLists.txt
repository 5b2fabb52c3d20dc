cw_add_tests(run_tests SOURCES assembly_test.cpp PRIVATE cw_test_runs)
