// Comes first in the files whose loops run for each node or pixel. The SDK compiles the rest of an image for size.
#if defined(__GNUC__) && !defined(__clang__) && defined(__OPTIMIZE_SIZE__)
#pragma GCC optimize("O2")
#endif
