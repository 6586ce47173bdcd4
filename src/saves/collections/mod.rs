//! The player's collections: the files that they have opened, and their favourites.
//!
//! One small save, the `list`, has all that changes. A file's items never do, and are kept apart
//! in `pages`, so that a long file costs no more to look at than a short one.

mod adding;
mod contents;
mod edit;
mod list;
mod pages;
mod reading;
mod solved;
mod transfer;

pub use contents::{Added, Contents, Excerpt, Numbered};
pub use edit::CollectionEdit;
pub use list::{Collection, Collections, Favourite, Filter, Only, View};
pub use pages::{Item, KeptPuzzle, MAX_ITEMS, PackedFile, Packer};
pub(super) use transfer::ExportedPage;

use super::format::Save;

const LIST: Save = Save::Single("collections");
