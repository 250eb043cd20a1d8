//! Conversions to and from `f64` give what C's casts do.

use std::fmt::Debug;

use libloading::Library;
use native_struct::Member;
use native_struct::ctypes::{BFloat16, Float16, Float128, LongDouble};

use crate::common::c::Compiler;

/// Doubles at and around every boundary of a narrower format, then random ones.
fn doubles() -> Vec<f64> {
    let mut rng = fastrand::Rng::with_seed(1);
    let mut values = vec![
        0.0,
        f64::INFINITY,
        f64::MAX,
        f64::MIN_POSITIVE,
        5e-324,
        65519.9,
        65520.0,
    ];
    for exponent in -30..20 {
        for halves in [2048, 2049, 2050, 2051, 3072, 4095] {
            let value = f64::from(halves) * 2f64.powi(exponent - 11);
            values.extend([value.next_down(), value, value.next_up()]);
        }
    }
    values.extend(
        (0..5000)
            .map(|_| f64::from_bits(rng.u64(..f64::INFINITY.to_bits()) >> rng.u32(..3).pow(4))),
    );
    values.iter().flat_map(|&value| [value, -value]).collect()
}

/// Compares conversions of `doubles`, and of products that a `double` may not hold.
fn check<T: Member + Default + PartialEq + Debug>(
    in_c: &str,
    from: fn(f64) -> T,
    to: fn(T) -> f64,
) {
    let source = format!(
        "void product(double a, double b, {in_c} *out) {{ *out = b == 1 ? ({in_c})a : ({in_c})a * ({in_c})b; }}
        double to_double(const {in_c} *value) {{ return *value; }}"
    );
    let built = Compiler::c().library("libfloats.so", &source);
    // SAFETY: the library runs nothing when it loads, and its functions are as above.
    unsafe {
        let library = Library::new(built.path()).unwrap();
        let product = library
            .get::<unsafe extern "C" fn(f64, f64, &mut T)>("product")
            .unwrap();
        let to_double = library
            .get::<unsafe extern "C" fn(&T) -> f64>("to_double")
            .unwrap();
        let mut theirs = T::default();
        for value in doubles() {
            product(value, 1.0, &mut theirs);
            assert_eq!(from(value), theirs, "{value:e}");
            for factor in [1.0, 0.5, 1.5, 0.1, value] {
                product(value, factor, &mut theirs);
                assert_eq!(
                    to(theirs).to_bits(),
                    to_double(&theirs).to_bits(),
                    "{value:e} * {factor:e}"
                );
            }
        }
        product(f64::NAN, 1.0, &mut theirs);
        assert!(to(theirs).is_nan() && to_double(&from(f64::NAN)).is_nan());
    }
}

#[test]
fn long_double() {
    check("long double", LongDouble::from_f64, LongDouble::to_f64);
}

#[test]
#[ignore = "needs GCC 12"]
fn float16_and_float128() {
    check("_Float16", Float16::from_f64, Float16::to_f64);
    check("_Float128", Float128::from_f64, Float128::to_f64);
}

#[test]
fn bfloat16_is_the_upper_half_of_a_float() {
    for bits in 0..=u16::MAX {
        let (ours, float) = (
            BFloat16::from_bits(bits),
            f32::from_bits(u32::from(bits) << 16),
        );
        if float.is_nan() {
            assert!(ours.to_f64().is_nan());
        } else {
            assert_eq!(ours.to_f64().to_bits(), f64::from(float).to_bits());
            assert_eq!(BFloat16::from_f64(float.into()).to_bits(), bits);
        }
    }
}
