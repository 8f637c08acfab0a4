# The code that shares data between threads, under ThreadSanitizer. These copies come before the libraries' own.
file(GLOB downloader CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/core/download/*.cpp)
add_executable(thread-tests ${downloader} ../../core/util/Task.cpp ../../core/util/LogFile.cpp ../../core/platform/Workers.cpp ../../app/gui/Job.cpp
    ../core/main.cpp ../core/download/DownloaderTest.cpp ../core/download/RangesTest.cpp ../core/platform/WorkersTest.cpp ../app/gui/JobTest.cpp)
set_target_properties(thread-tests PROPERTIES AUTOMOC ON UNITY_BUILD_BATCH_SIZE 0)
target_link_libraries(thread-tests PRIVATE test-support CURL::libcurl)
target_compile_options(thread-tests PRIVATE -O0 -g1 -fsanitize=thread)
target_link_options(thread-tests PRIVATE -fsanitize=thread LINKER:--allow-multiple-definition)

foreach(subject Downloader Job Ranges Workers)
    # Its shadow memory does not fit the address randomization of newer kernels.
    add_suite(${subject}Threads setarch --addr-no-randomize $<TARGET_FILE:thread-tests> ${subject}Test)
    set_property(TEST ${subject}Threads APPEND PROPERTY ENVIRONMENT TSAN_OPTIONS=ignore_noninstrumented_modules=1)
endforeach()
