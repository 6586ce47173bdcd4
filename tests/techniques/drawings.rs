//! Checks that what a slide draws is true of the position.

use std::collections::BTreeSet;

use ahop::engine::{Candidate, CellSet, Digit, Evidence, Position, Rules, Step};
use ahop::text::{BeamKind, Drawing, Language, Link, Role, Slide};
use ahop::tr;

/// Words that mean nothing to someone who cannot see the drawing.
const POINTERS: [&str; 7] =
    ["this square", "these ", "shaded", "ringed", "crossed-out", "hollow", "filled"];

/// Given as a message's variable, it stands for any words.
const ANY: &str = "*";

#[test]
fn the_pointers_are_still_the_words_that_the_steps_use() {
    let steps = include_str!("../../src/text/en/steps.ftl");
    let lines = || steps.lines().filter(|line| !line.starts_with('#'));
    let words = |line: &'static str| line.split_once(" = ").map_or(line, |(_, words)| words);
    for pointer in POINTERS {
        assert!(lines().any(|line| words(line).contains(pointer)), "{pointer}");
    }
}

/// Whether the slide has `sentence`. Sentences come from the messages, so they may be reworded.
fn says(slide: &Slide, sentence: &str) -> bool {
    let mut parts = sentence.split(ANY);
    parts.try_fold(&*slide.text, |rest, part| Some(rest.split_once(part)?.1)).is_some()
}

/// # Panics
/// Unless the English `slides` of `step` are drawn truthfully.
pub fn check(rules: &Rules, position: &Position, step: &Step, slides: &[Slide]) {
    let (last, earlier) = slides.split_last().unwrap();
    assert_eq!(marked(last, Role::RuledOut), step.eliminations.iter().copied().collect());
    assert_eq!(marked(last, Role::Answer), step.placements.iter().copied().collect());
    for slide in earlier {
        assert!(marked(slide, Role::RuledOut).is_empty() && marked(slide, Role::Answer).is_empty());
    }
    for slide in slides {
        check_slide(rules, position, slide);
        check_places(position, slide);
        check_hidden_digits(position, slide);
    }
    if matches!(step.evidence, Evidence::NakedSingle | Evidence::HiddenSingle { .. }) {
        check_single(rules, position, step, slides);
    }
}

pub fn marked(slide: &Slide, role: Role) -> BTreeSet<Candidate> {
    slide.drawing.marks.iter().filter(|mark| mark.1 == role).map(|mark| mark.0).collect()
}

/// What holds for any slide.
pub fn check_slide(rules: &Rules, position: &Position, slide: &Slide) {
    let Drawing { area, tinted, focus, rings, candidates, ref marks, ref links, ref beams } =
        slide.drawing;
    assert!(
        !(area | tinted | focus | rings | candidates).is_empty(),
        "nothing is drawn: {slide:?}"
    );
    assert!(candidates.is_subset(position.open()), "{slide:?}");
    // A total is explained with all its squares, the filled ones too.
    assert!(focus.is_subset(position.open()) || !tinted.is_empty(), "{slide:?}");
    assert!(!rings.intersects(position.open()), "{slide:?}");
    let shaded = tr!(Language::English, "shaded", count = area.len());
    assert!(tinted.is_empty() || !says(slide, &shaded), "no shade is drawn: {slide:?}");

    let distinct: BTreeSet<Candidate> = marks.iter().map(|mark| mark.0).collect();
    assert_eq!(distinct.len(), marks.len(), "{slide:?}");
    assert!(distinct.iter().all(|&mark| position.has(mark)), "{slide:?}");
    let roles: BTreeSet<Role> = marks.iter().map(|mark| mark.1).collect();
    assert!(slide.legend.iter().map(|entry| entry.0).eq(roles), "{slide:?}");

    for &Link { from, to, strong } in links {
        assert!(distinct.contains(&from) && distinct.contains(&to), "{slide:?}");
        assert!(
            from != to && (from.cell == to.cell || rules.sees(from.cell, to.cell)),
            "{slide:?}"
        );
        assert!(strong || from.cell == to.cell || from.digit == to.digit, "{slide:?}");
    }
    for &beam in beams {
        let sources = match beam.kind {
            BeamKind::Blocks => rings,
            BeamKind::Removes => distinct.iter().map(|mark| mark.cell).collect(),
        };
        let covered = beam.cells;
        assert!(rules.are_peers(covered), "{slide:?}");
        assert!(covered.len() > 1 && covered.intersects(sources), "{slide:?}");
    }

    for count in 1..=3_usize {
        let these = tr!(Language::English, "these", count = count);
        assert!(!says(slide, &these) || focus.len() == count, "{slide:?}");
    }
    assert!(!POINTERS.iter().any(|word| slide.spoken.contains(word)), "{}", slide.spoken);
}

/// "The only places for 7 in row 2 are these squares" must show all of 7's places in the shaded houses.
fn check_places(position: &Position, slide: &Slide) {
    let Drawing { area, focus, ref marks, .. } = slide.drawing;
    let marked: CellSet = marks.iter().map(|mark| mark.0.cell).collect();
    for digit in (1..=9).filter_map(Digit::new) {
        let tells = |id| {
            says(slide, &tr!(Language::English, id, digit = digit.get(), houses = ANY, here = ANY))
        };
        let places = position.places(digit) & area;
        let in_corners = tells("rectangle-confined");
        if in_corners || tells("fits-only") {
            assert_eq!(marked & area, places, "{slide:?}");
            assert!(in_corners || focus == places, "{slide:?}");
        }
    }
}

/// "1 and 3 fit only these squares" must leave them no other place in the shaded house.
fn check_hidden_digits(position: &Position, slide: &Slide) {
    let Drawing { area, focus, ref marks, .. } = slide.drawing;
    if says(slide, &tr!(Language::English, "hidden-subset", house = ANY, digits = ANY, here = ANY))
    {
        let is_confined = |digit| (position.places(digit) & area).is_subset(focus);
        assert!(marks.iter().all(|(mark, _)| is_confined(mark.digit)), "{slide:?}");
    }
}

/// Every other choice is blocked along a beam, or else was ruled out earlier and is said to be.
fn check_single(rules: &Rules, position: &Position, step: &Step, slides: &[Slide]) {
    let (answer, grid) = (step.placements[0], position.grid());
    let Drawing { area, rings, candidates, ref beams, .. } = slides[slides.len() - 1].drawing;
    if slides.len() == 1 {
        assert_eq!((area.len(), area & position.open()), (rules.size(), CellSet::of(answer.cell)));
        return assert!(candidates.is_empty() && rings.is_empty());
    }

    let mut rivals: Vec<Candidate> = match step.evidence {
        Evidence::HiddenSingle { house } => {
            let empty = rules.cells_of(house) & position.open();
            empty.iter().map(|cell| Candidate::new(cell, answer.digit)).collect()
        }
        _ => rules.digits().iter().map(|digit| Candidate::new(answer.cell, digit)).collect(),
    };
    rivals.retain(|&rival| rival != answer);
    let blocks = |cells: CellSet, rival: &Candidate| {
        (cells & rules.peers(rival.cell)).iter().any(|cell| grid[cell] == Some(rival.digit))
    };
    let (blocked, removed): (Vec<_>, Vec<_>) =
        rivals.into_iter().partition(|rival| blocks(rules.cells(), rival));

    for rival in &blocked {
        let mut through = beams.iter().map(|beam| beam.cells).filter(|c| c.contains(rival.cell));
        assert!(through.any(|cells| blocks(cells & rings, rival)), "{rival:?}: {slides:?}");
    }
    for ring in rings {
        let fewer = rings - CellSet::of(ring);
        assert!(!blocked.iter().all(|rival| blocks(fewer, rival)), "{ring:?} is idle: {slides:?}");
    }
    assert_eq!(candidates, removed.iter().map(|rival| rival.cell).collect());
    let earlier = tr!(Language::English, "removed-earlier", digits = ANY, here = ANY);
    assert_eq!(slides.iter().any(|slide| says(slide, &earlier)), !removed.is_empty());
}
