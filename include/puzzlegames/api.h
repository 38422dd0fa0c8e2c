/* The library exports what stands between these two marks, with C linkage, and nothing else. */
#ifndef PUZZLEGAMES_API_H
#define PUZZLEGAMES_API_H

#ifdef __cplusplus
#define PUZZLEGAMES_BEGIN_API                          \
    _Pragma("GCC visibility push(default)") extern "C" \
    {
#define PUZZLEGAMES_END_API \
    }                       \
    _Pragma("GCC visibility pop")
#else
#define PUZZLEGAMES_BEGIN_API _Pragma("GCC visibility push(default)")
#define PUZZLEGAMES_END_API _Pragma("GCC visibility pop")
#endif

#endif
