cw_add_library(cw_test_support
    SOURCES
        fixtures.cpp fixtures.h
        test_registry.cpp test_registry.h
        testing.h
    PUBLIC cw_base Qt6::Test
)
target_compile_definitions(cw_test_support PRIVATE CHUNKWRIGHT_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

add_subdirectory(server)
add_subdirectory(runs)
add_subdirectory(broker)
