cw_add_library(cw_results
    SOURCES
        assembly.cpp assembly.h
        assembly_quality.cpp assembly_quality.h
        bilingual.cpp bilingual.h
        memory_export.cpp memory_export.h
        overlap.cpp overlap.h
        place_label.cpp place_label.h
        protected_files.cpp protected_files.h
        record_table.cpp record_table.h
        replacements.cpp replacements.h
        result_export.cpp result_export.h
        result_file.cpp result_file.h
        result_names.cpp result_names.h
        review_table.cpp review_table.h
        review_units.cpp review_units.h
        table_export.cpp table_export.h
    PUBLIC cw_plan
    PRIVATE cw_writers
)

# What only a person who reviews a result needs.
cw_add_library(cw_review
    SOURCES
        html_report.cpp html_report.h
    PUBLIC cw_results
)
