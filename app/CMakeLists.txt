file(GLOB sources CONFIGURE_DEPENDS gpu/*.cpp)
add_executable(gearcheck-gpu ${sources})
target_link_libraries(gearcheck-gpu PRIVATE gearcheck-platform)

add_library(gearcheck-shared-options STATIC options/Options.cpp)
target_link_libraries(gearcheck-shared-options PUBLIC gearcheck-settings)
target_precompile_headers(gearcheck-shared-options REUSE_FROM gearcheck-util)

# A library, so that tests can run the commands in their own process.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS cli/*.cpp)
list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
add_library(gearcheck-commands STATIC ${sources})
target_link_libraries(gearcheck-commands PUBLIC gearcheck-setup gearcheck-report gearcheck-shared-options)
target_precompile_headers(gearcheck-commands REUSE_FROM gearcheck-util)

add_executable(gearcheck-cli cli/main.cpp)
target_link_libraries(gearcheck-cli PRIVATE gearcheck-commands)
add_dependencies(gearcheck-cli gearcheck-gpu shipped-tools gearcheck-translations)

if(GEARCHECK_GUI)
    add_subdirectory(gui)
endif()
