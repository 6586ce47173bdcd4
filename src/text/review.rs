//! What a review says of a stall or a slip.

use super::{Wording, cell_name, paragraph, technique_name};
use crate::coach::{Moment, Slip, Stall, StandingDigit};
use crate::tr;

/// What stood between the player and their next digit.
pub fn stall_words(wording: Wording, Stall { moment, harder, .. }: &Stall) -> String {
    let harder = harder.filter(|_| !moment.is_blocked).map(|harder| {
        tr!(wording, "review-harder", technique = technique_name(wording.language, harder))
    });
    paragraph(situation(wording, moment).chain(harder))
}

/// Which digit was wrong, and what the player could have done instead.
pub fn slip_words(wording: Wording, Slip { candidate, moment, .. }: &Slip) -> String {
    let (digit, cell) = (candidate.digit.get(), cell_name(wording, candidate.cell));
    let slip = tr!(wording, "review-slip-words", digit = digit, cell = cell);
    paragraph([slip].into_iter().chain(situation(wording, moment)))
}

/// Any wrong digit that was on the board, then the next step.
fn situation(wording: Wording, moment: &Moment) -> impl Iterator<Item = String> {
    let wrong = moment.wrong.map(|StandingDigit { candidate, is_imported }| {
        tr!(
            wording,
            if is_imported { "mistake-imported" } else { "review-standing" },
            digit = candidate.digit.get(),
            cell = cell_name(wording, candidate.cell),
        )
    });
    let step = tr!(
        wording,
        if moment.is_blocked { "review-hidden-step" } else { "review-open-step" },
        technique = technique_name(wording.language, moment.exercise.step.technique),
    );
    wrong.into_iter().chain([step])
}
