cw_add_tests(run_tests
    SOURCES
        markers_test.cpp
        money_test.cpp
        pacing_test.cpp
        random_schedule_test.cpp
        recovery_test.cpp
        scheduling_test.cpp
        session_test.cpp
    PRIVATE cw_test_runs cw_test_server
)
