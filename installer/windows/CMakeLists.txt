foreach(program ${programs})
    configure_file(program.rc.in ${program}.rc @ONLY)
    target_sources(${program} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/${program}.rc)
endforeach()

foreach(name libstdc++-6.dll libgcc_s_seh-1.dll libwinpthread-1.dll)
    execute_process(COMMAND ${CMAKE_CXX_COMPILER} -print-file-name=${name}
        OUTPUT_VARIABLE library OUTPUT_STRIP_TRAILING_WHITESPACE)
    add_custom_command(OUTPUT ${name} COMMAND ${CMAKE_STRIP} -o ${name} ${library} DEPENDS ${library})
    list(APPEND compilerRuntime ${CMAKE_CURRENT_BINARY_DIR}/${name})
endforeach()

install_licence(qt qt6-base)
install_licence(qt-charts qt6-charts)
install_licence(gcc-runtime gcc-mingw-w64-base)
install_licence(mingw-w64 mingw-w64-common)
install_licence(curl curl)
install_licence(nlohmann-json nlohmann-json3-dev)
install_licence(tomlplusplus libtomlplusplus-dev)
install_licence(libyaml libyaml)

set(libraries $<TARGET_RUNTIME_DLLS:gearcheck> ${compilerRuntime})
set(platformPlugin ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_PLUGINS}/platforms/qwindows.dll)
install(FILES ${libraries} DESTINATION .)
install(FILES ${platformPlugin} DESTINATION platforms)

# So that the programs also run from the build folder.
add_custom_target(gearcheck-libraries ALL
    COMMAND ${CMAKE_COMMAND} -E make_directory ${GEARCHECK_BIN}/platforms
    COMMAND ${CMAKE_COMMAND} -E copy_if_different ${libraries} ${GEARCHECK_BIN}
    COMMAND ${CMAKE_COMMAND} -E copy_if_different ${platformPlugin} ${GEARCHECK_BIN}/platforms
    DEPENDS ${compilerRuntime}
    COMMAND_EXPAND_LISTS VERBATIM)

set(GEARCHECK_WSL_TOOLS ${PROJECT_SOURCE_DIR}/build/linux/bin/wsl-tools.tar CACHE FILEPATH "Made by the Linux build")
install(FILES ${GEARCHECK_WSL_TOOLS} DESTINATION .)
add_custom_target(gearcheck-wsl-tools ALL
    COMMAND ${CMAKE_COMMAND} -E copy_if_different ${GEARCHECK_WSL_TOOLS} ${GEARCHECK_BIN}/wsl-tools.tar VERBATIM)
