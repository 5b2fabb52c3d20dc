cw_add_tests(text_tests
    SOURCES
        file_rewriter_test.cpp
        markup_fixtures.cpp markup_fixtures.h
        markup_property_test.cpp
        markup_reader_test.cpp
)
