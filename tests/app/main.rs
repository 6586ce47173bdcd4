//! Whole flows through the app's model, with real storage and jobs but no UI.

/// Every feature's states and events, as one flow may cross several.
mod app {
    pub use ahop::app::{
        board::*, learn::*, library::*, play::*, records::*, settings::*, sharing::*, *,
    };
}

mod about;
mod backups;
mod challenges;
mod collections;
mod course;
mod dailies;
mod discarding;
mod editor;
mod entry;
mod favourites;
mod feedback;
mod finishing;
mod games;
mod hints;
mod history;
mod jobs;
mod kinds;
mod learners;
mod lessons;
mod notes;
mod notices;
mod own_puzzles;
mod printing;
mod review;
mod scanning;
mod sharing;
mod tour;
mod walk;
mod windows;
mod world;
