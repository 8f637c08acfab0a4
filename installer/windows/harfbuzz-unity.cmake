# Added to Qt's build, which compiles its HarfBuzz file by file. As one file it takes a fraction of the time.
cmake_language(DEFER CALL set_target_properties BundledHarfbuzz PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
