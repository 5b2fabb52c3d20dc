cw_add_tests(model_tests
    SOURCES
        built_in_models_test.cpp
        faults_test.cpp
        keys_test.cpp
        local_model_test.cpp
        model_profile_test.cpp
        price_table_test.cpp
        profiles.h
        remote_batches_test.cpp
        remote_model_test.cpp
        wire_test.cpp
    PRIVATE cw_provider cw_test_server cw_tokenizer
)

add_test(NAME real_keyring_test COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/with-keyring.sh $<TARGET_FILE:model_tests> keys_test systemKeychain)
set_tests_properties(real_keyring_test PROPERTIES SKIP_RETURN_CODE 77)
