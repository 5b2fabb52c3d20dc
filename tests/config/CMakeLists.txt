cw_add_tests(text_tests SOURCES settings_test.cpp PRIVATE cw_config)
