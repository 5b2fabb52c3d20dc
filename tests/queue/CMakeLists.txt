cw_add_tests(run_tests
    SOURCES
        broker_access_test.cpp
        broker_secrets.cpp broker_secrets.h
        queue_messages_test.cpp
        queue_protocol_test.cpp
        queued_run.cpp queued_run.h
        worker_faults_test.cpp
        workers_test.cpp
    PRIVATE cw_test_broker cw_worker PkgConfig::Sodium
)
