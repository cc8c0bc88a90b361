# Each folder is one program, and each <Name>Test.cpp in it is one QtTest class and one CTest test.

set(CMAKE_AUTOMOC ON)
set(MODWRIGHT_TEST_DATA ${PROJECT_SOURCE_DIR}/../shared/data CACHE PATH "Real files with expected results")

modwright_layer(support PCH mw_core_pch PUBLIC mw_core Qt6::Test nlohmann_json::nlohmann_json)
target_compile_definitions(mw_support PRIVATE
    TEST_DATA_DIR="${MODWRIGHT_TEST_DATA}" PROGRAM_DIR="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")
add_custom_target(tests)
add_dependencies(tests programs)

function(modwright_tests folder)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "PCH" "LINK;LABELS")
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
    add_executable(${folder}-tests ${sources})
    target_link_libraries(${folder}-tests PRIVATE mw_support ${arg_LINK})
    target_precompile_headers(${folder}-tests REUSE_FROM ${arg_PCH})
    set_target_properties(${folder}-tests PROPERTIES
        RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR} AUTOGEN_TARGET_DEPENDS "${sources}")
    add_dependencies(tests ${folder}-tests)

    list(FILTER sources INCLUDE REGEX "Test\\.cpp$")
    foreach(source IN LISTS sources)
        get_filename_component(suite ${source} NAME_WE)
        add_test(NAME ${folder}.${suite} COMMAND ${folder}-tests ${suite})
        set_tests_properties(${folder}.${suite} PROPERTIES LABELS "${arg_LABELS}" TIMEOUT 600)
        if("display" IN_LIST arg_LABELS)
            # Windows on one screen would take the keyboard focus from each other.
            set_tests_properties(${folder}.${suite} PROPERTIES RESOURCE_LOCK display)
        endif()
    endforeach()
endfunction()

modwright_tests(core PCH mw_core_pch LINK mw_import)
modwright_tests(cli PCH mw_core_pch)
if(MODWRIGHT_STUDIO)
    modwright_tests(viewport PCH mw_ui_pch LINK mw_viewport LABELS display)
    modwright_tests(ui PCH mw_ui_pch LINK mw_kits LABELS display)
    target_include_directories(ui-tests PRIVATE ui)
endif()

# Benchmarks are built only on request, and are no tests.
file(GLOB sources CONFIGURE_DEPENDS bench/*.cpp bench/*.h)
add_executable(bench EXCLUDE_FROM_ALL ${sources})
target_link_libraries(bench PRIVATE mw_support)
target_precompile_headers(bench REUSE_FROM mw_core_pch)
set_target_properties(bench PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR} AUTOMOC OFF)

if(MODWRIGHT_STUDIO)
    find_package(Qt6 REQUIRED COMPONENTS 3DExtras)
    file(GLOB sources CONFIGURE_DEPENDS bench-ui/*.cpp bench-ui/*.h)
    add_executable(bench-ui EXCLUDE_FROM_ALL ${sources} bench/Bench.cpp)
    target_link_libraries(bench-ui PRIVATE mw_support mw_kits Qt6::OpenGLWidgets Qt6::3DExtras)
    target_precompile_headers(bench-ui REUSE_FROM mw_ui_pch)
    set_target_properties(bench-ui PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR} AUTOMOC OFF)
endif()

# Links only with clang, in the preset "sanitize".
add_executable(fuzz EXCLUDE_FROM_ALL fuzz/Fuzz.cpp)
target_link_libraries(fuzz PRIVATE mw_support)
target_link_options(fuzz PRIVATE -fsanitize=fuzzer)
target_precompile_headers(fuzz REUSE_FROM mw_core_pch)
set_target_properties(fuzz PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR} AUTOMOC OFF)
