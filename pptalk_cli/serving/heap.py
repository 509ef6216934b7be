"""Has glibc's allocator give memory back. By default each thread's heap keeps the most that it ever held."""

from __future__ import annotations

import ctypes
import platform

_MMAP_THRESHOLD, _ARENA_MAX, _TRIM_THRESHOLD = -3, -8, -1  # of malloc.h


def keep_the_heap_small() -> None:
    if platform.libc_ver()[0] == "glibc":
        for option, value in ((_ARENA_MAX, 1), (_MMAP_THRESHOLD, 2**22), (_TRIM_THRESHOLD, 2**24)):
            ctypes.CDLL(None).mallopt(option, value)


def give_back_what_is_free() -> None:
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).malloc_trim(0)
