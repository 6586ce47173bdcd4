//! The slides of steps: their size, their words and the truth of what they say.

use std::collections::BTreeSet;

use ahop::coach::{Exercise, exercise};
use ahop::engine::{
    Candidate, Cell, Constraint, Digit, Ending, Evidence, Grid, House, Inference, Level,
    LinkReason, Position, Puzzle, Refutation, Rng, Rules, Step, StrongLink, Technique,
};
use ahop::text::{
    Language, Reasoning, Role, Slide, Wording, level_name, level_summary, reasoning, step_title,
    technique_name, where_to_look,
};
use unicode_width::UnicodeWidthStr;

use crate::drawings::{self, marked};

const ENGLISH: Wording = Wording::new(Language::English);

/// # Panics
/// Unless the step's slides are drawn truthfully, and fit the card in every wording.
pub fn check(position: &Position, step: &Step) {
    check_under(Rules::classic(), position, step);
}

/// The same under any rules.
pub fn check_under(rules: &Rules, position: &Position, step: &Step) {
    let all_slides = |wording| {
        let mut slides = reasoning(rules, wording, position, step);
        slides.insert(0, where_to_look(rules, wording, position, step));
        slides
    };
    let english = all_slides(ENGLISH);
    let look = &english[0];
    assert!(look.drawing.marks.is_empty() && look.drawing.rings.is_empty(), "{look:?}");
    drawings::check_slide(rules, position, look);
    drawings::check(rules, position, step, &english[1..]);
    english.iter().for_each(|slide| check_shapes(rules, slide));

    for language in Language::ALL {
        let title = step_title(language, step);
        assert!(title.contains(&technique_name(language, step.technique)), "{title}");
        assert!(title.width() <= 26, "{title}");
        for short_names in [false, true] {
            let wording = Wording { short_names, ..Wording::new(language) };
            let slides = if wording == ENGLISH { english.clone() } else { all_slides(wording) };
            assert!(slides.iter().map(|s| &s.drawing).eq(english.iter().map(|s| &s.drawing)));
            slides.iter().for_each(check_words);
        }
    }
}

/// An English slide names only shapes that the board has, and leaves none out of a list.
fn check_shapes(rules: &Rules, Slide { spoken, legend, .. }: &Slide) {
    let words = legend.iter().fold(spoken.clone(), |all, (_, words)| format!("{all} {words}"));
    let layout = rules.layout();
    let is_plain = rules.houses().len() == 3 * rules.size() && layout.cages.is_empty();
    for (word, is_true) in [
        ("box", !rules.has_regions()),
        ("region", rules.has_regions()),
        ("window", !layout.extra_houses.is_empty()),
        ("diagonal", layout.diagonals.contains(&true)),
        ("column or box", is_plain),
        ("nine", rules.size() == 9),
    ] {
        assert!(is_true || !words.contains(word), "{words}");
    }
}

fn check_words(Slide { text, spoken, legend, .. }: &Slide) {
    assert!(text.width() <= 130, "{} columns: {text}", text.width());
    let legend_width: usize = legend.iter().map(|(_, words)| words.width()).sum();
    assert!(legend.len() <= 3 && legend_width <= 34, "{legend:?}");
    for words in [text, spoken] {
        let is_raw = words.contains(['{', '(', '\n']) || words.contains("  ");
        assert!(words.ends_with(['.', '?', '。', '？']) && !is_raw, "{words}");
    }
}

#[test]
fn every_technique_is_told_truthfully_and_fits_the_card() {
    let mut rng = Rng::from_seed(5);
    for technique in Technique::classic() {
        for _ in 0..6 {
            let Exercise { position, .. } = exercise(technique, &mut rng, &|| false).unwrap();
            let solution = *Puzzle::new(Rules::classic(), position.grid()).unwrap().solution();
            // Listing every nested net takes too long.
            let steps = match technique {
                Technique::NestedForcingNet => Vec::from_iter(position.next_step(Rules::classic())),
                _ => position.steps(Rules::classic(), technique),
            };
            assert!(!steps.is_empty(), "{technique}");
            for step in steps.iter().step_by(steps.len().div_ceil(4)) {
                check(&position, step);
                check_against(
                    &solution,
                    step,
                    &reasoning(Rules::classic(), ENGLISH, &position, step),
                );
            }
        }
    }
}

/// Where a slide says that one of its marks or one of two ways is true, the solution agrees.
fn check_against(solution: &Grid, step: &Step, slides: &[Slide]) {
    let is_true = |mark: &Candidate| solution[mark.cell] == Some(mark.digit);
    for slide in slides {
        let ways = [Role::Pattern, Role::Other].map(|role| marked(slide, role));
        let says =
            |id| slide.legend.iter().any(|(_, words)| *words == Language::English.format(id, &[]));
        if says("legend-at-least-one") {
            assert!(ways[0].iter().any(is_true), "{slide:?}");
        }
        if says("legend-one-way") && says("legend-other-way") {
            let holds = match step.evidence {
                Evidence::Fish { fins, .. } if !fins.is_empty() => continue,
                // A group in a chain needs only one true candidate.
                Evidence::Chain { .. } => ways.iter().flatten().any(is_true),
                _ => ways.iter().any(|way| way.iter().all(is_true)),
            };
            assert!(holds, "{slide:?}");
        }
    }
}

#[test]
fn every_technique_has_its_own_short_name() {
    for language in Language::ALL {
        let names = BTreeSet::from(Technique::ALL.map(|t| technique_name(language, t)));
        assert_eq!(names.len(), Technique::ALL.len());
        assert!(names.iter().all(|name| name.chars().count() <= 18), "{names:?}");
    }
}

#[test]
fn every_level_has_its_own_name_and_summary() {
    for language in Language::ALL {
        for words in [level_name, level_summary] {
            assert_eq!(BTreeSet::from(Level::ALL.map(|level| words(language, level))).len(), 7);
        }
    }
}

/// `digit` at `row` and `column`, as a player counts them.
fn at(row: usize, column: usize, digit: u8) -> Candidate {
    Candidate::new(Cell::at(row - 1, column - 1), Digit::new(digit).unwrap())
}

fn with_digits(digits: &[Candidate]) -> Position {
    let mut position = Position::new(Rules::classic(), &Grid::EMPTY);
    digits.iter().for_each(|&digit| position.place(Rules::classic(), digit));
    position
}

fn removing(technique: Technique, eliminations: &[Candidate], evidence: Evidence) -> Step {
    Step { technique, placements: Vec::new(), eliminations: eliminations.to_vec(), evidence }
}

fn texts(wording: Wording, position: &Position, step: &Step) -> Vec<String> {
    reasoning(Rules::classic(), wording, position, step)
        .into_iter()
        .map(|slide| slide.text)
        .collect()
}

#[test]
fn a_hidden_single_points_on_the_card_and_names_places_aloud() {
    let position = with_digits(&[at(1, 9, 2), at(2, 5, 2), at(5, 2, 2), at(8, 1, 2)]);
    let step = position.next_step(Rules::classic()).unwrap();
    let look = where_to_look(Rules::classic(), ENGLISH, &position, &step);
    assert_eq!(look.spoken, "Look in the top left box for a digit that fits only one square.");
    assert_eq!(
        (look.drawing.area, look.drawing.focus.len()),
        (Rules::classic().cells_of(House::block(0)), 0)
    );

    let slides = reasoning(Rules::classic(), ENGLISH, &position, &step);
    let blocked = "The four ringed 2s block every empty square of the top left box but one.";
    assert_eq!((slides[0].text.as_str(), slides[0].drawing.beams.len()), (blocked, 4));
    assert!(slides[0].spoken.starts_with("The 2s at row 1 column 9, row 2 column 5, "));
    assert!(slides[1].text.ends_with("So 2 goes in this square."));
    assert!(slides[1].spoken.ends_with("So 2 goes in row 3 column 3."));

    let short = texts(Wording { short_names: true, ..ENGLISH }, &position, &step);
    assert!(short[0].contains(" box 1 ") && short[1].ends_with("So 2 goes in r3c3."));
    let korean = texts(Language::Korean.into(), &position, &step);
    assert_eq!(korean[0], "동그라미 친 2 네 개가 왼쪽 위 박스의 빈칸을 하나만 빼고 모두 막아요.");
}

#[test]
fn one_digit_that_blocks_through_its_box_is_preferred_to_three() {
    let filled = [4, 5, 6, 7, 8].map(|column| at(1, column, column as u8));
    let ones = [at(2, 1, 1), at(5, 2, 1), at(8, 3, 1)];
    let position = with_digits(&[&filled[..], &ones].concat());
    let drawing = reasoning(
        Rules::classic(),
        ENGLISH,
        &position,
        &position.next_step(Rules::classic()).unwrap(),
    )
    .remove(0)
    .drawing;
    assert_eq!(Vec::from(drawing.rings), [ones[0].cell]);
    let beams: Vec<_> = drawing.beams.iter().map(|beam| beam.cells).collect();
    assert_eq!(beams, [Rules::classic().cells_of(House::block(0))]);
}

#[test]
fn the_last_empty_square_takes_one_slide() {
    let position = with_digits(&[1, 2, 3, 4, 6, 7, 8, 9].map(|n| at(3, n, n as u8)));
    assert_eq!(
        texts(ENGLISH, &position, &position.next_step(Rules::classic()).unwrap()),
        ["Only one square of row 3 is empty, and only 5 is missing. So 5 goes in this square."]
    );
}

#[test]
fn an_x_wing_shows_both_ways_that_it_can_fall() {
    let mut position = with_digits(&[]);
    for (row, column) in [1, 8].into_iter().flat_map(|r| [1, 3, 4, 5, 6, 8, 9].map(|c| (r, c))) {
        position.eliminate(at(row, column, 8));
    }
    let step = position.steps(Rules::classic(), Technique::XWing).remove(0);
    assert_eq!(step_title(Language::English, &step), "X-Wing on 8");
    let slides = reasoning(Rules::classic(), ENGLISH, &position, &step);
    let ways = [[at(1, 2, 8), at(8, 7, 8)], [at(1, 7, 8), at(8, 2, 8)]].map(BTreeSet::from);
    assert_eq!([marked(&slides[1], Role::Pattern), marked(&slides[2], Role::Other)], ways);
    let legend: Vec<_> = slides[3].legend.iter().map(|(_, words)| words).collect();
    assert_eq!(legend, ["one way", "the other", "ruled out"]);
    assert_eq!(
        slides[3].spoken,
        "Either way, columns 2 and 7 get their 8s in rows 1 and 8. Remove 8 from column 2 rows \
         2, 3, 4, 5, 6, 7 and 9 and column 7 rows 2, 3, 4, 5, 6, 7 and 9."
    );
}

#[test]
fn a_chain_lights_a_link_at_a_time() {
    let link = |from: Candidate, to: Candidate, reason| StrongLink {
        from: from.into(),
        to: to.into(),
        reason,
    };
    let links = vec![
        link(at(5, 9, 7), at(5, 9, 3), LinkReason::Cell(Cell::at(4, 8))),
        link(at(4, 9, 3), at(4, 1, 3), LinkReason::House(House::row(3))),
        link(at(9, 1, 3), at(9, 1, 7), LinkReason::Cell(Cell::at(8, 0))),
    ];
    let evidence = Evidence::Chain { links, ending: Ending::Either };
    let (position, step) = (with_digits(&[]), removing(Technique::WWing, &[at(9, 9, 7)], evidence));
    assert_eq!(
        texts(Wording { short_names: true, ..ENGLISH }, &position, &step),
        [
            "Suppose there is no 7 in r5c9. The square must be 3, its only other candidate.",
            "Then r4c9 cannot be 3, as column 9 has its 3.",
            "Then the 3 of row 4 must be in r4c1: it has no other place left.",
            "Then r9c1 cannot be 3, as column 1 has its 3. The square must be 7, its only other \
             candidate.",
            "So if the chain’s start is not 7, its end is. Either way, r5c9 or r9c1 is 7.",
            "A square that shares a row, column or box with both cannot be 7. Remove 7 from r9c9.",
        ]
    );
    let lit = reasoning(Rules::classic(), ENGLISH, &position, &step)
        .into_iter()
        .map(|s| s.drawing.links.len());
    assert_eq!(lit.take(4).collect::<Vec<_>>(), [1, 2, 3, 5]);
}

#[test]
fn a_side_trial_is_opened_and_taken_back() {
    let unmet = Constraint::Cell(Cell::at(2, 2));
    let inner = Refutation { supposed: at(3, 4, 6), inferences: Vec::new(), unmet };
    let forced = Inference::Forced(at(3, 4, 2), Constraint::Cell(Cell::at(2, 3)));
    let inferences = vec![Inference::Refuted(inner), forced];
    let evidence = Evidence::Forcing(Refutation { supposed: at(1, 1, 5), inferences, unmet });
    let step = removing(Technique::NestedForcingNet, &[at(1, 1, 5)], evidence);
    let told = Reasoning::new(Rules::classic(), &with_digits(&[]), &step);
    assert_eq!(
        told.spoken(ENGLISH)[1..5],
        [
            "As a side trial, also suppose row 3 column 4 is 6.",
            "Now no digit fits row 3 column 3, which is impossible.",
            "So that side trial fails. Take it back, and carry on without 6 in row 3 column 4.",
            "Then row 3 column 4 must be 2: its other candidates are ruled out.",
        ]
    );
    let supposed =
        (0..told.slide_count()).map(|n| marked(&told.slide(ENGLISH, n), Role::Other).len());
    assert_eq!(supposed.collect::<Vec<_>>(), [1, 2, 2, 1, 1, 1, 0]);
    assert_eq!(told.slide(ENGLISH, usize::MAX), told.slide(ENGLISH, 6));
}
