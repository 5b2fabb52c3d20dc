cw_add_tests(text_tests SOURCES changes_test.cpp marking_test.cpp PRIVATE cw_marking)
