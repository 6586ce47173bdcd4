//! Rules as values: which layouts make them, what they forbid, and how they are saved.

use ahop::engine::*;
use ahop::game::{Board, PuzzleId};

fn cells(cells: &[(usize, usize)]) -> CellSet {
    cells.iter().map(|&(row, column)| Cell::at(row, column)).collect()
}

fn classic() -> Layout {
    Layout::with_boxes(3, 3)
}

fn four_by_four() -> Rules {
    Rules::new(Layout::with_boxes(2, 2)).unwrap()
}

/// A small grid, in the corner of the frame.
fn grid(rows: &[&str]) -> Grid {
    format!("{:.<81}", rows.iter().map(|row| format!("{row:.<9}")).collect::<String>())
        .parse()
        .unwrap()
}

fn cage(cells: CellSet) -> Cage {
    Cage { cells, total: None }
}

#[test]
fn classic_is_the_same_value_however_its_boxes_are_listed() {
    let mut layout = classic();
    layout.blocks.reverse();
    let rules = Rules::new(layout).unwrap();
    assert!(rules.is_classic() && rules == *Rules::classic());
    assert_eq!(rules.houses().iter().count(), 27);
    assert!(rules.cells().iter().all(|cell| rules.peers(cell).len() == 20));
}

#[test]
fn a_bad_layout_is_refused() {
    let row = |row: usize| Rules::classic().cells_of(House::row(row));
    let mut overlapping = classic();
    overlapping.blocks[0] = row(0);
    let pairs = (1..7).map(|column| cage(cells(&[(0, 0), (8, column)]))).collect();
    for (layout, error) in [
        (Layout::default(), LayoutError::Size),
        (
            Layout { blocks: [classic().blocks, vec![row(0)]].concat(), ..classic() },
            LayoutError::Size,
        ),
        (overlapping, LayoutError::Blocks),
        (Layout { extra_houses: vec![cells(&[(0, 0)])], ..classic() }, LayoutError::House),
        (Layout { cages: vec![cage(row(0) | row(1))], ..classic() }, LayoutError::Cage),
        (
            Layout { cages: vec![cage(cells(&[(4, 4)]))], ..Layout::with_boxes(2, 2) },
            LayoutError::Cage,
        ),
        (Layout { cages: pairs, ..classic() }, LayoutError::Cage),
    ] {
        assert_eq!(Rules::new(layout), Err(error));
    }
}

#[test]
fn a_diagonal_or_a_cage_makes_a_clash_that_classic_does_not() {
    let corners = cells(&[(0, 0), (8, 8)]);
    let givens = Grid::from_fn(|cell| Digit::new(7).filter(|_| corners.contains(cell)));
    let with = |layout| Rules::new(layout).unwrap();
    let falling = with(Layout { diagonals: [true, false], ..classic() });
    let rising = with(Layout { diagonals: [false, true], ..classic() });
    let caged = with(Layout { cages: vec![cage(corners)], ..classic() });
    assert_eq!(Rules::classic().clashes(&givens), CellSet::EMPTY);
    assert_eq!(rising.clashes(&givens), CellSet::EMPTY);
    assert_eq!([falling.clashes(&givens), caged.clashes(&givens)], [corners; 2]);

    let (house, digit) = (House::new(HouseKind::Diagonal, 0), Digit::new(7).unwrap());
    assert_eq!(Puzzle::new(&falling, givens), Err(PuzzleError::Clash { house, digit }));
    assert_eq!(Puzzle::new(&caged, givens), Err(PuzzleError::NoSolution));
}

#[test]
fn a_small_grid_has_no_place_for_a_large_digit_or_a_far_cell() {
    for stray in [grid(&["5"]), grid(&["....1"])] {
        assert_eq!(four_by_four().clashes(&stray), stray.filled());
        assert_eq!(solutions(&four_by_four(), &stray), Solutions::None);
    }
}

#[test]
fn a_board_follows_its_rules() {
    let (rules, full) = (four_by_four(), grid(&["1234", "3412", "2143", "4321"]));
    let diagonal = Rules::new(Layout { diagonals: [true; 2], ..rules.layout().clone() }).unwrap();
    assert!(Board::new(&rules, &full).is_complete());
    assert!(!Board::new(&diagonal, &full).is_complete());

    let auto = |rules| Board::new(rules, &grid(&["1"])).auto_candidates(Cell::at(3, 3));
    assert_eq!([auto(&rules).len(), auto(&diagonal).len()], [4, 3]);
}

#[test]
fn a_puzzle_is_known_by_its_rules_as_well_as_its_givens() {
    let plain = daily(0);
    let rules =
        Rules::new(Layout { cages: vec![cage(cells(&[(0, 0), (0, 1)]))], ..classic() }).unwrap();
    let caged = Puzzle::new(&rules, *plain.givens()).unwrap();
    assert_ne!(caged, plain);
    assert_ne!(PuzzleId::from(&caged), PuzzleId::from(&plain));

    let saved = serde_json::to_string(&caged).unwrap();
    assert_eq!(serde_json::from_str::<Puzzle>(&saved).unwrap(), caged);
    // A rule from a later version must not be dropped.
    assert!(serde_json::from_str::<Puzzle>(&saved.replace("cages", "arrows")).is_err());
}

#[test]
fn the_classic_ladder_has_every_technique_and_only_it_has_uniqueness() {
    assert_eq!(Rules::classic().ladder(), &Ladder::CLASSIC);
    let missing = Ladder::CLASSIC.techniques() - four_by_four().ladder().techniques();
    let uniqueness =
        TechniqueSet::up_to(Technique::BugPlusOne) - TechniqueSet::up_to(Technique::WWing);
    assert_eq!(missing, uniqueness);
}
