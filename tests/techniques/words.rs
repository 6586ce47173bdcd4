//! The sentences and drawings of steps.

use std::collections::BTreeSet;

use ahop::engine::{
    Argument, Bond, Candidate, Cell, Digit, Ending, Evidence, House, Inference, Level, Need,
    Position, Step, StrongLink, Technique,
};
use ahop::text::{
    Language, level_name, level_summary, step_reasoning, step_title, step_where, technique_name,
};

/// # Panics
/// Unless the step can be put into words in every language, and drawn on `position`.
pub fn check(position: &Position, step: &Step) {
    for language in Language::ALL {
        assert!(step_title(language, step).contains(&technique_name(language, step.technique)));
        for paragraph in
            step_reasoning(language, step).into_iter().chain([step_where(language, step)])
        {
            let unsettled = paragraph.contains(['{', '(', '\n']) || paragraph.contains("  ");
            assert!(paragraph.ends_with('.') && !unsettled, "{paragraph}");
        }
    }
    let drawing = step.drawing(position);
    let marks: BTreeSet<_> = drawing.pattern.iter().chain(&drawing.contrast).collect();
    assert_eq!(marks.len(), drawing.pattern.len() + drawing.contrast.len(), "{step:?}");
    assert!(!marks.is_empty() && marks.iter().all(|&&mark| position.has(mark)), "{step:?}");
    let mut ends = drawing.links.iter().flat_map(|link| [&link.from, &link.to]);
    assert!(ends.all(|end| marks.contains(end)), "{step:?}");
    if matches!(step.evidence, Evidence::NakedSingle | Evidence::HiddenSingle { .. }) {
        assert_eq!(drawing.area.len(), 9);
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

fn removing(technique: Technique, eliminations: &[Candidate], evidence: Evidence) -> Step {
    Step { technique, placements: Vec::new(), eliminations: eliminations.to_vec(), evidence }
}

#[test]
fn a_single_is_not_given_away_before_its_reasoning() {
    let step = Step {
        technique: Technique::HiddenSingle,
        placements: vec![at(2, 5, 7)],
        eliminations: Vec::new(),
        evidence: Evidence::HiddenSingle { house: House::row(1) },
    };
    for language in Language::ALL {
        let before = step_title(language, &step) + &step_where(language, &step);
        assert!(before.contains('2') && !before.contains(['5', '7']), "{before}");
        assert!(step_reasoning(language, &step)[0].contains('7'));
    }
}

#[test]
fn squares_are_gathered_into_lines() {
    let evidence = Evidence::Fish {
        digit: at(1, 1, 2).digit,
        base: [2, 4, 7].map(House::row).to_vec(),
        cover: [0, 3, 6].map(House::column).to_vec(),
        fins: Default::default(),
    };
    let lost = [at(1, 4, 2), at(2, 4, 2), at(6, 4, 2), at(9, 7, 2)];
    let step = removing(Technique::Swordfish, &lost, evidence);
    let [english, korean] = Language::ALL.map(|language| step_reasoning(language, &step).concat());
    assert_eq!(step_title(Language::English, &step), "Swordfish on 2");
    assert!(english.ends_with("So remove 2 from column 4 rows 1, 2 and 6 and row 9 column 7."));
    assert!(korean.starts_with("3·5·8행에서 2는 1·4·7열에만"), "{korean}");
    assert!(korean.ends_with("4열 1·2·6행과 9행 7열에서 2를 지울 수 있어요."), "{korean}");
}

#[test]
fn a_chain_is_told_a_link_at_a_time() {
    let link = |from: Candidate, to: Candidate, bond| StrongLink {
        from: from.into(),
        to: to.into(),
        bond,
    };
    let links = vec![
        link(at(5, 9, 7), at(5, 9, 3), Bond::Cell(Cell::at(4, 8))),
        link(at(4, 9, 3), at(4, 1, 3), Bond::House(House::row(3))),
        link(at(9, 1, 3), at(9, 1, 7), Bond::Cell(Cell::at(8, 0))),
    ];
    let evidence = Evidence::Chain { links, ending: Ending::Either };
    assert_eq!(
        step_reasoning(Language::English, &removing(Technique::WWing, &[at(9, 9, 7)], evidence)),
        [
            "If row 5 column 9 is not 7, it must be 3.",
            "Then row 4 column 9 is not 3, so the 3 in row 4 must be at row 4 column 1.",
            "Then row 9 column 1 is not 3, so it must be 7.",
            "Either row 5 column 9 is 7, or row 9 column 1 is 7. A candidate that clashes with \
             both cannot be right. So remove 7 from row 9 column 9.",
        ]
    );
}

#[test]
fn a_side_trial_is_opened_and_taken_back() {
    let unmet = Need::Cell(Cell::at(2, 2));
    let inner = Argument { supposed: at(3, 4, 6), inferences: Vec::new(), unmet };
    let forced = Inference::Forced(at(3, 4, 2), Need::Cell(Cell::at(2, 3)));
    let inferences = vec![Inference::Refuted(inner), forced];
    let evidence = Evidence::Forcing(Argument { supposed: at(1, 1, 5), inferences, unmet });
    let step = removing(Technique::NestedForcingNet, &[at(1, 1, 5)], evidence);
    assert_eq!(
        step_reasoning(Language::English, &step)[1..],
        [
            "On the side, try 6 in row 3 column 4.",
            "Now no digit fits row 3 column 3, which is impossible.",
            "Take that side trial back, and carry on without 6 in row 3 column 4.",
            "Then only 2 fits row 3 column 4.",
            "Now no digit fits row 3 column 3, which is impossible. So remove 5 from row 1 column 1.",
        ]
    );
}
