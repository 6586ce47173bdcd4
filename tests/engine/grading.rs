//! Steps, grades and shuffles.

use ahop::engine::*;

use crate::of_every_level;

/// The techniques that stay quick when every instance is listed at every step.
fn simple_techniques() -> impl Iterator<Item = Technique> {
    use Technique::*;
    let fish = Ladder::CLASSIC
        .up_to(SashimiJellyfish)
        .iter()
        .filter(|&t| t >= NakedQuad && t != SimpleColouring);
    Ladder::CLASSIC.up_to(HiddenTriple).iter().chain([XyzWing]).chain(fish)
}

#[test]
fn no_step_removes_a_true_digit_or_places_a_false_one() {
    let mut met = TechniqueSet::EMPTY;
    for (_, puzzle) in of_every_level(4) {
        let is_true =
            |candidate: &Candidate| puzzle.solution()[candidate.cell] == Some(candidate.digit);
        let mut position = puzzle.start();
        for taken in explain(&puzzle) {
            for step in simple_techniques()
                .flat_map(|t| position.steps(Rules::classic(), t))
                .chain([taken.clone()])
            {
                assert!(step.placements.iter().all(is_true), "{step:?} in {position:?}");
                assert!(!step.eliminations.iter().any(is_true), "{step:?} in {position:?}");
                let changed = [step.placements, step.eliminations].concat();
                assert!(!changed.is_empty() && changed.iter().all(|&open| position.has(open)));
                met.insert(step.technique);
            }
            position.apply(Rules::classic(), &taken);
        }
        assert_eq!(position.grid(), *puzzle.solution());
    }
    assert_eq!(simple_techniques().find(|&technique| !met.contains(technique)), None);
}

#[test]
fn the_grade_is_that_of_a_solve_taken_step_by_step() {
    for (_, puzzle) in of_every_level(30) {
        let hardest = needs(&puzzle).hardest().unwrap();
        let graded = (hardest <= Technique::XyWing).then_some(hardest);
        assert_eq!(
            grade(&puzzle),
            Grade { level: Ladder::CLASSIC.level(hardest), hardest: graded }
        );
    }
}

#[test]
fn a_hidden_single_is_shown_in_a_box_where_there_is_one() {
    let in_a_box = |step: &Step| matches!(step.evidence, Evidence::HiddenSingle { house } if house.kind() == HouseKind::Block);
    let hidden_only = TechniqueSet::from_iter([Technique::HiddenSingle]);
    for (_, puzzle) in of_every_level(5) {
        let position = puzzle.start();
        let boxed = |digit| {
            (0..9).any(|n| {
                (position.places(digit) & Rules::classic().cells_of(House::block(n))).len() == 1
            })
        };
        let shown = position.next_step_within(Rules::classic(), hidden_only);
        assert_eq!(shown.as_ref().is_some_and(in_a_box), Digit::all().any(boxed));
    }
}

#[test]
fn shuffling_keeps_the_grade_and_the_solution() {
    let mut rng = Rng::from_seed(1);
    for (_, puzzle) in of_every_level(20) {
        let shuffled = Shuffle::random(&mut rng).puzzle(&puzzle);
        assert_ne!(shuffled, puzzle);
        assert_eq!(Puzzle::new(Rules::classic(), *shuffled.givens()), Ok(shuffled.clone()));
        assert_eq!(grade(&shuffled), grade(&puzzle));
    }
}

#[test]
fn a_shuffled_position_offers_the_same_deductions() {
    let mut rng = Rng::from_seed(2);
    for (_, puzzle) in of_every_level(5) {
        let mut position = puzzle.start();
        explain(&puzzle).take(20).for_each(|step| position.apply(Rules::classic(), &step));
        let shuffle = Shuffle::random(&mut rng);
        for technique in simple_techniques() {
            let after_all = |mut position: Position| {
                position
                    .steps(Rules::classic(), technique)
                    .iter()
                    .for_each(|step| position.apply(Rules::classic(), step));
                position
            };
            let expected = shuffle.position(&after_all(position));
            assert_eq!(after_all(shuffle.position(&position)), expected, "{technique}");
        }
    }
}
