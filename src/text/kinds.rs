//! The kinds of puzzle in words: their names, levels and rules, and how a cage is broken.

use super::{Language, level_name, level_summary};
use crate::engine::{Cage, CageClash, DigitSet, Grid, Kind, Rules};
use crate::game::Category;
use crate::tr;

/// A kind's name.
pub fn kind_name(language: Language, kind: Kind) -> String {
    tr!(language, &format!("kind-{kind}"))
}

/// "Killer · Hard", or just "Hard" if it is classic.
pub fn category_name(language: Language, Category { kind, level }: Category) -> String {
    let level = level_name(language, level);
    if kind.is_classic() { level } else { format!("{} · {level}", kind_name(language, kind)) }
}

/// What a category asks of the player, in a few words.
pub fn category_summary(language: Language, Category { kind, level }: Category) -> String {
    match kind {
        Kind::Killer => tr!(language, &format!("killer-{level}-summary")),
        _ => level_summary(language, level),
    }
}

/// The rules, a sentence each.
pub fn rules_in_words(language: Language, rules: &Rules) -> Vec<String> {
    let (layout, size) = (rules.layout(), rules.size());
    let diagonals = layout.diagonals.iter().filter(|&&is_house| is_house).count();
    let has_totals = rules.has_totals();
    let house_total = size * (size + 1) / 2;
    let sentences = [
        Some(match layout.has_regions() {
            true => tr!(language, "rule-regions", size = size),
            false => tr!(language, "rule-boxes", size = size),
        }),
        (diagonals > 0).then(|| tr!(language, "rule-diagonals", count = diagonals)),
        (!layout.extra_houses.is_empty()).then(|| tr!(language, "rule-windows")),
        (!layout.cages.is_empty()).then(|| tr!(language, "rule-cages")),
        has_totals.then(|| tr!(language, "rule-totals")),
        has_totals.then(|| tr!(language, "rule-house-total", total = house_total)),
    ];
    sentences.into_iter().flatten().collect()
}

/// The rule that a cage breaks.
pub fn cage_clash(language: Language, cage: &Cage, clash: CageClash, grid: &Grid) -> String {
    match clash {
        CageClash::Repeat(digit) => tr!(language, "clash-repeat", digit = digit.get()),
        CageClash::Total(total) if cage.cells.is_subset(grid.filled()) => {
            tr!(language, "clash-total", total = total, sum = grid.total(cage.cells).unsigned_abs())
        }
        CageClash::Total(total) => tr!(language, "clash-out-of-reach", total = total),
    }
}

/// "1 + 2 + 6".
pub fn combination(digits: DigitSet) -> String {
    Vec::from_iter(digits.iter().map(|digit| digit.to_string())).join(" + ")
}
