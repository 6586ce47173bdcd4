//! Singles, and which of them is the easiest to see.

use crate::engine::{
    Candidate, CellSet, Evidence, House, HouseKind, Position, Rules, Step, Technique, TechniqueSet,
};

/// The techniques that need no elimination first.
pub(super) const SINGLES: TechniqueSet = TechniqueSet::up_to(Technique::HiddenSingle);

/// Whether `technique` is a single, sought where more than the digits have ruled candidates out.
pub(super) fn is_single_by_elimination(
    rules: &Rules,
    technique: Technique,
    position: &Position,
) -> bool {
    SINGLES.contains(technique) && *position != Position::new(rules, &position.grid())
}

/// How a player comes upon a single, the easiest way first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Sight {
    /// It is the last empty square of a house.
    LastSquare,
    /// Its square shows one note.
    LoneNote,
    /// It is found by scanning for one digit.
    Hidden,
    /// It is found by counting off the other eight digits, which is slow without notes.
    Naked,
    /// It is a hidden single, in a puzzle whose label lists none.
    Unlisted,
}

/// Every single in `position`, the naked ones first.
pub(super) fn singles(rules: &Rules, position: &Position) -> impl Iterator<Item = Step> {
    SINGLES.iter().flat_map(|technique| position.steps(rules, technique))
}

/// The easier kind of single that places `candidate`, if either does.
pub(super) fn single_for(
    rules: &Rules,
    candidate: Candidate,
    position: &Position,
) -> Option<Technique> {
    singles(rules, position).find(|step| step.placements == [candidate]).map(|step| step.technique)
}

/// The single that is easiest to see. `lone_notes` are the squares that show only their answer.
pub(super) fn easiest_single(
    rules: &Rules,
    position: &Position,
    listed: TechniqueSet,
    lone_notes: CellSet,
) -> Option<Step> {
    let empty_squares = |house: House| (rules.cells_of(house) & position.open()).len();
    let is_line = |house: House| house.kind() != HouseKind::Block;
    singles(rules, position).min_by_key(|step| {
        let cell = step.placements[0].cell;
        if let Evidence::HiddenSingle { house } = step.evidence {
            let sight =
                if listed.contains(step.technique) { Sight::Hidden } else { Sight::Unlisted };
            return (sight, usize::from(is_line(house)), empty_squares(house));
        }
        // For a naked single, the fullest house does most of the counting.
        let houses = rules
            .houses_of(cell)
            .iter()
            .map(|house| (empty_squares(house), usize::from(is_line(house))));
        let (empty, line) = houses.min().unwrap_or_default();
        let sight = match empty {
            1 => Sight::LastSquare,
            _ if lone_notes.contains(cell) => Sight::LoneNote,
            _ => Sight::Naked,
        };
        (sight, empty, line)
    })
}
