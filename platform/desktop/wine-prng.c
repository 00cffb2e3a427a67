// Rust's standard library wants ProcessPrng from bcryptprimitives.dll, which wine 8 lacks.
// This stands in for it in the tests' wine prefix, and is no part of the game.
#include <windows.h>

#include <ntsecapi.h>

__declspec(dllexport) BOOL WINAPI ProcessPrng(PBYTE bytes, SIZE_T count) {
    return RtlGenRandom(bytes, (ULONG)count);
}
