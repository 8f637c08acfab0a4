# uv and micromamba, taken from their makers' packages and put beside the programs.
set(uv ${GEARCHECK_BIN}/tools/uv${CMAKE_EXECUTABLE_SUFFIX})
add_custom_command(
    OUTPUT ${uv}
    COMMAND Python3::Interpreter -B ${CMAKE_CURRENT_SOURCE_DIR}/fetch_tools.py
            ${GEARCHECK_SYSTEM} ${GEARCHECK_DEV_CACHE}/tools ${GEARCHECK_BIN}/tools
    DEPENDS fetch_tools.py conda_forge.py tools.json
    COMMENT "Fetching uv and micromamba"
    VERBATIM)
add_custom_target(shipped-tools ALL DEPENDS ${uv})
