#ifndef NATIVE_STRUCT_CHECKS
#define NATIVE_STRUCT_CHECKS
// Each name ends in an underscore, to stay clear of the source's macros.
namespace native_struct_ {
template <bool Value_> struct Answer_ { static constexpr bool value_ = Value_; };

template <class T_> struct Bare_ { typedef T_ type_; };
template <class T_> struct Bare_<const T_> : Bare_<T_> {};
template <class T_> struct Bare_<volatile T_> : Bare_<T_> {};
template <class T_> struct Bare_<const volatile T_> : Bare_<T_> {};
template <class T_> struct Bare_<T_ *__restrict__> { typedef T_ *type_; };

template <class T_> struct IsConst_ : Answer_<false> {};
template <class T_> struct IsConst_<const T_> : Answer_<true> {};

template <class T_, bool Signed_> struct IsInteger_ : Answer_<false> {};
template <bool Signed_> struct IsInteger_<char, Signed_> : Answer_<true> {};
template <> struct IsInteger_<signed char, true> : Answer_<true> {};
template <> struct IsInteger_<short, true> : Answer_<true> {};
template <> struct IsInteger_<int, true> : Answer_<true> {};
template <> struct IsInteger_<long, true> : Answer_<true> {};
template <> struct IsInteger_<long long, true> : Answer_<true> {};
template <> struct IsInteger_<unsigned char, false> : Answer_<true> {};
template <> struct IsInteger_<unsigned short, false> : Answer_<true> {};
template <> struct IsInteger_<unsigned int, false> : Answer_<true> {};
template <> struct IsInteger_<unsigned long, false> : Answer_<true> {};
template <> struct IsInteger_<unsigned long long, false> : Answer_<true> {};

template <class T_, class = Answer_<true>> struct Size_ { static constexpr size_t value_ = 0; };
template <class T_> struct Size_<T_, Answer_<(sizeof(T_) > 0)>> { static constexpr size_t value_ = sizeof(T_); };

// What a Rust type can stand for.
struct Anything_;
template <class T_> struct Exactly_;
template <size_t Bytes_, bool Signed_, bool OrEnum_> struct Integer_;
template <size_t Bytes_> struct Sized_;
template <class To_, bool Mutable_> struct Pointer_;
template <class Of_, size_t Length_> struct Array_;

template <class Declared_, class T_> struct Is_ : Answer_<false> {};
template <class Declared_, class T_> struct Fits_ : Is_<Declared_, typename Bare_<T_>::type_> {};
template <class T_> struct Is_<Anything_, T_> : Answer_<true> {};
template <class T_> struct Is_<Exactly_<T_>, T_> : Answer_<true> {};
template <size_t Bytes_, bool Signed_, bool OrEnum_, class T_> struct Is_<Integer_<Bytes_, Signed_, OrEnum_>, T_>
    : Answer_<Size_<T_>::value_ == Bytes_ && (IsInteger_<T_, Signed_>::value_ || (OrEnum_ && __is_enum(T_)))> {};
template <size_t Bytes_, class T_> struct Is_<Sized_<Bytes_>, T_> : Answer_<Size_<T_>::value_ == Bytes_> {};
template <class To_, bool Mutable_, class T_> struct Is_<Pointer_<To_, Mutable_>, T_ *>
    : Answer_<(Mutable_ || IsConst_<T_>::value_) && Fits_<To_, T_>::value_> {};
template <class Of_, size_t Length_, class T_> struct Is_<Array_<Of_, Length_>, T_[Length_]> : Fits_<Of_, T_> {};

// A kernel's parameters. One that it lacks fits anything, since the count says what is wrong.
struct Missing_;
template <class Declared_> struct Fits_<Declared_, Missing_> : Answer_<true> {};
template <class Kernel_> struct Count_ { static constexpr int value_ = -1; };
template <class... All_> struct Count_<void(All_...)> { static constexpr int value_ = sizeof...(All_); };
template <int Index_, class Kernel_> struct Parameter_ { typedef Missing_ type_; };
template <class First_, class... Rest_> struct Parameter_<0, void(First_, Rest_...)> { typedef First_ type_; };
template <int Index_, class First_, class... Rest_> struct Parameter_<Index_, void(First_, Rest_...)>
    : Parameter_<Index_ - 1, void(Rest_...)> {};
template <class T_> struct Pointee_;
template <class T_> struct Pointee_<T_ *> { typedef T_ type_; };
template <class... All_> struct Pointee_<void (*)(All_...)> { typedef void type_(All_...); };
#if __cplusplus >= 201703L
template <class... All_> struct Pointee_<void (*)(All_...) noexcept> { typedef void type_(All_...); };
#endif
}
#endif
