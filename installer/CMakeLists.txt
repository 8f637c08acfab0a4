add_subdirectory(tools)
if(NOT GEARCHECK_GUI)
    return()
endif()

# The programs find their helper and tools beside themselves, so they are installed as one folder.
set(programs gearcheck gearcheck-cli gearcheck-gpu)
if(WIN32)
    set(programFolder .)
    set(licenceFolder licenses)
else()
    set(programFolder lib/gearcheck)
    set(licenceFolder share/doc/gearcheck)
endif()
install(TARGETS ${programs} RUNTIME DESTINATION ${programFolder})
install(DIRECTORY ${GEARCHECK_BIN}/tools DESTINATION ${programFolder} USE_SOURCE_PERMISSIONS PATTERN licenses EXCLUDE)
install(DIRECTORY ${GEARCHECK_BIN}/translations DESTINATION ${programFolder} OPTIONAL)
install(DIRECTORY ${GEARCHECK_BIN}/tools/licenses/ DESTINATION ${licenceFolder})
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE THIRD-PARTY.md DESTINATION ${licenceFolder})

# Installs the licence of a library that is compiled in or shipped, from Debian's copy.
function(install_licence name)
    find_file(licenceOf${name} copyright REQUIRED NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH PATH_SUFFIXES ${ARGN}
        PATHS $ENV{GEARCHECK_WINDOWS_PREFIX}/share /usr/share/doc)
    file(REAL_PATH ${licenceOf${name}} file)
    install(FILES ${file} DESTINATION ${licenceFolder}/${name})
endfunction()

add_subdirectory(${GEARCHECK_SYSTEM})
