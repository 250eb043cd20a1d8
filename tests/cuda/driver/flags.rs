//! Flags of which some are alternatives and not bits.

use native_struct::cuda::*;
use native_struct::reflect::Type;

type Wait = CUstreamWaitValue_flags;

const FLUSH: Wait = Wait::CU_STREAM_WAIT_VALUE_FLUSH;
const COMPARISONS: [Wait; 4] = [
    Wait::CU_STREAM_WAIT_VALUE_GEQ,
    Wait::CU_STREAM_WAIT_VALUE_EQ,
    Wait::CU_STREAM_WAIT_VALUE_AND,
    Wait::CU_STREAM_WAIT_VALUE_NOR,
];

#[test]
fn a_wait_has_one_comparison() {
    for own in COMPARISONS {
        for other in COMPARISONS {
            assert_eq!(own.contains(other), own == other, "{own:?}, {other:?}");
            assert_eq!((own | FLUSH).contains(other), own == other);
            assert_eq!((own | FLUSH).intersects(other), own == other);
        }
        assert!((own | FLUSH).contains(FLUSH) && !own.contains(FLUSH));
        assert_eq!(
            format!("{:?}", own | FLUSH),
            format!("{own:?} | CU_STREAM_WAIT_VALUE_FLUSH")
        );
    }
}

#[test]
fn a_context_waits_in_one_way_and_its_masks_stay_masks() {
    let spin = CUctx_flags::CU_CTX_SCHED_SPIN | CUctx_flags::CU_CTX_MAP_HOST;
    assert!(!spin.contains(CUctx_flags::CU_CTX_SCHED_AUTO));
    assert!(spin.intersects(CUctx_flags::CU_CTX_SCHED_MASK));
    assert!(CUctx_flags::CU_CTX_FLAGS_MASK.contains(spin));
}

/// As plain flags, every value would contain a zero constant, and a value of several bits would
/// contain its neighbours. That is right only where the name says so.
#[test]
fn each_constant_that_is_not_one_bit_is_an_alternative_or_a_set() {
    let no_flags = ["_DEFAULT", "_NONE", "_DEFAULT_FLAGS", "_UNSUPPORTED"];
    let sets = ["_MASK", "_MAX", "_READWRITE", "_LIGHTWEIGHT_FLAGS"];
    for item in __items() {
        let Type::Enum(flags) = item.ty else { continue };
        for (name, value) in flags.constants.iter().filter(|_| flags.flags) {
            let endings = match (*value as u32).count_ones() {
                0 => no_flags,
                1 => continue,
                _ => sets,
            };
            let is_set = endings.iter().any(|ending| name.ends_with(ending));
            assert!(
                is_set || flags.one_of.contains(value),
                "{name} needs #[one_of]"
            );
        }
    }
}
