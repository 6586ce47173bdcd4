//! All that touches the world: the device, its storage, threads and workers.

#[cfg(feature = "ui")]
mod platform;
#[cfg(feature = "ui")]
mod root;
pub mod runner;
#[cfg(feature = "ui")]
mod runtime;
pub mod storage;

#[cfg(feature = "ui")]
pub use root::launch;
