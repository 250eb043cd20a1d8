//! The method for one function or variable.

/// Takes `{ signature } status-or-value [result] [error] { [names] attributes pub }`. Of the names,
/// the first is the method's.
#[doc(hidden)]
#[macro_export]
macro_rules! __native_library_method {
    // `Arguments` stops at twelve, so more take the general form.
    (
        { ($a:tt $b:tt $c:tt $d:tt $e:tt $f:tt $g:tt $h:tt $i:tt $j:tt $k:tt $l:tt $($more:tt)+) [] $($end:tt)* }
        $($rest:tt)*
    ) => {
        $crate::__native_library_method! {
            { ($a $b $c $d $e $f $g $h $i $j $k $l $($more)+) ["C"] $($end)* } $($rest)*
        }
    };

    // Nearly every function is one of these two.
    (
        { ($({ [$argument:ident] $type:ty })*) [] $name:ident } status $status:tt [$error:ty]
        { [$method:ident $($declared:ident)?] $($head:tt)* }
    ) => {
        #[inline]
        $($head)* unsafe fn $method(&self, $($argument: $type),*) -> __Result<(), $error> {
            // SAFETY: the slot was declared with these arguments, for which the caller vouches.
            unsafe { __call_checked(self, __Slot::$name as _, ($($argument,)*)) }
        }
    };
    ({ $arguments:tt $abi:tt $name:ident $($safe:ident)? } value [!] $error:tt $head:tt) => {
        $crate::__native_library_method! {
            @name () $arguments $abi $name [$($safe)?] [!] [__load::Infallible] [] $error $head
        }
    };
    ({ $($signature:tt)* } value [] $error:tt $head:tt) => {
        $crate::__native_library_method! { { $($signature)* } value [()] $error $head }
    };
    (
        { ($({ [$argument:ident] $type:ty })*) [] $name:ident } value [$result:ty] [$error:ty]
        { [$method:ident $($declared:ident)?] $($head:tt)* }
    ) => {
        #[inline]
        $($head)* unsafe fn $method(&self, $($argument: $type),*) -> __Result<$result, $error> {
            // SAFETY: the slot was declared with these arguments, for which the caller vouches.
            unsafe { __call(self, __Slot::$name as _, ($($argument,)*)) }
        }
    };

    // A method cannot be variadic, so it gives the function.
    (
        { ($({ $argument:tt $type:ty })*) ... [$($abi:literal)?] $name:ident $(safe)? }
        $kind:ident [$result:ty] [$error:ty] { [$method:ident $($declared:ident)?] $($head:tt)* }
    ) => {
        #[inline]
        #[allow(missing_abi)]
        $($head)* fn $method(&self) -> __Result<unsafe extern $($abi)? fn($($type,)* ...) -> $result, $error> {
            // SAFETY: the slot is this library's, and calling the function takes `unsafe`.
            unsafe { __load::pointer(self, __Slot::$name as _) }
        }
    };

    ({ static [mut $name:ident] $type:ty, $(safe)? } value $none:tt $error:tt $head:tt) => {
        $crate::__native_library_method! { @variable $name [*mut $type] [] $error $head }
    };
    ({ static [$name:ident] $type:ty, $(safe)? } value $none:tt $error:tt $head:tt) => {
        $crate::__native_library_method! { @variable $name [*const $type] [.map(<*mut $type>::cast_const)] $error $head }
    };
    (@variable $name:ident $pointer:tt $convert:tt $error:tt { [] $($head:tt)* }) => {
        $crate::__native_library_method! { @variable $name $pointer $convert $error { [$name] $($head)* } }
    };
    (@variable $name:ident [$pointer:ty] [$($convert:tt)*] [$error:ty] { [$method:ident] $($head:tt)* }) => {
        #[inline]
        $($head)* fn $method(&self) -> __Result<$pointer, $error> {
            __load::variable(self, __load::stringify!($name)) $($convert)*
        }
    };

    // The general form: any convention, `safe`, and arguments without names.
    ({ $arguments:tt $abi:tt $name:ident $($safe:ident)? } status $status:tt $error:tt $head:tt) => {
        $crate::__native_library_method! { @name () $arguments $abi $name [$($safe)?] $status [()] [check] $error $head }
    };
    ({ $arguments:tt $abi:tt $name:ident $($safe:ident)? } value $result:tt $error:tt $head:tt) => {
        $crate::__native_library_method! { @name () $arguments $abi $name [$($safe)?] $result $result [] $error $head }
    };
    // Hygiene makes each `argument` a name of its own.
    (@name ($($done:tt)*) ($({ [$named:ident] $named_type:ty })*) $abi:tt $name:ident [] $($rest:tt)*) => {
        $crate::__native_library_method! { @emit ($($done)* $($named: $named_type,)*) $abi $name [unsafe] $($rest)* }
    };
    (@name ($($done:tt)*) ($({ [$named:ident] $named_type:ty })*) $abi:tt $name:ident [safe] $($rest:tt)*) => {
        $crate::__native_library_method! { @emit ($($done)* $($named: $named_type,)*) $abi $name [] $($rest)* }
    };
    (@name ($($done:tt)*) ({ [] $type:ty } $($more:tt)*) $($rest:tt)*) => {
        $crate::__native_library_method! { @name ($($done)* __argument: $type,) ($($more)*) $($rest)* }
    };
    (@name ($($done:tt)*) ({ [$named:ident] $type:ty } $($more:tt)*) $($rest:tt)*) => {
        $crate::__native_library_method! { @name ($($done)* $named: $type,) ($($more)*) $($rest)* }
    };
    (
        @emit ($($argument:ident: $type:ty,)*) [$($abi:literal)?] $name:ident [$($unsafe:tt)?]
        [$result:ty] [$value:ty] [$($check:ident)?] [$error:ty] { [$method:ident $($declared:ident)?] $($head:tt)* }
    ) => {
        #[inline]
        #[allow(missing_abi, unreachable_code, unused_variables)]
        $($head)* $($unsafe)? fn $method(&self, $($argument: $type),*) -> __Result<$value, $error> {
            // SAFETY: the slot was declared with this signature. The caller vouches for the
            // arguments or, if it is `safe`, whoever loaded the library did.
            let __result: $value = unsafe {
                let __function: unsafe extern $($abi)? fn($($type),*) -> $result =
                    __load::pointer(self, __Slot::$name as _)?;
                let __log = <Self as $crate::load::NativeLibrary>::log_position();
                let __result = __function($($argument),*);
                $(let __result = __load::$check(self, __Slot::$name as _, __result, __log)?;)?
                __result
            };
            __load::Ok(__result)
        }
    };
}
