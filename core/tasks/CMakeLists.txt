find_path(VALIJSON_INCLUDE_DIR valijson/validator.hpp REQUIRED)

# A task is a folder here, and a line in built_in_tasks.cpp.
file(GLOB_RECURSE task_sources CONFIGURE_DEPENDS *.cpp *.h)
cw_add_library(cw_tasks SOURCES ${task_sources} PUBLIC cw_monitoring)
target_include_directories(cw_tasks SYSTEM PRIVATE ${VALIJSON_INCLUDE_DIR})
