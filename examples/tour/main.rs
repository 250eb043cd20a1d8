//! Declares a libc struct and hands it to libc, then hands three CUDA types to a GPU if there is one.

#[cfg(unix)]
mod calendar;
#[cfg(target_pointer_width = "64")]
mod gpu;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    #[cfg(unix)]
    calendar::show()?;
    #[cfg(target_pointer_width = "64")]
    gpu::show()?;
    Ok(())
}
