cw_add_library(cw_assembly
    SOURCES
        assembly.cpp assembly.h
        assembly_quality.cpp assembly_quality.h
        overlap.cpp overlap.h
        result_export.cpp result_export.h
    PUBLIC cw_quality cw_task
)
