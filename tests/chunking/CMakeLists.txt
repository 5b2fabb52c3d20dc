cw_add_tests(text_tests
    SOURCES
        chunk_export_test.cpp
        chunker_test.cpp
        chunking_property_test.cpp
        cut_text.cpp cut_text.h
        good_cuts_test.cpp
    PRIVATE cw_chunking
)
