cw_add_library(cw_store
    SOURCES
        codec.cpp codec.h
        contents.cpp contents.h
        database.cpp database.h
        earlier_cuts.cpp earlier_cuts.h
        filing.cpp filing.h
        journal.h
        maintenance.cpp maintenance.h
        projects.cpp projects.h
        records.h
        schema.cpp schema.h
        serialisation.cpp serialisation.h
        session_lock.cpp session_lock.h
        session_reading.cpp session_reading.h
        session_writing.cpp session_writing.h
        store.cpp store.h
        upgrade.cpp upgrade.h
    PUBLIC cw_tasks
    PRIVATE PkgConfig::Sodium PkgConfig::Zstd Qt6::Sql
)
