//! Every finder, under rules that are not classic.

use ahop::engine::*;

use crate::generated::played_on;
use crate::{corpus, proof, sat, words};

fn classic() -> Layout {
    Layout::with_boxes(3, 3)
}

/// The cells of each label, in a picture of the grid. A dot is in no shape.
fn shapes(picture: &str) -> Vec<CellSet> {
    let label = |cell: Cell| picture.split_whitespace().nth(cell.row())?.chars().nth(cell.column());
    let shape = |wanted| Cell::all().filter(|&cell| label(cell) == Some(wanted)).collect();
    ('a'..='z').map(shape).filter(|shape: &CellSet| !shape.is_empty()).collect()
}

pub fn jigsaw() -> Layout {
    let regions = "aaaabbccc aaabbbccc aabbbbccc dddeeefff ddeeeefff ddddeefff \
                   ggghhhhii ggghhhiii ggghhiiii";
    Layout { blocks: shapes(regions), ..Layout::default() }
}

fn caged() -> Layout {
    let cages =
        "..aa..... ...a.bb.. ..cc.b... ..c..bdd. .ee...d.. ..ee.ff.. ...e..f.. ..gg..... ...gg....";
    let cages = shapes(cages).into_iter().map(|cells| Cage { cells, total: None }).collect();
    Layout { cages, ..classic() }
}

/// A puzzle with no given to spare, dug with no regard to technique.
pub fn minimal_puzzle(rules: &Rules, rng: &mut Rng) -> Puzzle {
    let mut cells = Vec::from(rules.cells());
    let mut grid = Grid::EMPTY;
    for &cell in &cells {
        let mut digits = Vec::from_iter(Position::new(rules, &grid).candidates(cell));
        rng.shuffle(&mut digits);
        let is_filled = digits.into_iter().any(|digit| {
            grid[cell] = Some(digit);
            solutions(rules, &grid) != Solutions::None
        });
        assert!(is_filled, "{rules:?} {grid}");
    }
    rng.shuffle(&mut cells);
    cells.into_iter().fold(Puzzle::new(rules, grid).unwrap(), |puzzle, erased| {
        let fewer = Grid::from_fn(|cell| puzzle.givens()[cell].filter(|_| cell != erased));
        Puzzle::new(rules, fewer).unwrap_or(puzzle)
    })
}

/// Checks each step of the explanation, that they finish the puzzle, and that its grade agrees.
/// Gives the position before the hardest step.
pub fn check_explanation(puzzle: &Puzzle) -> Position {
    let (rules, mut position) = (puzzle.rules(), puzzle.start());
    let (mut hardest, mut told) = ((Technique::NakedSingle, position), TechniqueSet::EMPTY);
    for step in explain(puzzle) {
        proof::check(puzzle, &position, &step);
        // Words are slow to check in every language, and a Killer has hundreds of steps.
        if !told.contains(step.technique) || position.open().len() % 8 == 0 {
            words::check_under(rules, &position, &step);
        }
        told.insert(step.technique);
        if step.technique > hardest.0 {
            hardest = (step.technique, position);
        }
        position.apply(rules, &step);
    }
    assert_eq!(position.grid(), *puzzle.solution());
    sat::assert_only_solution(rules.layout(), puzzle.givens(), puzzle.solution());
    let graded = Some(hardest.0).filter(|&it| rules.ladder().graded().contains(it));
    assert_eq!(grade(puzzle), Grade { level: rules.ladder().level(hardest.0), hardest: graded });
    hardest.1
}

/// Checks `count` puzzles, and every instance of every technique at their hardest points. Gives
/// how many techniques had an instance.
fn check(layout: Layout, count: usize) -> usize {
    let (rules, mut rng) = (Rules::new(layout).unwrap(), Rng::from_seed(1));
    let mut seen = TechniqueSet::EMPTY;
    for _ in 0..count {
        check_puzzle(&minimal_puzzle(&rules, &mut rng), &mut seen, &mut rng);
    }
    assert_eq!(seen - rules.ladder().techniques(), TechniqueSet::EMPTY);
    seen.count()
}

/// Checks one of those puzzles, and notes the techniques that have an instance.
pub fn check_puzzle(puzzle: &Puzzle, seen: &mut TechniqueSet, rng: &mut Rng) {
    let (rules, position) = (puzzle.rules(), played_on(check_explanation(puzzle), puzzle, rng));
    let techniques = TechniqueSet::up_to(Technique::ForcingNet).iter();
    for step in techniques.flat_map(|technique| position.steps(rules, technique)) {
        proof::check(puzzle, &position, &step);
        if !seen.contains(step.technique) {
            words::check_under(rules, &position, &step);
        }
        seen.insert(step.technique);
    }
}

#[test]
fn diagonal_puzzles_are_explained_soundly() {
    assert!(check(Layout { diagonals: [true; 2], ..classic() }, 8) >= 30);
}

#[test]
fn windoku_puzzles_are_explained_soundly() {
    assert!(check(Layout::windoku(), 8) >= 30);
}

#[test]
fn jigsaws_are_explained_soundly() {
    assert!(check(jigsaw(), 8) >= 30);
}

#[test]
fn puzzles_with_groups_are_explained_soundly() {
    assert!(check(caged(), 8) >= 30);
}

#[test]
fn small_puzzles_are_explained_soundly() {
    assert!(check(Layout::with_boxes(2, 3), 30) >= 25);
    assert!(check(Layout::with_boxes(2, 2), 10) >= 5);
}

#[test]
#[ignore = "needs AHOP_CORPUS"]
fn published_jigsaws_are_solved_and_explained() {
    let jigsaws = corpus::read("jigsaws.jsonl");
    assert!(jigsaws.lines().count() > 60);
    for line in jigsaws.lines() {
        let json: serde_json::Value = serde_json::from_str(line).unwrap();
        let square = |cell: Cell| &json["grid"][cell.row()][cell.column()];
        let region = |number| Cell::all().filter(|&it| square(it)["region"] == number).collect();
        let size = json["size"].as_u64().unwrap();
        let layout = Layout { blocks: (0..size).map(region).collect(), ..Layout::default() };
        let digit = |value: &serde_json::Value| Digit::new(value.as_u64()? as u8);
        let givens = Grid::from_fn(|cell| digit(&square(cell)["value"]));
        let puzzle = Puzzle::new(&Rules::new(layout).unwrap(), givens).unwrap();
        let published = json["solution"].as_array().unwrap().iter().filter_map(digit);
        assert!(puzzle.solution().digits().map(|(_, digit)| digit).eq(published), "{givens}");
        check_explanation(&puzzle);
    }
}

#[test]
#[ignore = "needs AHOP_CORPUS"]
fn regions_that_have_no_filling_are_refuted() {
    let layouts = corpus::read("jigsaws-impossible.txt");
    assert_eq!(layouts.lines().count(), 20);
    for labels in layouts.lines().map(str::as_bytes) {
        let region = |label| Cell::all().filter(|cell| labels[cell.index()] == label).collect();
        let layout = Layout { blocks: (b'A'..=b'I').map(region).collect(), ..Layout::default() };
        assert_eq!(solutions(&Rules::new(layout).unwrap(), &Grid::EMPTY), Solutions::None);
    }
}

#[test]
fn regions_whose_leftovers_see_each_other_have_no_filling() {
    // The top row's last digit would have to be at the end of the second row too.
    let regions = "aaaaaaaab cccccddba cccceddbb ffeeeddbb ffeeeddbb ffgeedhhb \
                   ffgggghhh fgggghhhh iiiiiiiii";
    let rules = Rules::new(Layout { blocks: shapes(regions), ..Layout::default() }).unwrap();
    assert_eq!(solutions(&rules, &Grid::EMPTY), Solutions::None);
}
