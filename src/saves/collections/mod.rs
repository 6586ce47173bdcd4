//! The player's collections: the files that they have opened, and their favourites.
//!
//! One small save, the `list`, has all that changes. A file's items never do, and are kept apart
//! in `pages`, so that a long file costs no more to look at than a short one.

mod contents;
mod edit;
mod list;
mod pages;
mod reading;
mod solved;

pub use contents::{Added, Contents, Excerpt, Numbered};
pub use edit::CollectionEdit;
pub use list::{Collection, Collections, Favourite, Filter, Only, View};
pub(super) use pages::PAGE_SIZE;
pub use pages::{CollectionItem, KeptPuzzle, MAX_ITEMS, PackedFile, Packer};

use super::format::Save;

const LIST: Save = Save::Single("collections");
