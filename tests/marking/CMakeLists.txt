cw_add_tests(text_tests SOURCES marking_test.cpp PRIVATE cw_marking)
