find_package(Qt6 REQUIRED COMPONENTS Test)
add_subdirectory(doubles)

set(python ${Python3_EXECUTABLE} -B)
set(doubles ${CMAKE_CURRENT_SOURCE_DIR}/doubles)
set(channel ${GEARCHECK_DEV_CACHE}/channel-${GEARCHECK_SYSTEM})
set(withServer ${python} ${doubles}/index/serve.py ${channel})
set(micromamba ${GEARCHECK_BIN}/tools/micromamba)
set(condaPlatform $<IF:$<BOOL:${WIN32}>,win-64,linux-64>)

if(WIN32)
    set(withWine ${CMAKE_COMMAND} -E env WINEPREFIX=${PROJECT_BINARY_DIR}/wine ${doubles}/wine/run.sh)
    set(launcher ${withWine} wine)
    set(micromamba ${PROJECT_BINARY_DIR}/host-tools/micromamba)
    add_test(NAME HostTools COMMAND ${python} ${PROJECT_SOURCE_DIR}/installer/tools/fetch_tools.py
        linux ${GEARCHECK_DEV_CACHE}/tools ${PROJECT_BINARY_DIR}/host-tools)
    add_test(NAME WinePrefix COMMAND ${withWine} ${python} ${doubles}/wine/prepare.py ${GEARCHECK_DEV_CACHE}/tools)
    set_tests_properties(HostTools WinePrefix PROPERTIES FIXTURES_SETUP ready)
else()
    set(withDisplay xvfb-run --auto-servernum "--server-args=-screen 0 1280x800x24")
endif()
add_test(NAME PythonChannel COMMAND ${python} ${doubles}/index/channel.py ${channel} ${micromamba} ${condaPlatform})
set_tests_properties(PythonChannel PROPERTIES FIXTURES_SETUP ready DEPENDS HostTools)

if(WIN32)
    # Inside WSL it is Linux's Python and Linux's doubles that are needed.
    set(linuxBuild ${PROJECT_SOURCE_DIR}/build/linux)
    add_test(NAME LinuxChannel
        COMMAND ${python} ${doubles}/index/channel.py ${GEARCHECK_DEV_CACHE}/channel-linux ${micromamba} linux-64)
    set_tests_properties(LinuxChannel PROPERTIES FIXTURES_SETUP ready DEPENDS HostTools)
else()
    set(linuxBuild ${PROJECT_BINARY_DIR})
endif()

# The suites whose subject differs on Windows. Only `./dev windows --full` runs the others under Wine.
set(onWindows Activity AddOns Application Binary BinaryAudit BuildPages Chart Downloader Environments ExtensionWheels Files GpuProbe Install PipPins ProjectProof Loader LogFile OnDisk Process
    HereAndInWsl Ranges Restore Store ReleasedFiles ScratchFolder Setup SourceBuild Transaction Undo UsersFiles Windows Wizard WslActions WslCommand WslState WslWizard)
if(CMAKE_CXX_FLAGS_DEBUG MATCHES -fsanitize AND CMAKE_BUILD_TYPE STREQUAL Debug)
    set(sanitized ON)
endif()

function(add_suite name)
    if(name STREQUAL HereAndInWslTest AND WIN32) # it needs the Pythons of both systems
        set(withServer ${python} ${doubles}/index/serve.py "${channel},${GEARCHECK_DEV_CACHE}/channel-linux"
            ${python} ${doubles}/wsl/serve.py)
    elseif(name MATCHES "Wsl|SetupSession")
        if(sanitized AND NOT name STREQUAL WslStateTest) # that build has no archive of tools
            return()
        endif()
        set(withServer ${python} ${doubles}/index/serve.py ${GEARCHECK_DEV_CACHE}/channel-linux
            ${python} ${doubles}/wsl/serve.py)
    endif()
    add_test(NAME ${name} COMMAND ${withServer} ${ARGN})
    set_tests_properties(${name} PROPERTIES FIXTURES_REQUIRED ready TIMEOUT 600
        ENVIRONMENT "LC_ALL=C.UTF-8;QTEST_FUNCTION_TIMEOUT=500000;LSAN_OPTIONS=suppressions=${doubles}/../leaks.txt")
    if(name MATCHES "^(BuildLife|Crash|ExtensionWheels|SourceBuild|Downloader|HereAndInWsl|Restore|Store|Install|ListAudit|PipPins|ProjectProof|ProjectResolution|TestCommand|Proxy|Sets|Setup|ToolFaults|Undo|UsersFiles|Wizard)Test$") # the longest start first
        set_tests_properties(${name} PROPERTIES COST 500)
    endif()
    if(name MATCHES "^Real")
        set_tests_properties(${name} PROPERTIES LABELS full TIMEOUT 7200)
        set_property(TEST ${name} APPEND PROPERTY ENVIRONMENT QTEST_FUNCTION_TIMEOUT=3600000)
    endif()
endfunction()

file(GLOB sources CONFIGURE_DEPENDS support/*.cpp)
add_library(test-support STATIC ${sources})
target_link_libraries(test-support PUBLIC gearcheck-commands Qt6::Test)
add_dependencies(test-support gearcheck-translations)
set(sourceFolder ${PROJECT_SOURCE_DIR})
if(WIN32) # these tests also run on another computer than the one that built them
    cmake_path(RELATIVE_PATH sourceFolder BASE_DIRECTORY ${GEARCHECK_BIN})
endif()
set_property(SOURCE support/Folders.cpp PROPERTY COMPILE_DEFINITIONS
    SOURCE_FOLDER="${sourceFolder}" LINUX_DOUBLES="${linuxBuild}/doubles")

# One program holds many suites; each file *Test.cpp is one suite and one CTest test.
function(add_test_program program)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "FOLDERS;THROUGH")
    list(TRANSFORM arg_FOLDERS APPEND /*.cpp)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${arg_FOLDERS})
    if(WIN32)
        list(FILTER sources EXCLUDE REGEX /linux/[^/]+$)
    else()
        list(FILTER sources EXCLUDE REGEX /windows/[^/]+$)
    endif()
    add_executable(${program} ${sources})
    set_target_properties(${program} PROPERTIES AUTOMOC ON)
    target_link_libraries(${program} PRIVATE test-support)
    if(CMAKE_UNITY_BUILD_BATCH_SIZE GREATER 0)
        target_precompile_headers(${program} PRIVATE <QtCore> <QTest> <nlohmann/json.hpp>)
    endif()
    target_compile_options(${program} PRIVATE -O0 $<$<BOOL:${WIN32}>:-Wa,-mbig-obj>) # tests wait on children, not on their own code
    list(FILTER sources INCLUDE REGEX "Test\\.cpp$")
    foreach(source ${sources})
        cmake_path(GET source STEM suite)
        add_suite(${suite} ${arg_THROUGH} ${launcher} $<TARGET_FILE:${program}> ${suite})
        string(REGEX REPLACE Test$ "" subject ${suite})
        # The suites that start the programs spend their time in uv and micromamba, which no sanitizer sees.
        if(TEST ${suite} AND ((WIN32 AND NOT subject IN_LIST onWindows)
                              OR (sanitized AND source MATCHES "/tests/(app/cli|e2e)/")))
            set_tests_properties(${suite} PROPERTIES LABELS full)
        elseif(WIN32 AND NOT suite MATCHES Wsl) # the double would replace a real WSL's registry
            set_property(GLOBAL APPEND_STRING PROPERTY nativeSuites "${program} ${suite}\n")
        endif()
    endforeach()
endfunction()

if(NOT WIN32 AND NOT sanitized)
    add_test(NAME RealSets COMMAND ${python} ${CMAKE_CURRENT_SOURCE_DIR}/real/installs.py ${GEARCHECK_BIN})
    add_test(NAME RealFrameworks COMMAND ${python} ${CMAKE_CURRENT_SOURCE_DIR}/real/frameworks.py ${GEARCHECK_BIN})
    add_test(NAME RealErrors COMMAND ${python} ${CMAKE_CURRENT_SOURCE_DIR}/real/broken.py ${GEARCHECK_BIN})
    add_test(NAME RealCommands COMMAND ${python} ${CMAKE_CURRENT_SOURCE_DIR}/real/commands.py ${GEARCHECK_BIN})
    add_test(NAME RealGpuPackages COMMAND ${python} ${CMAKE_CURRENT_SOURCE_DIR}/real/packages.py ${GEARCHECK_BIN})
    add_test(NAME RealExtensions COMMAND ${python} ${CMAKE_CURRENT_SOURCE_DIR}/real/extensions.py ${GEARCHECK_BIN})
    set_tests_properties(RealSets RealCommands RealExtensions RealGpuPackages RealFrameworks RealErrors
        PROPERTIES LABELS full TIMEOUT 14400)
    add_test(NAME CatalogUpdate COMMAND ${python} ${CMAKE_CURRENT_SOURCE_DIR}/catalog/update_test.py ${GEARCHECK_BIN})
    add_test(NAME ProjectScripts COMMAND ${python} -m unittest discover -s ${CMAKE_CURRENT_SOURCE_DIR}/project)
    add_test(NAME ManualPages COMMAND ${python} ${CMAKE_CURRENT_SOURCE_DIR}/docs/pages_test.py ${GEARCHECK_BIN})
    add_suite(ManualCommands ${python} ${CMAKE_CURRENT_SOURCE_DIR}/docs/commands_test.py ${GEARCHECK_BIN})
    add_test(NAME Ptxas COMMAND ${python} ${CMAKE_CURRENT_SOURCE_DIR}/kernels/assemble.py ${micromamba} ${GEARCHECK_DEV_CACHE})
endif()
add_subdirectory(fuzz EXCLUDE_FROM_ALL)
add_test_program(core-tests FOLDERS core app/cli e2e)
if(WIN32)
    add_custom_command(TARGET core-tests POST_BUILD
        COMMAND ${CMAKE_COMMAND} -E copy_if_different $<TARGET_FILE:Qt6::Test> ${GEARCHECK_BIN})
    target_link_libraries(core-tests PRIVATE dbghelp version)
    add_test(NAME WindowsPackages COMMAND ${python} ${PROJECT_SOURCE_DIR}/installer/package.py
        windows ${PROJECT_BINARY_DIR} ${PROJECT_BINARY_DIR}/packages --trial)
    add_test(NAME EarlierSetup COMMAND ${python} ${CMAKE_CURRENT_SOURCE_DIR}/installer/earlier_setup.py
        ${PROJECT_BINARY_DIR}/earlier)
    add_test(NAME Signing COMMAND ${python} ${CMAKE_CURRENT_SOURCE_DIR}/installer/signing_test.py ${GEARCHECK_BIN})
    set_tests_properties(WindowsPackages EarlierSetup PROPERTIES FIXTURES_SETUP packages COST 1000)
    set_property(TEST SetupTest APPEND PROPERTY FIXTURES_REQUIRED packages)
else()
    add_suite(RealCrashes ${CMAKE_COMMAND} -E env KILL_POINTS=200 $<TARGET_FILE:core-tests> CrashTest)
    add_suite(RealSequences ${CMAKE_COMMAND} -E env SEQUENCES=100 $<TARGET_FILE:core-tests> SequenceTest)
endif()
if(GEARCHECK_GUI)
    add_test_program(wizard-tests FOLDERS app/gui THROUGH ${withDisplay})
    target_link_libraries(wizard-tests PRIVATE gearcheck-wizard)
    if(NOT WIN32 AND NOT sanitized)
        add_dependencies(core-tests wsl-tools)
        add_subdirectory(threads)
        add_executable(wizard-bench EXCLUDE_FROM_ALL bench/WizardBench.cpp)
        target_link_libraries(wizard-bench PRIVATE gearcheck-wizard Qt6::Test)
    endif()
endif()
if(WIN32)
    get_property(nativeSuites GLOBAL PROPERTY nativeSuites)
    file(WRITE ${PROJECT_BINARY_DIR}/native-suites.txt "${nativeSuites}") # for run_on_windows.py
endif()
