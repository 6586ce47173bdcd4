//! Launches the app.

// Without this, Windows opens a console beside the window.
#![windows_subsystem = "windows"]

fn main() {
    #[cfg(target_arch = "wasm32")]
    if ahop::generation::is_worker() {
        return;
    }
    ahop::shell::platform::launch(ahop::ui::root);
}
