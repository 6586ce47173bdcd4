//! All that touches the world: the device, its storage, threads and workers.

#[cfg(feature = "ui")]
mod platform;
#[cfg(feature = "ui")]
mod root;
pub mod runner;
#[cfg(feature = "ui")]
mod runtime;

#[cfg(feature = "ui")]
pub use root::launch;
