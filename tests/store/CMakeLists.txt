cw_add_tests(run_tests SOURCES earlier_cuts_test.cpp store_test.cpp PRIVATE cw_test_runs cw_test_server)
