#pragma once

// toml++ asserts on input such as "[[[" just before it would report the error. NDEBUG makes that undefined behaviour.
#pragma push_macro("NDEBUG")
#undef NDEBUG
#define TOML_ASSERT(expr) static_cast<void>(0)
#include <toml++/toml.h>
#pragma pop_macro("NDEBUG")
