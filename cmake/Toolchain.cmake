# Warnings, hardening, and the tools that keep the edit-build loop short.

add_library(cw_options INTERFACE)
target_include_directories(cw_options INTERFACE ${PROJECT_SOURCE_DIR})
target_link_libraries(cw_options INTERFACE Qt6::Core nlohmann_json::nlohmann_json tl::expected)
target_compile_definitions(cw_options INTERFACE
    JSON_USE_IMPLICIT_CONVERSIONS=0
    QT_DISABLE_DEPRECATED_BEFORE=0x060400
    QT_NO_CAST_FROM_ASCII
    QT_NO_CAST_FROM_BYTEARRAY
    QT_NO_CAST_TO_ASCII
    QT_NO_FOREACH
    QT_NO_NARROWING_CONVERSIONS_IN_CONNECT
    QT_NO_URL_CAST_FROM_STRING
)
# What a later Qt deprecates has no replacement in the oldest that we build with.
if(Qt6_VERSION VERSION_GREATER_EQUAL 6.5)
    target_compile_definitions(cw_options INTERFACE QT_WARN_DEPRECATED_UP_TO=0x060400)
endif()

if(MSVC)
    target_compile_options(cw_options INTERFACE /W4 /utf-8)
else()
    # Designated initialisers leave out the members whose defaults will do.
    target_compile_options(cw_options INTERFACE
        -Wall -Wextra -Wpedantic -Wconversion -Wshadow -Wold-style-cast -Wcast-qual -Wformat=2
        -Wimplicit-fallthrough -Wnon-virtual-dtor -Woverloaded-virtual -Wsuggest-override
        -Wno-sign-conversion -Wno-missing-field-initializers
    )
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL 13)
    # It follows a tl::expected that holds a value into the branch that moves an error.
    target_compile_options(cw_options INTERFACE -Wno-maybe-uninitialized)
endif()
set(CMAKE_COMPILE_WARNING_AS_ERROR ${CHUNKWRIGHT_WERROR})

if(CHUNKWRIGHT_SANITIZE)
    add_compile_options(-fsanitize=address,undefined,fuzzer-no-link -fno-sanitize-recover=all -fno-omit-frame-pointer)
    add_link_options(-fsanitize=address,undefined)
endif()

if(LINUX)
    # The programs parse files from anywhere, so an optimised build is hardened as Debian's own packages are.
    target_compile_options(cw_options INTERFACE
        "$<$<NOT:$<CONFIG:Debug,>>:-fstack-protector-strong;-U_FORTIFY_SOURCE;-D_FORTIFY_SOURCE=2>")
    target_link_options(cw_options INTERFACE LINKER:-z,relro,-z,now,--as-needed)
endif()

find_program(CCACHE_PROGRAM ccache)
if(CCACHE_PROGRAM AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    # Without the sloppiness, ccache passes over every unit that uses a precompiled header.
    set(CMAKE_CXX_COMPILER_LAUNCHER ${CMAKE_COMMAND} -E env
        CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime
        CCACHE_BASEDIR=${PROJECT_SOURCE_DIR} CCACHE_NOHASHDIR=1 ${CCACHE_PROGRAM})
endif()

include(CheckLinkerFlag)
check_linker_flag(CXX -fuse-ld=mold CHUNKWRIGHT_HAS_MOLD)
if(CHUNKWRIGHT_HAS_MOLD)
    add_link_options(-fuse-ld=mold)
endif()
