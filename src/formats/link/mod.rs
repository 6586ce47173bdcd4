//! Ahop's own links. It writes `#ahop=` and a code with a check, and also reads `#p=` and 81 cells.
//! `docs/links.md` has the format.

mod body;
mod code;
mod find;
mod number;
mod rules;

pub(super) use find::{FoundLink, find, is_abridged, join, may_be_in};

use super::{Address, Entry};
use find::CODE_KEY;

/// A link to `entry`, less its title. With no `address` it is only the part from the `#` on, which
/// [`read`](super::read) takes just as well.
///
/// A challenge holds the givens and the score, and none of the player's writing.
pub fn write_link(address: Option<&Address>, entry: &Entry) -> String {
    format!("{}{CODE_KEY}{}", address.map_or("", Address::as_str), code::write(entry))
}
