cw_add_library(cw_test_broker
    SOURCES
        test_broker.cpp test_broker.h
        worker_process.cpp worker_process.h
    PUBLIC cw_queue cw_test_server cw_test_support
)
add_dependencies(cw_test_broker chunkwright-cli)
