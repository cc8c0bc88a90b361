# Language level, warnings, and everything that keeps builds short.

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

# Files are compiled in batches, so names in anonymous namespaces must be unique within a target.
option(CMAKE_UNITY_BUILD "Compile several files at a time" ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 16 CACHE STRING "Files in one batch")

find_program(MODWRIGHT_CCACHE ccache)
if(MODWRIGHT_CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    # The sloppiness lets ccache keep objects that use a precompiled header.
    set(CMAKE_CXX_COMPILER_LAUNCHER
        ${CMAKE_COMMAND} -E env CCACHE_SLOPPINESS=pch_defines,time_macros ${MODWRIGHT_CCACHE})
endif()

if(MSVC)
    add_compile_options(/W4 /utf-8 /bigobj)
    add_compile_definitions(NOMINMAX _CRT_SECURE_NO_WARNINGS _CRT_NONSTDC_NO_WARNINGS)
else()
    # Most of the code is forms and messages, where -O2 only slows the build. Hot layers get it.
    string(REPLACE "-O3" "-O1" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")
    set(MODWRIGHT_HOT_OPTIONS $<$<CONFIG:Release>:-O2>)
    # Designated initialisers leave members at their defaults on purpose.
    add_compile_options(-Wall -Wextra -Wpedantic -Wno-missing-field-initializers)
    if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
        # g++ 12 reports these inside std::optional, std::variant and std::vector for correct code.
        add_compile_options(-Wno-maybe-uninitialized -Wno-stringop-overflow -Wno-array-bounds)
    endif()
endif()

if(LINUX)
    add_link_options(LINKER:-z,relro,-z,now)
endif()

add_compile_definitions(QT_NO_KEYWORDS GLM_FORCE_CTOR_INIT MODWRIGHT_VERSION="${PROJECT_VERSION}")
