//! What the generator hands out.

use std::collections::HashSet;

use ahop::engine::*;

use crate::{graded_levels, is_symmetric, made, made_symmetric, of_every_level};

#[test]
fn puzzles_are_proper_and_of_their_exact_level() {
    let mut givens = [0; Level::ALL.len()];
    for (level, puzzle) in of_every_level(40) {
        assert_eq!(Puzzle::new(Rules::classic(), *puzzle.givens()), Ok(puzzle.clone()));
        let hardest = needs(&puzzle).hardest().unwrap();
        assert_eq!(Ladder::CLASSIC.level(hardest), level, "{puzzle:?}");
        assert!(!hardest.is_forcing(), "{puzzle:?}");
        givens[level.index()] += puzzle.givens().filled().len();
    }
    assert!(givens.iter().all(|&total| total as f64 / 40.0 <= 26.5), "{givens:?}");
}

#[test]
fn practice_puzzles_need_their_technique_and_nothing_harder() {
    use Technique::*;
    let mut rng = Rng::from_seed(2);
    let ungraded = [Skyscraper, XyzWing, UniqueRectangle1, XyChain];
    for technique in Ladder::CLASSIC.up_to(XyWing).iter().chain(ungraded) {
        for _ in 0..3 {
            let puzzle = made(Target::Technique(technique), &mut rng);
            assert_eq!(Puzzle::new(Rules::classic(), *puzzle.givens()), Ok(puzzle.clone()));
            assert_eq!(needs(&puzzle).hardest(), Some(technique), "{puzzle:?}");
        }
    }
}

#[test]
fn symmetric_puzzles_are_of_their_exact_level() {
    let mut rng = Rng::from_seed(10);
    for level in graded_levels().flat_map(|level| [level; 10]) {
        let puzzle = made_symmetric(Target::Level(level), &mut rng);
        assert_eq!(Puzzle::new(Rules::classic(), *puzzle.givens()), Ok(puzzle.clone()));
        assert!(is_symmetric(&puzzle), "{puzzle:?}");
        let hardest = needs(&puzzle).hardest().unwrap();
        assert!(Ladder::CLASSIC.level(hardest) == level && !hardest.is_forcing(), "{puzzle:?}");
    }
}

#[test]
fn symmetric_puzzles_need_their_technique() {
    use Technique::*;
    let mut rng = Rng::from_seed(11);
    for technique in Ladder::CLASSIC.up_to(XyWing).iter().chain([Skyscraper, UniqueRectangle1]) {
        for target in
            [Target::Technique(technique), Target::Within(Ladder::CLASSIC.up_to(technique))]
        {
            let puzzle = made_symmetric(target, &mut rng);
            assert_eq!(Puzzle::new(Rules::classic(), *puzzle.givens()), Ok(puzzle.clone()));
            assert!(is_symmetric(&puzzle), "{puzzle:?}");
            let hardest = needs(&puzzle).hardest().unwrap();
            let may_be_easier = matches!(target, Target::Within(_));
            assert!(hardest == technique || may_be_easier && hardest < technique, "{puzzle:?}");
        }
    }
}

#[test]
fn an_evil_puzzle_is_of_the_kind_asked_for() {
    let is_open_ended = |technique: Technique| {
        let words = ["chain", "loop", "aic", "als-", "colouring", "remote-pair"];
        words.iter().any(|word| technique.id().contains(word))
    };
    let mut rng = Rng::from_seed(12);
    for (kind, count) in [(EvilKind::Patterns, 60), (EvilKind::Chains, 10)] {
        for make in [made, made_symmetric].repeat(count) {
            let puzzle = make(Target::Evil(kind), &mut rng);
            let needs = needs(&puzzle);
            assert_eq!(grade(&puzzle).level, Level::Evil);
            assert!(!needs.iter().any(Technique::is_forcing), "{puzzle:?}");
            assert_eq!(needs.iter().any(is_open_ended), kind == EvilKind::Chains, "{puzzle:?}");
        }
    }
    let [any, evil] = [Target::Evil(EvilKind::Any), Target::Level(Level::Evil)]
        .map(|target| made(target, &mut Rng::from_seed(13)));
    assert_eq!(any, evil);
}

#[test]
fn a_puzzle_for_a_nested_net_needs_one() {
    let puzzle = made(Target::Technique(Technique::NestedForcingNet), &mut Rng::from_seed(14));
    let mut position = puzzle.start();
    while let Some(step) =
        position.next_step_within(Rules::classic(), Ladder::CLASSIC.up_to(Technique::ForcingNet))
    {
        position.apply(Rules::classic(), &step);
    }
    assert_eq!(
        position.next_step(Rules::classic()).map(|step| step.technique),
        Some(Technique::NestedForcingNet)
    );
}

#[test]
fn a_target_that_cannot_be_made_is_refused_without_a_search() {
    for (technique, symmetry) in [
        (Technique::UniqueRectangle5, Symmetry::None),
        (Technique::NestedForcingNet, Symmetry::HalfTurn),
    ] {
        let (target, mut rng) = (Target::Technique(technique), Rng::from_seed(15));
        assert_eq!(generate_with(target, symmetry, &mut rng, &|| panic!("it searched")), None);
    }
}

/// The techniques of `known` that a step-by-step solve uses; it must finish.
fn used_within(puzzle: &Puzzle, mut known: TechniqueSet) -> TechniqueSet {
    known.insert(Technique::NakedSingle);
    let mut position = puzzle.start();
    let steps = std::iter::from_fn(|| {
        position
            .next_step_within(Rules::classic(), known)
            .inspect(|s| position.apply(Rules::classic(), s))
    });
    let used = steps.map(|step| step.technique).collect();
    assert_eq!(position.grid(), *puzzle.solution(), "{known:?} {puzzle:?}");
    used
}

#[test]
fn any_ticked_techniques_finish_their_puzzle() {
    let mut rng = Rng::from_seed(3);
    for ladder_length in 0..24 {
        let known = Rules::classic()
            .ladder()
            .techniques()
            .iter()
            .take(ladder_length)
            .filter(|_| rng.below(2) == 0)
            .collect();
        let puzzle = made(Target::Within(known), &mut rng);
        assert_eq!(Puzzle::new(Rules::classic(), *puzzle.givens()), Ok(puzzle.clone()));
        used_within(&puzzle, known);
    }
}

#[test]
fn the_hardest_ticked_technique_is_needed_when_it_is_common() {
    use Technique::*;
    let mut rng = Rng::from_seed(4);
    for ticked in [
        &[HiddenSingle][..],
        &[HiddenSingle, NakedPair],
        &[Pointing],
        &[HiddenSingle, Pointing, XyWing],
    ] {
        let known: TechniqueSet = ticked.iter().copied().collect();
        let puzzle = made(Target::Within(known), &mut rng);
        assert_eq!(used_within(&puzzle, known).hardest(), known.hardest());
    }
}

#[test]
fn a_cancelled_search_ends() {
    let rare = Target::Technique(Technique::HiddenQuad);
    let nested = Target::Technique(Technique::NestedForcingNet);
    let [starter, easy] = [Level::Starter, Level::Easy].map(Target::Level);
    for target in
        [rare, nested, starter, easy, Target::Within(Rules::classic().ladder().techniques())]
    {
        assert_eq!(generate(target, &mut Rng::from_seed(5), &|| true), None);
    }
    let asked = std::cell::Cell::new(0);
    let third_time = || asked.replace(asked.get() + 1) == 2;
    assert_eq!(generate(rare, &mut Rng::from_seed(5), &third_time), None);
    assert_eq!(asked.get(), 3);
}

#[test]
fn a_seed_repeats_its_puzzle() {
    let from = |seed| made(Target::Level(Level::Hard), &mut Rng::from_seed(seed));
    assert_eq!(from(6), from(6));
    assert_ne!(from(6), from(7));
}

#[test]
fn no_cell_favours_a_digit_or_being_given() {
    let mut rng = Rng::from_seed(8);
    let puzzles: Vec<_> = (0..1800).map(|_| made(Target::Level(Level::Normal), &mut rng)).collect();
    assert_eq!(puzzles.iter().map(Puzzle::solution).collect::<HashSet<_>>().len(), puzzles.len());
    // Both ranges are five standard deviations either side of the mean.
    for cell in Cell::all() {
        let given = puzzles.iter().filter(|puzzle| puzzle.givens()[cell].is_some()).count();
        assert!((448..=644).contains(&given), "{cell:?} is given {given} times");
        for digit in Digit::all() {
            let held =
                puzzles.iter().filter(|puzzle| puzzle.solution()[cell] == Some(digit)).count();
            assert!((133..=267).contains(&held), "{cell:?} holds {digit} {held} times");
        }
    }
}
