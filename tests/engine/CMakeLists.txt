cw_add_tests(run_tests
    SOURCES
        glossary_run_test.cpp
        long_answer_test.cpp
        markers_test.cpp
        money_test.cpp
        notes_test.cpp
        own_format_test.cpp
        own_task_test.cpp
        pacing_test.cpp
        random_schedule_test.cpp
        records_test.cpp
        recovery_test.cpp
        reuse_test.cpp
        scheduling_test.cpp
        session_test.cpp
    PRIVATE cw_test_runs cw_test_server
)
