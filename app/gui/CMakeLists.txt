# A library, so that tests can drive the real wizard.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
add_library(gearcheck-wizard STATIC ${sources})
set_target_properties(gearcheck-wizard PROPERTIES AUTOMOC ON)
if(CMAKE_UNITY_BUILD_BATCH_SIZE GREATER 0) # an edited page rebuilds in seconds
    set_target_properties(gearcheck-wizard PROPERTIES UNITY_BUILD_BATCH_SIZE 4)
    target_precompile_headers(gearcheck-wizard PRIVATE <QtWidgets> <nlohmann/json.hpp>)
endif()
target_link_libraries(gearcheck-wizard PUBLIC gearcheck-setup gearcheck-report Qt6::Widgets Qt6::Charts)
qt_add_resources(gearcheck-wizard icons PREFIX / BASE ../../resources FILES ../../resources/icons/gearcheck.png)

add_executable(gearcheck WIN32 main.cpp)
target_link_libraries(gearcheck PRIVATE gearcheck-wizard gearcheck-shared-options)
add_dependencies(gearcheck gearcheck-gpu shipped-tools gearcheck-translations)
