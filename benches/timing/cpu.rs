//! The CPU time of other processes.

/// User and system time of the children that have ended, in seconds.
#[cfg(unix)]
pub fn children_cpu() -> f64 {
    // SAFETY: zero is a valid `rusage`, which the call fills in.
    let usage = unsafe {
        let mut usage = std::mem::zeroed();
        libc::getrusage(libc::RUSAGE_CHILDREN, &mut usage);
        usage
    };
    let seconds = |time: libc::timeval| time.tv_sec as f64 + time.tv_usec as f64 / 1e6;
    seconds(usage.ru_utime) + seconds(usage.ru_stime)
}

#[cfg(not(unix))]
pub fn children_cpu() -> f64 {
    panic!("this benchmark needs Unix")
}
