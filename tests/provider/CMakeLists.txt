cw_add_tests(model_tests
    SOURCES
        remote_model_test.cpp
    PRIVATE cw_provider cw_test_server cw_tokenizer
)
