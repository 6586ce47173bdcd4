//! Making Killers.
//!
//! A random grid is cut into cages of the sizes that suit the level, and cut afresh where the solver
//! gets stuck. Once that makes a puzzle that is too easy, the search wanders among such puzzles: it
//! joins or recuts a few cages at a time, and takes back any change that leaves the solver stuck.

mod cutting;

use std::ops::RangeInclusive;

use cutting::Cutting;

use crate::engine::solver::Solver;
use crate::engine::{
    Candidate, Cell, CellSet, Grid, Ladder, Level, Position, Puzzle, Rng, Rules, Solutions,
    Technique, TechniqueSet,
};

/// How often the cages of one grid are changed before a new grid is tried.
const MOST_CHANGES: usize = 300;

/// What the Killers of one level look like.
struct Style {
    /// The sizes that cages are cut to, each as often as it is wanted.
    sizes: &'static [usize],
    largest: usize,
    cages: RangeInclusive<usize>,
    most_one_cell_cages: usize,
    most_givens: usize,
}

impl Style {
    fn of(level: Level) -> Self {
        let (sizes, largest, cages, most_one_cell_cages, most_givens): (&[_], _, _, _, _) =
            match level {
                Level::Starter | Level::Easy => (&[2, 2, 2, 2, 2, 2, 3], 4, 35..=41, 3, 5),
                Level::Normal => (&[2, 2, 2, 2, 3], 4, 33..=39, 1, 0),
                Level::Medium => (&[2, 2, 2, 2, 3, 3], 5, 31..=36, 0, 0),
                Level::Hard => (&[2, 2, 2, 2, 3, 3, 4], 6, 29..=34, 0, 0),
                Level::Expert => (&[2, 2, 2, 3, 3, 4], 7, 27..=32, 0, 0),
                Level::Evil => (&[2, 2, 2, 3, 3, 4, 5], 7, 24..=30, 0, 0),
            };
        Self { sizes, largest, cages, most_one_cell_cages, most_givens }
    }
}

/// What is wrong with a cutting.
enum Fault {
    TooManyCages,
    TooEasy,
    /// The cages of one of these cells should be cut afresh.
    Stuck(CellSet),
}

/// A Killer of exactly `level`, or `None` once `cancelled` says so.
pub fn make(level: Level, rng: &mut Rng, cancelled: &dyn Fn() -> bool) -> Option<Puzzle> {
    let style = Style::of(level);
    loop {
        let solution = Position::random_filling(Rules::classic(), rng)?.grid();
        let mut cutting = Cutting::new(&solution, style.largest, rng);
        let mut too_easy: Option<Cutting> = None;
        for _ in 0..MOST_CHANGES {
            if cancelled() {
                return None;
            }
            cutting.fill(style.sizes, rng);
            let judged = check_looks(&cutting, &style)
                .and_then(|()| check_level(&cutting.rules(), &solution, level, &style, rng));
            match (judged, &too_easy) {
                (Ok(puzzle), _) => return Some(puzzle),
                (Err(Fault::TooManyCages), _) => cutting.join_any(rng),
                (Err(Fault::Stuck(cells)), None) => cutting.clear_around(any_of(cells, rng)),
                (Err(Fault::Stuck(_)), Some(last)) => cutting = changed(last, &style, rng),
                (Err(Fault::TooEasy), _) => {
                    cutting = changed(too_easy.insert(cutting), &style, rng)
                }
            }
        }
    }
}

/// `cutting` with two cages joined, or with a gap to fill.
fn changed<'a>(cutting: &Cutting<'a>, style: &Style, rng: &mut Rng) -> Cutting<'a> {
    let mut changed = cutting.clone();
    // A join takes a cage from each side of the mirror.
    if changed.cages().len() >= style.cages.start() + 2 && rng.below(2) == 0 {
        changed.join_any(rng);
    } else {
        changed.clear_around(any_of(Rules::classic().cells(), rng));
    }
    changed
}

fn check_looks(cutting: &Cutting, style: &Style) -> Result<(), Fault> {
    let cages = cutting.cages();
    let cells_in = |wanted: fn(usize) -> bool| -> CellSet {
        cages.iter().filter(|cage| wanted(cage.len())).copied().flatten().collect()
    };
    let alone = cells_in(|size| size == 1);
    match () {
        () if alone.len() > style.most_one_cell_cages => Err(Fault::Stuck(alone)),
        () if cages.len() < *style.cages.start() => Err(Fault::Stuck(cells_in(|size| size > 2))),
        () if cages.len() > *style.cages.end() => Err(Fault::TooManyCages),
        () => Ok(()),
    }
}

/// The puzzle, if the techniques up to `level` finish it and the easier ones do not. They are all
/// sound whether or not it has one solution, so finishing it proves that it has.
fn check_level(
    rules: &Rules,
    solution: &Grid,
    level: Level,
    style: &Style,
    rng: &mut Rng,
) -> Result<Puzzle, Fault> {
    let solver = |wanted: &dyn Fn(Level) -> bool| {
        let all = Ladder::KILLER.techniques().before(Technique::ForcingChain).iter();
        let known: TechniqueSet = all.filter(|&it| wanted(Ladder::KILLER.level(it))).collect();
        Solver::new(&Ladder::KILLER, known)
    };
    let (mut position, mut given) = (Position::new(rules, &Grid::EMPTY), CellSet::EMPTY);
    // The harder techniques are slow to find nothing, and the search is quicker.
    if level > Level::Hard && position.solutions(rules) != Solutions::One(*solution) {
        return Err(Fault::Stuck(position.open()));
    }
    if level > Level::Easy && solver(&|it| it < level).reaches(rules, &mut position, rules.cells())
    {
        return Err(Fault::TooEasy);
    }
    let solver = solver(&|it| it <= level);
    while !solver.reaches(rules, &mut position, rules.cells()) {
        if given.len() == style.most_givens {
            return Err(Fault::Stuck(position.open()));
        }
        let cell = any_of(position.open(), rng);
        position.place(rules, Candidate::new(cell, solution[cell].expect("a solution is full")));
        given.insert(cell);
    }
    Ok(Puzzle::proven(rules, *solution, given))
}

fn any_of(cells: CellSet, rng: &mut Rng) -> Cell {
    cells.iter().nth(rng.below(cells.len())).expect("there are cells to choose from")
}
