cw_add_tests(model_tests
    SOURCES
        answer_check_test.cpp
        false_alarm_test.cpp
        fidelity_test.cpp
        samples.h
    PRIVATE cw_tasks
)
