# Libraries with NVIDIA's file names, in a folder that tests put on the loader's path.
function(add_driver_double target linuxName windowsName)
    add_library(${target} MODULE ${ARGN})
    target_compile_options(${target} PRIVATE $<TARGET_PROPERTY:gearcheck-options,INTERFACE_COMPILE_OPTIONS>)
    # Python and uv load these too, and have neither MinGW's runtime nor the sanitizers'.
    target_compile_options(${target} PRIVATE -fno-sanitize=all)
    target_link_options(${target} PRIVATE -fno-sanitize=all $<$<BOOL:${WIN32}>:-static>)
    set_target_properties(${target} PROPERTIES
        PREFIX "" SUFFIX "" OUTPUT_NAME ${${GEARCHECK_SYSTEM}Name} LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/doubles)
endfunction()

add_driver_double(cuda-double libcuda.so.1 nvcuda.dll driver/Cuda.cpp driver/Ptx.cpp)
target_compile_options(cuda-double PRIVATE -O2) # it interprets millions of instructions
add_driver_double(nvml-double libnvidia-ml.so.1 nvml.dll driver/Nvml.cpp)

if(NOT WIN32)
    add_driver_double(faults-double faults.so "" faults/Faults.cpp)
endif()

if(WIN32)
    add_executable(wsl wine/WslClient.cpp)
    set_target_properties(wsl PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/doubles/wine)
    target_link_libraries(wsl PRIVATE ws2_32 -static)
endif()

# Real libraries that need each other as a framework and NVIDIA's do, and a program that loads them.
function(set_up_for_loader target tags runPath)
    set(folder ${PROJECT_BINARY_DIR}/doubles/loader)
    set_target_properties(${target} PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${folder} RUNTIME_OUTPUT_DIRECTORY ${folder}
        BUILD_WITH_INSTALL_RPATH ON INSTALL_RPATH "${runPath}")
    if(WIN32)
        target_link_options(${target} PRIVATE -static)
    else()
        # ASan's dlopen would become the caller, and hide the program's own run path.
        target_compile_options(${target} PRIVATE -fno-sanitize=all)
        target_link_options(${target} PRIVATE -fno-sanitize=all LINKER:--${tags}-new-dtags)
    endif()
endfunction()

function(add_loadable name linuxName windowsName below tags runPath)
    add_library(loadable-${name} SHARED loader/Library.cpp)
    target_compile_definitions(loadable-${name} PRIVATE SELF=${name} $<$<BOOL:${below}>:BELOW=${below}>)
    target_link_libraries(loadable-${name} PRIVATE $<$<BOOL:${below}>:loadable-${below}>)
    set_target_properties(loadable-${name} PROPERTIES PREFIX "" SUFFIX "" OUTPUT_NAME ${${GEARCHECK_SYSTEM}Name})
    set_up_for_loader(loadable-${name} ${tags} "${runPath}")
    add_dependencies(load-library loadable-${name})
endfunction()

add_executable(load-library loader/Load.cpp)
set_up_for_loader(load-library disable $ORIGIN/../prefix)
add_loadable(runtime libcudart.so.97 cudart64_97.dll "" enable "")
add_loadable(sparse libcusparse.so.97 cusparse64_97.dll runtime enable "")
add_loadable(byRpath libtorch_rpath.so torch_rpath.dll sparse disable $ORIGIN/../wheel)
add_loadable(byRunpath libtorch_runpath.so torch_runpath.dll sparse enable $ORIGIN/../wheel)
