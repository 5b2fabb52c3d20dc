pkg_check_modules(Pcre2 REQUIRED IMPORTED_TARGET libpcre2-8)

cw_add_tests(text_tests
    SOURCES
        batches_test.cpp
        file_lists_test.cpp
        file_tokenizer_test.cpp
        pre_tokenizer_test.cpp
        random_text.cpp random_text.h
        reference_pattern.cpp reference_pattern.h
        spellings_test.cpp
        tokenizer_test.cpp
    PRIVATE cw_tokenizer PkgConfig::Pcre2
)
