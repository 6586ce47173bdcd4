//! Whole flows through the app's model, with real storage and jobs but no UI.

mod coaching;
mod entry;
mod games;
mod jobs;
mod own_puzzles;
mod windows;
mod world;
