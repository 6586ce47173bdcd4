//! Agreement with puzzles rated and counted elsewhere.

use std::path::Path;

use ahop::engine::{Grid, Puzzle, Rules, Solutions, check_and_grade, grade, solutions};

use crate::paths::{assert_counted_alike, assert_explained_alike};

fn read(name: &str) -> String {
    let folder = std::env::var_os("AHOP_CORPUS").expect("AHOP_CORPUS names the corpus folder");
    std::fs::read_to_string(Path::new(&folder).join(name)).unwrap()
}

#[test]
#[ignore = "needs AHOP_CORPUS"]
fn every_rated_puzzle_gets_its_level_and_hardest_technique() {
    let rated = read("rated.txt");
    assert!(rated.lines().count() > 5000);
    for line in rated.lines() {
        let [givens, _, level, hardest] = line.split(' ').collect::<Vec<_>>()[..] else {
            panic!("unreadable: {line}");
        };
        let givens: Grid = givens.parse().unwrap();
        let grade = grade(&Puzzle::new(Rules::classic(), givens).unwrap());
        assert_eq!(grade.level.id(), level, "{line}");
        assert_eq!(grade.hardest.map_or("beyond", |technique| technique.id()), hardest, "{line}");
        assert_eq!(check_and_grade(Rules::classic(), &givens), Ok(grade), "{line}");
    }
}

#[test]
#[ignore = "needs AHOP_CORPUS"]
fn every_counted_grid_has_none_one_or_many_solutions() {
    let counted = read("solution-counts.txt");
    assert!(counted.lines().count() > 40);
    for line in counted.lines() {
        let fields: Vec<_> = line.split(':').collect();
        let givens: Grid = fields[0].parse().unwrap();
        let expected = match fields[1] {
            "0" => Solutions::None,
            "1" => Solutions::One(fields[2].parse().unwrap()),
            _ => Solutions::Many,
        };
        assert_eq!(solutions(Rules::classic(), &givens), expected, "{line}");
        assert_eq!(
            check_and_grade(Rules::classic(), &givens).err(),
            Puzzle::new(Rules::classic(), givens).err(),
            "{line}"
        );
    }
}

#[test]
#[ignore = "needs AHOP_CORPUS"]
fn the_general_path_agrees_with_the_vector_path() {
    let general = Rules::classic().on_general_path();
    let grids = |name| -> Vec<Grid> {
        read(name).lines().map(|line| line[..81].parse().unwrap()).collect()
    };
    let [rated, hardest, counted] = ["rated.txt", "hardest.txt", "solution-counts.txt"].map(grids);
    for givens in rated.iter().chain(&hardest).chain(&counted) {
        assert_counted_alike(&general, givens);
    }
    for givens in rated.iter().step_by(20).chain(hardest.iter().step_by(200)) {
        assert_explained_alike(&general, givens);
    }
}
