//! Launches the app.

// Without this, Windows opens a console beside the window.
#![windows_subsystem = "windows"]

fn main() {
    ahop::shell::launch();
}
