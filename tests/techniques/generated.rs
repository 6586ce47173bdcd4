//! Every finder, on positions from puzzles made here.

use ahop::engine::{
    Candidate, Cell, Digit, Evidence, Grid, Ladder, Level, Position, Puzzle, Rng, Rules, Target,
    Technique, TechniqueSet, explain, generate,
};

use crate::{proof, rated, words};

/// A puzzle dug with no regard to technique, so that some need forcing.
fn minimal_puzzle(rng: &mut Rng) -> Puzzle {
    let filled = generate(Target::Level(Level::Easy), rng, &|| false).unwrap();
    let mut cells: Vec<Cell> = Cell::all().collect();
    rng.shuffle(&mut cells);
    cells.into_iter().fold(
        Puzzle::new(Rules::classic(), *filled.solution()).unwrap(),
        |puzzle, erased| {
            let fewer = Grid::from_fn(|cell| puzzle.givens()[cell].filter(|_| cell != erased));
            Puzzle::new(Rules::classic(), fewer).unwrap_or(puzzle)
        },
    )
}

/// The positions of a solve in which the ten techniques of the levels are stuck.
fn hard_positions(puzzle: &Puzzle) -> Vec<Position> {
    let mut position = puzzle.start();
    let mut positions = Vec::new();
    for step in explain(puzzle) {
        positions.extend((step.technique > Technique::XyWing).then_some(position));
        position.apply(Rules::classic(), &step);
    }
    positions
}

/// The position after a player has jumped ahead: some true digits placed, some false ones struck.
pub fn played_on(mut position: Position, puzzle: &Puzzle, rng: &mut Rng) -> Position {
    let (placing, striking) = (rng.below(20), rng.below(50));
    for (cell, answer) in puzzle.solution().digits() {
        for digit in position.candidates(cell) {
            if digit == answer && rng.below(100) < placing {
                position.place(puzzle.rules(), Candidate::new(cell, digit));
            } else if digit != answer && rng.below(100) < striking {
                position.eliminate(Candidate::new(cell, digit));
            }
        }
    }
    position
}

/// Checks every instance of each technique, and notes the techniques that have one.
fn check_all(
    puzzle: &Puzzle,
    position: &Position,
    techniques: TechniqueSet,
    seen: &mut TechniqueSet,
) {
    for technique in techniques.iter() {
        let steps = position.steps(Rules::classic(), technique);
        steps.iter().for_each(|step| proof::check(puzzle, position, step));
        if let Some(first) = steps.first() {
            words::check(position, first);
            seen.insert(technique);
        }
    }
}

#[test]
fn any_puzzle_is_explained_to_the_end() {
    let mut rng = Rng::from_seed(1);
    let solves = (0..150).map(|_| rated::solve(&minimal_puzzle(&mut rng)));
    let hardest = solves.filter_map(TechniqueSet::hardest).max();
    assert!(hardest >= Some(Technique::Aic), "the sample is too easy: {hardest:?}");
}

#[test]
fn every_instance_of_every_pattern_is_sound_whatever_the_player_has_done() {
    let patterns = Ladder::CLASSIC.up_to(Technique::SashimiJellyfish);
    let (mut rng, mut seen) = (Rng::from_seed(2), TechniqueSet::EMPTY);
    for _ in 0..120 {
        let puzzle = minimal_puzzle(&mut rng);
        for position in hard_positions(&puzzle).into_iter().chain([puzzle.start()]) {
            check_all(&puzzle, &position, patterns, &mut seen);
            check_all(&puzzle, &played_on(position, &puzzle, &mut rng), patterns, &mut seen);
        }
    }
    assert_eq!(Vec::from(seen), Vec::from(patterns));
}

#[test]
fn every_chain_and_argument_is_sound_whatever_the_player_has_done() {
    let chains: TechniqueSet = Technique::classic().filter(|&t| t >= Technique::XChain).collect();
    let (mut rng, mut seen) = (Rng::from_seed(3), TechniqueSet::EMPTY);
    for _ in 0..60 {
        let puzzle = minimal_puzzle(&mut rng);
        if let Some(&position) = hard_positions(&puzzle).first() {
            check_all(&puzzle, &position, chains, &mut seen);
            check_all(&puzzle, &played_on(position, &puzzle, &mut rng), chains, &mut seen);
        }
    }
    assert_eq!(Vec::from(seen), Vec::from(chains));
}

/// Whether singles lead from `supposed` to a cell with no digit, or a digit with no place.
fn singles_refute(mut position: Position, supposed: Candidate) -> bool {
    position.place(Rules::classic(), supposed);
    while let Some(step) =
        position.next_step_within(Rules::classic(), Ladder::CLASSIC.up_to(Technique::HiddenSingle))
    {
        position.apply(Rules::classic(), &step);
    }
    let lacks_a_place = |digit| {
        let cells = position.places(digit) | position.placed(digit);
        Rules::classic()
            .houses()
            .iter()
            .any(|house| !cells.intersects(Rules::classic().cells_of(house)))
    };
    position.open().iter().any(|cell| position.candidates(cell).is_empty())
        || Digit::all().any(lacks_a_place)
}

#[test]
fn forcing_nets_rule_out_exactly_the_candidates_that_singles_refute() {
    let (mut rng, mut most_candidates) = (Rng::from_seed(5), 0);
    for position in (0..40).flat_map(|_| hard_positions(&minimal_puzzle(&mut rng))) {
        let in_cell = |cell| position.candidates(cell).iter().map(move |d| Candidate::new(cell, d));
        let mut expected: Vec<Candidate> = position.open().iter().flat_map(in_cell).collect();
        most_candidates = most_candidates.max(expected.len());
        expected.retain(|&candidate| singles_refute(position, candidate));
        let steps = position.steps(Rules::classic(), Technique::ForcingNet).into_iter();
        let mut found: Vec<Candidate> = steps.flat_map(|step| step.eliminations).collect();
        found.sort();
        assert_eq!(found, expected, "{position:?}");
    }
    assert!(most_candidates > 128, "the suppositions always fitted in one word");
}

#[test]
fn shorter_chains_and_arguments_come_first() {
    let mut rng = Rng::from_seed(4);
    let position = (0..).find_map(|_| hard_positions(&minimal_puzzle(&mut rng)).first().copied());
    for technique in [Technique::Aic, Technique::AlsChain, Technique::ForcingNet] {
        let steps = position.unwrap().steps(Rules::classic(), technique);
        let lengths = steps.iter().map(|step| match &step.evidence {
            Evidence::Chain { links, .. } => links.len(),
            Evidence::Forcing(argument) => argument.size(),
            other => panic!("{other:?}"),
        });
        assert!(
            lengths.clone().is_sorted() && lengths.clone().min() < lengths.max(),
            "{technique}"
        );
    }
}

#[test]
fn the_solver_stops_on_a_grid_that_cannot_be_reasoned_out() {
    assert_eq!(Position::new(Rules::classic(), &Grid::EMPTY).next_step(Rules::classic()), None);
}
