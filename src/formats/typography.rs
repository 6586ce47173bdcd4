//! Undoes what keyboards, word processors and links do to a puzzle's characters.

use std::borrow::Cow;

use percent_encoding::percent_decode_str;

use super::MAX_TITLE_CHARS;

/// `text` with its links decoded, and each look-alike replaced by the ASCII that it stands for.
pub(super) fn plain(text: &str) -> Cow<'_, str> {
    let is_link = |text: &str| text.contains("://") || text.contains("%2") || text.contains("%3");
    if is_link(text) {
        // A `+` is a space only inside a link. Beside one, it may mark the player's digit.
        let decode = |word: &str| match is_link(word) {
            true => fold(&percent_decode_str(&word.replace('+', " ")).decode_utf8_lossy()),
            false => fold(word),
        };
        return text.split_inclusive(char::is_whitespace).map(decode).collect();
    }
    if text.is_ascii() { text.into() } else { fold(text).into() }
}

fn fold(text: &str) -> String {
    let mut plain = String::with_capacity(text.len());
    for symbol in text.chars() {
        match symbol {
            '…' | '⋯' => plain.push_str("..."),
            '‥' => plain.push_str(".."),
            '·' | '•' | '∙' | '⋅' | '・' | 'ㆍ' | '。' | '□' | '⬜' => plain.push('.'),
            '‐' | '‑' | '–' | '−' => plain.push('-'),
            // What a phone or a word processor makes of two hyphens.
            '—' => plain.push_str("--"),
            '×' => plain.push('x'),
            '‘' | '’' | '“' | '”' => plain.push('"'),
            '│' | '┃' | '║' | '┆' | '┊' | '╎' | '¦' => plain.push('|'),
            '\u{2500}'..='\u{257f}' => plain.push('+'),
            '！'..='～' => plain.push(char::from((symbol as u32 - '！' as u32) as u8 + b'!')),
            '\t' => plain.push(symbol),
            _ if symbol.is_whitespace() => plain.push(' '),
            _ if is_invisible(symbol) => {}
            _ => plain.push(symbol),
        }
    }
    plain
}

/// Byte order marks, joiners, direction marks and the parts of a keycap emoji.
pub(crate) fn is_invisible(symbol: char) -> bool {
    matches!(symbol, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}')
        || matches!(symbol, '\u{2060}'..='\u{2069}' | '\u{20e3}' | '\u{fe0f}' | '\u{feff}')
}

/// Whether decoding `text` met bytes that are not UTF-8.
pub(super) fn is_undecoded(text: &str) -> bool {
    text.contains(char::REPLACEMENT_CHARACTER)
}

/// `text` as a title: short, on one line, and with nothing that turns the text around it.
pub(super) fn title(text: &str) -> Option<String> {
    let is_kept = |symbol: &char| !matches!(symbol, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{feff}');
    let kept = text.chars().filter(is_kept).map(|c| if c.is_control() { ' ' } else { c });
    let title: String = kept.skip_while(|c| c.is_whitespace()).take(MAX_TITLE_CHARS).collect();
    let is_seen = |symbol: char| !symbol.is_whitespace() && !is_invisible(symbol);
    title.contains(is_seen).then(|| title.trim_end().to_owned())
}
