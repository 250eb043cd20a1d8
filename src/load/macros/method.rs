//! The method for one function or variable.

/// Takes `{ signature } [what C returns] [what the method gives] (how) [error] { head }`.
///
/// `how` names the function that makes the whole call, then the one that only judges its result, and
/// may end in a check for the body. `head` is `place [names] attributes pub`, and the first name is
/// the method's.
#[doc(hidden)]
#[macro_export]
macro_rules! __native_library_method {
    ($signature:tt [] [] $($rest:tt)*) => {
        $crate::__native_library_method! { $signature [()] [()] $($rest)* }
    };
    ({ $arguments:tt $abi:tt $($safe:ident)? } [!] [!] $($rest:tt)*) => {
        $crate::__native_library_method! { @name () $arguments $abi [$($safe)?] [!] [__load::Infallible] $($rest)* }
    };
    // `Arguments` stops at twelve, so more take the general form.
    (
        { ($a:tt $b:tt $c:tt $d:tt $e:tt $f:tt $g:tt $h:tt $i:tt $j:tt $k:tt $l:tt $($more:tt)+) [] }
        $($rest:tt)*
    ) => {
        $crate::__native_library_method! { { ($a $b $c $d $e $f $g $h $i $j $k $l $($more)+) ["C"] } $($rest)* }
    };

    // { ({ [a] i32 }) [] } [i32] [i32] (__call keep) [Error] { 0 [negate] #[doc = ".."] pub }
    (
        { ($({ [$argument:ident] $type:ty })*) [] } $result:tt [$value:ty] ($call:ident $judge:ident $($check:tt)*)
        [$error:ty] { $place:tt [$method:ident $($declared:ident)?] $($head:tt)* }
    ) => {
        #[inline]
        $($head)* unsafe fn $method(&self, $($argument: $type),*) -> __Result<$value, $error> {
            $($check)*
            // SAFETY: the slot was declared with these arguments, for which the caller vouches.
            unsafe { $call(self, __START, $place, ($($argument,)*)) }
        }
    };

    // A method cannot be variadic, so it gives the function.
    (
        { ($({ $argument:tt $type:ty })*) ... [$($abi:literal)?] $(safe)? } [$result:ty] $value:tt $how:tt
        [$error:ty] { $place:tt [$method:ident $($declared:ident)?] $($head:tt)* }
    ) => {
        #[inline]
        #[allow(missing_abi)]
        $($head)* fn $method(&self) -> __Result<unsafe extern $($abi)? fn($($type,)* ...) -> $result, $error> {
            // SAFETY: the slot is this library's, and calling the function takes `unsafe`.
            unsafe { __load::pointer(self, __START + $place) }
        }
    };

    ({ static [mut $name:ident] $type:ty, $(safe)? } $result:tt $value:tt $how:tt $error:tt $head:tt) => {
        $crate::__native_library_method! { @variable $name [*mut $type] $error $head }
    };
    ({ static [$name:ident] $type:ty, $(safe)? } $result:tt $value:tt $how:tt $error:tt $head:tt) => {
        $crate::__native_library_method! { @variable $name [*const $type] $error $head }
    };
    (@variable $name:ident $pointer:tt $error:tt { $place:tt [] $($head:tt)* }) => {
        $crate::__native_library_method! { @variable $name $pointer $error { $place [$name] $($head)* } }
    };
    (@variable $name:ident [$pointer:ty] [$error:ty] { $place:tt [$method:ident] $($head:tt)* }) => {
        #[inline]
        $($head)* fn $method(&self) -> __Result<$pointer, $error> {
            __load::Ok(__load::variable(self, __START + $place)?.cast())
        }
    };

    // The general form: any convention, `safe`, and arguments without names.
    ({ $arguments:tt $abi:tt $($safe:ident)? } $($rest:tt)*) => {
        $crate::__native_library_method! { @name () $arguments $abi [$($safe)?] $($rest)* }
    };
    (@name ($($done:tt)*) ($({ [$named:ident] $named_type:ty })*) $abi:tt [] $($rest:tt)*) => {
        $crate::__native_library_method! { @emit ($($done)* $($named: $named_type,)*) $abi [unsafe] $($rest)* }
    };
    (@name ($($done:tt)*) ($({ [$named:ident] $named_type:ty })*) $abi:tt [safe] $($rest:tt)*) => {
        $crate::__native_library_method! { @emit ($($done)* $($named: $named_type,)*) $abi [] $($rest)* }
    };
    // Hygiene makes each `__argument` a name of its own.
    (@name ($($done:tt)*) ({ [] $type:ty } $($more:tt)*) $($rest:tt)*) => {
        $crate::__native_library_method! { @name ($($done)* __argument: $type,) ($($more)*) $($rest)* }
    };
    (@name ($($done:tt)*) ({ [$named:ident] $type:ty } $($more:tt)*) $($rest:tt)*) => {
        $crate::__native_library_method! { @name ($($done)* $named: $type,) ($($more)*) $($rest)* }
    };
    (
        @emit ($($argument:ident: $type:ty,)*) [$($abi:literal)?] [$($unsafe:tt)?] [$result:ty] [$value:ty]
        ($call:ident $judge:ident $($check:tt)*) [$error:ty] { $place:tt [$method:ident $($declared:ident)?] $($head:tt)* }
    ) => {
        #[inline]
        #[allow(missing_abi, unreachable_code, unused_variables)]
        $($head)* $($unsafe)? fn $method(&self, $($argument: $type),*) -> __Result<$value, $error> {
            $($check)*
            // SAFETY: the slot was declared with this signature. The caller vouches for the
            // arguments or, if it is `safe`, whoever loaded the library did.
            unsafe {
                let __function: unsafe extern $($abi)? fn($($type),*) -> $result =
                    __load::pointer(self, __START + $place)?;
                let __mark = <Self as $crate::load::NativeLibrary>::mark_call();
                __load::$judge(self, __START + $place, __function($($argument),*), __mark)
            }
        }
    };
}
