//! Simple colouring, told a pair at a time. The two colours are filled and hollow marks.

use super::draft::{Draft, ONE_WAY, OTHER_WAY};
use super::phrase::{Mention, cells_with};
use crate::engine::{Candidate, Cell, CellSet, Digit, House, Position, Rules, Step};
use crate::text::names::Joiner;

pub(super) fn drafts(
    rules: &Rules,
    position: &Position,
    step: &Step,
    digit: Digit,
    colours: [CellSet; 2],
    pairs: &[[Cell; 2]],
    clash: Option<House>,
) -> Vec<Draft> {
    let mut drafts = Vec::new();
    let mut picture = Draft::new();
    for &[from, to] in pairs {
        let pair = CellSet::from_iter([from, to]);
        let has_only_pair = |&house: &House| position.places(digit) & rules.cells_of(house) == pair;
        let house = rules.houses_of(from).iter().find(has_only_pair).expect("a pair has a house");
        picture = picture
            .mark(ONE_WAY, pair & colours[0], digit)
            .mark(OTHER_WAY, pair & colours[1], digit)
            .strong_link(Candidate::new(from, digit), Candidate::new(to, digit));
        let verdict =
            phrase!(if drafts.is_empty() { "colour-first" } else { "colour-next" }, digit = digit);
        let places = phrase!("fits-only", houses = house, digit = digit, here = pair);
        drafts.push(picture.clone().study(rules.cells_of(house)).say(places).say(verdict));
    }

    let named = |cells| Mention::Named(Joiner::And, cells);
    drafts.push(picture.clone().say(phrase!(
        "colour-either",
        digit = digit,
        first = Mention::drawn(phrase!("colour-filled"), named(colours[0])),
        second = Mention::drawn(phrase!("colour-hollow"), named(colours[1])),
    )));

    if let Some(house) = clash {
        let twice = colours[1] & rules.cells_of(house);
        let sentence = phrase!("colour-clash", digit = digit, house = house, here = twice);
        drafts.push(picture.clone().shade(rules.cells_of(house)).say(sentence));
        drafts.push(picture.say(phrase!("colour-wrong")));
    } else {
        for trapped in cells_with(&step.eliminations, digit) {
            let seen = colours.iter().filter_map(|&colour| (colour & rules.peers(trapped)).first());
            picture = picture.lines_of_sight(rules, seen.collect(), CellSet::of(trapped));
        }
        drafts.push(picture.say(phrase!("colour-trap", digit = digit)));
    }
    drafts
}
