//! Where the web app is.

use std::str::FromStr;

/// `AHOP_WEB_ADDRESS` as it was at build time, unless it was unset or empty.
pub const WEB_ADDRESS: Option<&str> = match option_env!("AHOP_WEB_ADDRESS") {
    Some(address) if !address.is_empty() => Some(address),
    _ => None,
};

/// The address of the web app, made by parsing text such as `https://example.org/ahop/`.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Address(String);

/// Why some text is not an [`Address`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum AddressError {
    /// It lacks the scheme or the host.
    #[error("expected a web address, such as https://example.org/ahop/")]
    NotWeb,
    /// It has a `#`, a space or a character outside ASCII.
    #[error("the address cannot hold {0:?}")]
    Character(char),
}

impl Address {
    /// The address as it was written.
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl FromStr for Address {
    type Err = AddressError;

    fn from_str(text: &str) -> Result<Self, AddressError> {
        let text = text.trim();
        let (scheme, rest) = text.split_once("://").ok_or(AddressError::NotWeb)?;
        if let Some(symbol) = rest.chars().find(|&c| !c.is_ascii_graphic() || c == '#') {
            return Err(AddressError::Character(symbol));
        }
        let is_web = ["http", "https"].iter().any(|web| scheme.eq_ignore_ascii_case(web));
        if !is_web || rest.is_empty() || rest.starts_with(['/', '?']) {
            return Err(AddressError::NotWeb);
        }
        Ok(Self(text.to_owned()))
    }
}
