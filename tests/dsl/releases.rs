//! `#[since]`, and `reflect::check`, which reads it.

use native_struct::prelude::*;
use native_struct::reflect::{Checkable, Version, check};

native_enum! { enum Mode: u32 { SLOW, FAST, #[since(2.10)] TURBO, #[since(3.0)] QUICK = 1 } }
native_flags! { struct Options: u32 { A = 1, #[since(2.0)] B = 2 } }

native_struct! {
    struct Job {
        mode: Mode,
        options: Options,
        #[since(2.1)]
        colour: u32,
        _: u32 as { #[since(1.5)] urgent: 1 },
        _: union { #[when(mode = Mode::FAST)] #[since(1.2)] burst: u32 },
    }
    struct Batch { jobs: [Job; 3] }

    #[since(4.0)]
    struct Late { x: u32 }
}

fn fault(value: &impl Checkable, major: u32, minor: u32) -> Option<String> {
    check(value, Version::new(major, minor))
        .err()
        .map(|fault| fault.to_string())
}

#[test]
fn a_member_that_is_set_or_selected_needs_its_release() {
    let job = Job::zeroed();
    assert_eq!(fault(&job, 1, 0), None);
    assert_eq!(
        fault(&job.with_colour(1), 2, 0).unwrap(),
        "`Job.colour` needs release 2.1"
    );
    assert_eq!(fault(&job.with_colour(1), 2, 1), None);
    assert_eq!(
        fault(&job.with_urgent(1), 1, 0).unwrap(),
        "`Job.urgent` needs release 1.5"
    );
    assert_eq!(
        fault(&job.select_burst(0), 1, 1).unwrap(),
        "`Job.burst` needs release 1.2"
    );
    assert_eq!(
        fault(&Late::zeroed(), 3, 9).unwrap(),
        "`Late` needs release 4.0"
    );
}

#[test]
fn a_constant_needs_its_release_unless_an_older_one_has_its_value() {
    let mut batch = Batch::zeroed();
    batch.jobs_mut()[2].set_mode(Mode::TURBO);
    assert_eq!(
        fault(&batch, 2, 9).unwrap(),
        "`Batch.jobs[2].mode` is TURBO, which needs release 2.10"
    );
    assert_eq!(fault(&Job::zeroed().with_mode(Mode::QUICK), 2, 0), None);

    let both = Job::zeroed().with_options(Options::A | Options::B);
    let error = check(&both, Version::new(1, 9)).unwrap_err();
    assert_eq!(
        (error.member(), error.needs()),
        ("options", Some(Version::new(2, 0)))
    );
}

#[test]
fn reflection_has_the_releases() {
    assert_eq!(
        Job::LAYOUT.field("colour").unwrap().since,
        Some(Version::new(2, 1))
    );
    assert_eq!(
        (Job::LAYOUT.since, Late::LAYOUT.since),
        (None, Some(Version::new(4, 0)))
    );
}
