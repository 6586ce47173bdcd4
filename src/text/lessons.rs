//! The words of the Learn list and of each technique's lesson.

use unicode_width::UnicodeWidthStr;

use super::{Language, category_name};
use crate::coach::{Chapter, Family};
use crate::engine::Technique;
use crate::game::PlayTime;
use crate::tr;

/// About five lines on a small phone.
const PART_COLUMNS: usize = 190;

/// The title of a chapter.
pub fn chapter_name(language: Language, chapter: Chapter) -> String {
    match chapter {
        Chapter::Level(category) => category_name(language, category),
        Chapter::Family(family) => family_name(language, family),
    }
}

/// The name of a family.
pub fn family_name(language: Language, family: Family) -> String {
    match family {
        Family::Singles => tr!(language, "family-singles"),
        Family::LockedCandidates => tr!(language, "family-locked-candidates"),
        Family::Subsets => tr!(language, "family-subsets"),
        Family::Fish => tr!(language, "family-fish"),
        Family::Wings => tr!(language, "family-wings"),
        Family::SingleDigit => tr!(language, "family-single-digit"),
        Family::Chains => tr!(language, "family-chains"),
        Family::Uniqueness => tr!(language, "family-uniqueness"),
        Family::AlmostLockedSets => tr!(language, "family-almost-locked-sets"),
        Family::Forcing => tr!(language, "family-forcing"),
        Family::Cages => tr!(language, "family-cages"),
        Family::Shapes => tr!(language, "family-shapes"),
        Family::Innies => tr!(language, "family-innies"),
    }
}

/// A lesson, in parts that each fit the smallest card: the idea, then how to spot it.
pub fn lesson(language: Language, technique: Technique) -> Vec<String> {
    let mut parts: Vec<String> = Vec::new();
    for paragraph in tr!(language, &format!("lesson-{technique}")).lines() {
        let first_part = parts.len();
        for sentence in paragraph.split_inclusive(". ").flat_map(|it| it.split_inclusive('。')) {
            match parts[first_part..].last_mut() {
                Some(part) if part.width() + sentence.width() <= PART_COLUMNS => {
                    part.push_str(sentence)
                }
                _ => parts.push(sentence.to_owned()),
            }
        }
    }
    parts.iter().map(|part| part.trim_end().to_owned()).collect()
}

/// How to look for a technique: its lesson's last paragraph, not counting the shared footnote.
pub fn how_to_spot(language: Language, technique: Technique) -> String {
    let (lesson, footnote) =
        (tr!(language, &format!("lesson-{technique}")), tr!(language, "lesson-on-seeing"));
    lesson.lines().rfind(|&paragraph| paragraph != footnote).unwrap_or_default().to_owned()
}

/// A spotting time in words, and never less than a second.
pub fn spotting_time(language: Language, time: PlayTime) -> String {
    let seconds = time.seconds().max(1);
    tr!(language, "length-of-time", minutes = seconds / 60, seconds = seconds % 60)
}

/// How a spotting time has moved since the first few, once there are enough to tell.
pub fn spotting_change(language: Language, at_first: Option<PlayTime>, now: PlayTime) -> String {
    let now = spotting_time(language, now);
    match at_first.map(|time| spotting_time(language, time)) {
        Some(first) if first == now => tr!(language, "spotting-steady", now = now),
        Some(first) => tr!(language, "spotting-moved", first = first, now = now),
        None => tr!(language, "spotting-so-far", now = now),
    }
}
