//! The saves of which there is one each. A new kind is a row in the table, a `Merge` and a `Check`.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::backend::Backend;
use super::check::{Check, Impossible};
use super::format::Save;
use super::pending::PendingWrites;
use super::{Choices, Collections, Drafts, Settings};
use crate::coach::Progress;
use crate::game::{Dailies, Finish, Records, Transcript};

/// Takes rows of `name: TypeForTheApp, Variant(StoredType);` and writes all that lists the kinds.
macro_rules! kinds {
    ($($(#[$doc:meta])* $name:ident: $Loaded:ty, $Variant:ident($Stored:ty);)*) => {
        /// All that the app needs in order to start.
        #[derive(Clone, Debug, Default, PartialEq)]
        pub struct Saves {
            $($(#[$doc])* pub $name: $Loaded,)*
            /// The unfinished games, the last played first.
            pub games: Vec<Transcript>,
            /// The latest games that were discarded, the last first.
            pub discarded: Vec<Transcript>,
        }

        /// Something to merge into one of the saves.
        #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
        #[serde(rename_all = "snake_case")]
        pub enum Update {
            $($(#[$doc])* $Variant($Stored),)*
        }

        /// All of an export but its games and its collections' pages.
        #[derive(Default, Serialize, Deserialize)]
        #[serde(default)]
        pub(super) struct Summary {
            $($name: $Stored,)*
            /// Results whose moves have been lost. The others follow from their games.
            pub(super) finishes: Vec<Finish>,
            /// Not one of the kinds, as start-up does not read it.
            #[serde(skip_serializing_if = "Collections::is_empty")]
            pub(super) collections: Collections,
        }

        impl Summary {
            pub(super) fn with_games(self, games: Vec<Transcript>, discarded: Vec<Transcript>) -> Saves {
                Saves { $($name: self.$name.into(),)* games, discarded }
            }
        }

        impl Check for Summary {
            fn check(&mut self) -> Result<usize, Impossible> {
                Ok($(self.$name.check()? +)* self.finishes.check()? + self.collections.check()?)
            }
        }

        impl Check for Update {
            fn check(&mut self) -> Result<usize, Impossible> {
                match self {
                    $(Self::$Variant(value) => value.check(),)*
                }
            }
        }

        impl Update {
            /// Whether making this update leaves nothing for `earlier` to do.
            pub(super) fn covers(&self, earlier: &Self) -> bool {
                match (self, earlier) {
                    $((Self::$Variant(new), Self::$Variant(old)) => old.merged(new) == *new,)*
                    _ => false,
                }
            }
        }

        impl<B: Backend> PendingWrites<B> {
            pub(super) async fn summary(&mut self) -> Summary {
                Summary {
                    $($name: self.read(&Save::Single(stringify!($name))).await.unwrap_or_default(),)*
                    ..Summary::default()
                }
            }

            pub(super) async fn save_update(&mut self, update: &Update) {
                match update {
                    $(Update::$Variant(value) => {
                        let save = Save::Single(stringify!($name));
                        self.edit(&save, &mut |ours: &mut $Stored| ours.merge(value)).await;
                    })*
                }
            }

            pub(super) async fn restore_singles(&mut self, theirs: &Summary) {
                $(let save = Save::Single(stringify!($name));
                self.edit(&save, &mut |ours: &mut $Stored| ours.restore(&theirs.$name)).await;)*
            }
        }
    };
}

kinds! {
    /// The player's choices.
    settings: Settings, Settings(Choices);
    /// The best time at each level.
    records: Records, Records(Records);
    /// The first finish of each daily board.
    dailies: Dailies, Dailies(Dailies);
    /// What the player has learnt.
    progress: Progress, Progress(Progress);
    /// The puzzle that is being typed in, and any that another window left.
    typed_puzzle: Drafts, TypedPuzzle(Drafts);
    /// The scan that has not yet been played, and any that another window left.
    scanned_puzzle: Drafts, ScannedPuzzle(Drafts);
}

/// How two copies of a save become one. Doing it again must change nothing.
pub(super) trait Merge: Clone + Default + PartialEq + Serialize + DeserializeOwned {
    /// Takes in a later copy from this device.
    fn merge(&mut self, later: &Self);

    /// Takes in a copy from an export.
    fn restore(&mut self, exported: &Self) {
        self.merge(exported);
    }

    fn merged(&self, later: &Self) -> Self {
        let mut both = self.clone();
        both.merge(later);
        both
    }
}

impl Merge for Records {
    fn merge(&mut self, later: &Self) {
        Records::merge(self, later);
    }
}

impl Merge for Dailies {
    fn merge(&mut self, later: &Self) {
        Dailies::merge(self, later);
    }
}

impl Merge for Progress {
    fn merge(&mut self, later: &Self) {
        Progress::merge(self, later);
    }
}
