cw_add_tests(text_tests SOURCES base_test.cpp layers_test.cpp PRIVATE cw_base)
