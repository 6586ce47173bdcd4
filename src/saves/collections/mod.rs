//! The player's collections: the files that they have opened, and their favourites.
//!
//! One small save, the `list`, has all that changes. A file's items never do, and are kept apart
//! in `pages`, so that a long file costs no more to look at than a short one.

mod adding;
mod edit;
mod list;
mod messages;
mod pages;
mod reading;
mod solved;
mod transfer;

pub use edit::CollectionEdit;
pub use list::{Collection, Collections, Favourite, Filter, Only, View};
pub use messages::{Added, Answer, Contents, Numbered, Query, Selection};
pub use pages::{Item, KeptPuzzle, MAX_ITEMS, PackedFile, Packer};
pub(super) use transfer::ExportedPage;

use super::format::Save;

const LIST: Save = Save::Single("collections");
