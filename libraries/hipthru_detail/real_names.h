// Lets a program define CUDA's names back to HIP's, as in `#define CUFFT_R2C HIPFFT_R2C`.
//
// A HIP name that is a macro for CUDA's then expands in a circle, and stops where it began. So each
// is also declared for real. A library's header takes these steps, with a list of its names:
//
//   1. HIPTHRU_SAVE_NAME_ on each, to remember that it is no macro.
//   2. The tables of renames, and then NVIDIA's header. If the program's macros came first, the
//      circle gives NVIDIA's declarations their own names back.
//   3. HIPTHRU_DECLARE_NAME_ on each, which takes the macro away and declares the name.
//   4. The tables again, so that every other program sees exactly NVIDIA's declarations.
//
// In both macros `kind` is TYPE, CONSTANT or FUNCTION. `none` is empty, and pasting it to `hip`
// keeps that name from expanding early.

#ifndef HIPTHRU_LIBRARIES_HIPTHRU_DETAIL_REAL_NAMES_H_
#define HIPTHRU_LIBRARIES_HIPTHRU_DETAIL_REAL_NAMES_H_

#define HIPTHRU_NAME_PRAGMA_(text) _Pragma(#text)

#define HIPTHRU_SAVE_NAME_(kind, hip, cuda, none) HIPTHRU_NAME_PRAGMA_(push_macro(#hip))
#define HIPTHRU_DECLARE_NAME_(kind, hip, cuda, none)                                               \
  HIPTHRU_CAPTURE_##kind##_(hipthru_detail_real_##hip, cuda) HIPTHRU_NAME_PRAGMA_(pop_macro(#hip)) \
      HIPTHRU_DECLARE_##kind##_(hipthru_detail_real_##hip, #cuda, hip##none, )

#define HIPTHRU_CAPTURE_TYPE_(real, cuda) typedef cuda real;
#define HIPTHRU_DECLARE_TYPE_(real, symbol, hip, none) typedef real hip##none;

#ifdef __cplusplus
#define HIPTHRU_CAPTURE_CONSTANT_(real, cuda) constexpr auto real = cuda;
#define HIPTHRU_DECLARE_CONSTANT_(real, symbol, hip, none) constexpr auto hip##none = real;
#define HIPTHRU_CAPTURE_FUNCTION_(real, cuda) \
  typedef hipthru::detail::AmdType<decltype(cuda)>::Type real;
#define HIPTHRU_RETYPE_HANDLE_(cuda, Pointee) \
  extern "C++" {                              \
  template <>                                 \
  struct hipthru::detail::AmdType<cuda> {     \
    using Type = Pointee*;                    \
  };                                          \
  template <>                                 \
  struct hipthru::detail::AmdType<cuda*> {    \
    using Type = Pointee**;                   \
  };                                          \
  }
#define HIPTHRU_C_LINKAGE_ extern "C"

extern "C++" {
namespace hipthru {
namespace detail {

// AMD's form of one of NVIDIA's types. A library specialises it for the handles that are void*.
template <typename T>
struct AmdType {
  using Type = T;
};

template <typename Result, typename... Parameters>
struct AmdType<Result(Parameters...)> {
  using Type = Result(typename AmdType<Parameters>::Type...);
};

}  // namespace detail
}  // namespace hipthru
}
#else
#define HIPTHRU_CAPTURE_CONSTANT_(real, cuda) enum { real = cuda };
#define HIPTHRU_DECLARE_CONSTANT_(real, symbol, hip, none) enum { hip##none = real };
#define HIPTHRU_CAPTURE_FUNCTION_(real, cuda) typedef __typeof__(cuda) real;
#define HIPTHRU_RETYPE_HANDLE_(cuda, Pointee)
#define HIPTHRU_C_LINKAGE_ extern
#endif

// A function is a second declaration of NVIDIA's symbol, with AMD's types for its handles.
#define HIPTHRU_DECLARE_FUNCTION_(real, symbol, hip, none) \
  HIPTHRU_C_LINKAGE_ real hip##none __asm__(symbol);

// Step 3 for a handle that is a `Pointee*` on AMD. It must come before the functions that take it.
#define HIPTHRU_DECLARE_VOID_HANDLE_(hip, cuda, Pointee, none) \
  HIPTHRU_RETYPE_HANDLE_(cuda, Pointee)                        \
  HIPTHRU_NAME_PRAGMA_(pop_macro(#hip))                        \
  typedef Pointee* hip##none;

#endif  // HIPTHRU_LIBRARIES_HIPTHRU_DETAIL_REAL_NAMES_H_
