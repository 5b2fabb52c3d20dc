cw_add_library(cw_worker
    SOURCES
        assignment.cpp assignment.h
        worker.cpp worker.h
    PUBLIC cw_engine
)
