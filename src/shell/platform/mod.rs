//! Everything that differs between the web, a desktop window, Android and iOS.
//!
//! `docs/platforms.md` says how each platform does each job.

#[cfg(not(target_arch = "wasm32"))]
mod native;
#[cfg(target_arch = "wasm32")]
mod web;

#[cfg(not(target_arch = "wasm32"))]
pub use native::*;
#[cfg(target_arch = "wasm32")]
pub use web::*;

/// The player's preferred language as a BCP 47 tag, such as `ko-KR`.
pub fn locale() -> Option<String> {
    sys_locale::get_locale()
}
