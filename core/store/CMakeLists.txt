cw_add_library(cw_store
    SOURCES
        attempt_json.cpp attempt_json.h
        codec.cpp codec.h
        contents.cpp contents.h
        database.cpp database.h
        document_json.cpp document_json.h
        earlier_cuts.cpp earlier_cuts.h
        filing.cpp filing.h
        journal.h
        json_fields.h
        maintenance.cpp maintenance.h
        projects.cpp projects.h
        records.h
        schema.cpp schema.h
        session_lock.cpp session_lock.h
        session_reading.cpp session_reading.h
        session_writing.cpp session_writing.h
        step_json.cpp step_json.h
        store.cpp store.h
        upgrade.cpp upgrade.h
    PUBLIC cw_tasks
    PRIVATE PkgConfig::Sodium PkgConfig::Zstd Qt6::Sql
)
