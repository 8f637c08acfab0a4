# gearcheck_LANGUAGE.ts here is compiled and put beside the programs. gearcheck.ts is the template.
# The sources are in English, so gearcheck_en.ts holds only the plural forms.
find_package(Qt6LinguistTools QUIET)
if(NOT Qt6LinguistTools_FOUND AND CMAKE_CROSSCOMPILING)
    find_program(LRELEASE lrelease PATHS ${QT_HOST_PATH}/lib/qt6/bin NO_DEFAULT_PATH REQUIRED)
else()
    find_package(Qt6LinguistTools REQUIRED)
    set(LRELEASE Qt6::lrelease)
    file(GLOB everyFile *.ts)
    list(FILTER everyFile EXCLUDE REGEX "/gearcheck_en\\.ts$")
    set(lupdateArguments -I . app core -locations none -no-obsolete)
    add_custom_target(update-translations
        COMMAND Qt6::lupdate ${lupdateArguments} -ts ${everyFile}
        COMMAND Qt6::lupdate ${lupdateArguments} -pluralonly -ts translations/gearcheck_en.ts
        WORKING_DIRECTORY ${PROJECT_SOURCE_DIR} VERBATIM)
endif()

file(GLOB languages CONFIGURE_DEPENDS gearcheck_*.ts)
foreach(source ${languages})
    cmake_path(GET source STEM name)
    add_custom_command(OUTPUT ${GEARCHECK_BIN}/translations/${name}.qm DEPENDS ${source} VERBATIM
        COMMAND ${CMAKE_COMMAND} -E make_directory ${GEARCHECK_BIN}/translations
        COMMAND ${LRELEASE} -silent ${source} -qm ${GEARCHECK_BIN}/translations/${name}.qm)
    list(APPEND compiled ${GEARCHECK_BIN}/translations/${name}.qm)

    # Qt's own words, as in a text field's menu.
    if(name STREQUAL "gearcheck_en")
        continue()
    endif()
    string(REPLACE gearcheck qtbase ofQt ${name}.qm)
    find_file(${ofQt} ${ofQt} NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH
        PATHS ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_TRANSLATIONS} ${QT_HOST_PATH}/share/qt6/translations)
    if(${ofQt})
        configure_file(${${ofQt}} ${GEARCHECK_BIN}/translations/${ofQt} COPYONLY)
    endif()
endforeach()
add_custom_target(gearcheck-translations ALL DEPENDS ${compiled})
