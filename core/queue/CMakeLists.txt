option(CHUNKWRIGHT_WITH_NATS "Support workers on other machines, if libnats is found" ON)
if(CHUNKWRIGHT_WITH_NATS)
    pkg_check_modules(Nats IMPORTED_TARGET libnats>=3.4)
endif()

cw_add_library(cw_queue
    SOURCES
        broker.cpp broker.h
        broker_options.cpp broker_options.h
        connection.h
        messages.cpp messages.h
        work_queue.cpp work_queue.h
    PUBLIC cw_provider
)

# It is compiled in either case, so that it cannot fall behind its header.
cw_add_library(cw_no_nats SOURCES no_connection.cpp PUBLIC cw_base)

if(CHUNKWRIGHT_WITH_NATS AND Nats_FOUND)
    cw_add_library(cw_nats SOURCES nats_connection.cpp PUBLIC cw_base PRIVATE PkgConfig::Nats)
    target_link_libraries(cw_queue PRIVATE cw_nats)
else()
    message(STATUS "Building without libnats: execution.queue and the worker will be refused")
    target_link_libraries(cw_queue PRIVATE cw_no_nats)
endif()
