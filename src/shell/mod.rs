//! All that touches the world: the device, its storage, threads and workers.

#[cfg(feature = "app")]
pub mod platform;
pub mod storage;
