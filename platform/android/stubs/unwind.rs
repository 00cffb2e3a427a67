//! Stands in for the NDK's static libunwind. Valid only with `panic = "abort"`.
#![no_std]

unsafe extern "C" {
    safe fn abort() -> !;
}

/// Reports an empty stack (`_URC_END_OF_STACK`).
#[unsafe(no_mangle)]
extern "C" fn _Unwind_Backtrace() -> i32 {
    5
}

macro_rules! never_called {
    ($($name:ident)*) => {$(
        #[unsafe(no_mangle)]
        extern "C" fn $name() -> ! {
            abort()
        }
    )*};
}

never_called! {
    _Unwind_Resume _Unwind_GetIP _Unwind_GetIPInfo _Unwind_SetIP _Unwind_SetGR
    _Unwind_GetRegionStart _Unwind_GetDataRelBase _Unwind_GetTextRelBase
    _Unwind_GetLanguageSpecificData
}
