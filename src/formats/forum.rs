//! The markup that comes with a puzzle copied from a forum.

use std::borrow::Cow;

/// BBCode's tags for code, quotations and type.
const TAGS: [&str; 13] = [
    "code", "pre", "tt", "quote", "spoiler", "hide", "center", "font", "size", "color", "b", "i",
    "u",
];
/// What forums put before a colon, above a block of code.
const LABELS: [&str; 7] = ["code", "código", "codice", "код", "コード", "代码", "코드"];
/// The button that may follow.
const BUTTONS: [&str; 11] = [
    "select all",
    "[select]",
    "alles auswählen",
    "tout sélectionner",
    "seleccionar todo",
    "selecionar todos",
    "seleziona tutto",
    "выделить всё",
    "全て選択",
    "全选",
    "모두 선택",
];

/// `line` without tags such as `[code]`, and without a label such as "Code: Select all".
pub(super) fn without_markup(line: &str) -> Cow<'_, str> {
    let mut rest = after_label(line).unwrap_or(line);
    let mut kept = String::new();
    while let Some((start, end)) = find_tag(rest) {
        kept += &rest[..start];
        rest = &rest[end..];
    }
    if kept.is_empty() { rest.into() } else { (kept + rest).into() }
}

fn after_label(line: &str) -> Option<&str> {
    let (label, rest) = line.split_once([':', '：'])?;
    let rest = after_any(label, &LABELS)?.trim().is_empty().then_some(rest)?;
    after_any(rest, &BUTTONS).or(rest.trim().is_empty().then_some(""))
}

/// What follows the one of `words` that `text` starts with, in either case.
fn after_any<'a>(text: &'a str, words: &[&str]) -> Option<&'a str> {
    words.iter().find_map(|word| {
        let (start, rest) = text.trim_start().split_at_checked(word.len())?;
        start.chars().flat_map(char::to_lowercase).eq(word.chars()).then_some(rest)
    })
}

/// Where the first tag starts and ends. Of HTML's, only those for code count.
fn find_tag(text: &str) -> Option<(usize, usize)> {
    memchr::memchr2_iter(b'[', b'<', text.as_bytes()).find_map(|start| {
        let (names, close) =
            if text[start..].starts_with('[') { (&TAGS[..], ']') } else { (&TAGS[..2], '>') };
        let inside = text[start + 1..].trim_start_matches('/');
        let length = inside.bytes().take_while(u8::is_ascii_alphabetic).count();
        let (name, rest) = inside.split_at(length);
        let is_tag = names.iter().any(|known| name.eq_ignore_ascii_case(known))
            && rest.starts_with([close, '=']);
        let after = is_tag.then(|| rest.split_once(close))??.1;
        Some((start, text.len() - after.len()))
    })
}
