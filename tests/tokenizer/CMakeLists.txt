cw_add_tests(text_tests SOURCES random_text.cpp random_text.h tokenizer_test.cpp PRIVATE cw_tokenizer)
