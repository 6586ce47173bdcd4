//! Typing in a puzzle of another kind, with its cages or regions.

use crate::app::*;
use ahop::engine::{Cage, Cell, CellSet, Digit, Kind, LayoutError, Puzzle};
use ahop::saves::Sketch;

use crate::kinds_in_and_out::made;
use crate::world::World;

fn editor(world: &World) -> &Editor {
    let Some(Screen::Editor(editor)) = world.model.screen() else { panic!("no editor is open") };
    editor
}

fn sketch(world: &World) -> &Sketch {
    &editor(world).sketching.sketch
}

fn sketching(kind: Kind) -> World {
    let mut world = World::new();
    world.send(LibraryEvent::Type);
    world.send(EditorEvent::Shape(ShapeEvent::ChooseKind(kind)));
    world
}

fn cells(indices: &[usize]) -> Vec<Cell> {
    indices.iter().map(|&index| Cell::from_index(index)).collect()
}

fn cage(indices: &[usize], total: Option<u8>) -> Cage {
    Cage { cells: cells(indices).into(), total }
}

impl World {
    fn type_total(&mut self, total: impl ToString) {
        for figure in total.to_string().chars() {
            match Digit::from_char(figure) {
                Some(digit) => self.post(Input::Pad(digit)),
                None => self.post(EditorEvent::Shape(ShapeEvent::Zero)),
            }
        }
    }

    fn draw_shapes(&mut self, puzzle: &Puzzle) {
        let layout = puzzle.rules().layout();
        for cage in &layout.cages {
            self.drag(&Vec::from(cage.cells));
            self.type_total(cage.total.unwrap());
        }
        if layout.has_regions() {
            layout.blocks[..8].iter().for_each(|&region| self.drag(&Vec::from(region)));
        }
    }

    fn type_givens(&mut self, puzzle: &Puzzle) {
        if editor(self).sketching.is_on {
            self.post(EditorEvent::Shape(ShapeEvent::Switch));
        }
        for cell in puzzle.rules().cells() {
            self.post(puzzle.givens()[cell].map_or(Input::Erase, Input::Type));
        }
        self.settle();
    }
}

#[test]
fn every_kind_can_be_typed_in_across_a_restart_and_played() {
    for puzzle in Kind::ALL.map(|kind| made(kind, 2)) {
        let mut world = sketching(Kind::of(puzzle.rules()));
        world.draw_shapes(&puzzle);
        world.type_givens(&puzzle);
        let mut world = world.relaunch();
        world.send(LibraryEvent::Type);
        world.send(EditorEvent::Start(Opening::Play));
        assert_eq!(world.game().puzzle, puzzle);
        assert!(world.saves().typed_puzzle.latest().is_empty());
    }
}

#[test]
fn totals_that_do_not_come_to_405_are_told_and_cannot_be_played() {
    let (mut world, puzzle) = (sketching(Kind::Killer), made(Kind::Killer, 2));
    world.draw_shapes(&puzzle);
    world.type_givens(&puzzle);
    assert!(editor(&world).playable().is_some());
    let mut cages = puzzle.rules().layout().cages.iter();
    let pair = cages.find(|it| it.cells.len() == 2 && it.total < Some(17)).unwrap();
    world.send(EditorEvent::Shape(ShapeEvent::Switch));
    world.tap(pair.cells.first().unwrap());
    world.type_total(pair.total.unwrap() + 1);
    world.settle();
    assert_eq!(sketch(&world).rules(), Err(LayoutError::GrandTotal { found: 406, expected: 405 }));
    assert!(editor(&world).playable().is_none());
    while sketch(&world).rules().is_err() || !sketch(&world).shapes.contains(pair) {
        world.send(EditorEvent::Undo);
    }
    assert_eq!(editor(&world).playable(), Some(&puzzle));
}

#[test]
fn a_drag_extends_the_shape_that_it_starts_in_and_takes_squares_from_others() {
    let mut world = sketching(Kind::Killer);
    world.drag(&cells(&[0, 1]));
    world.type_total(10);
    world.drag(&cells(&[2, 3, 4]));
    world.drag(&cells(&[1, 2]));
    assert_eq!(sketch(&world).shapes, [cage(&[0, 1, 2], Some(10)), cage(&[3, 4], None)]);
    let before = sketch(&world).clone();
    world.drag(&cells(&[2, 11, 12, 13, 14, 15, 16, 17]));
    assert_eq!((sketch(&world), world.toast()), (&before, "That would be more than 9 squares."));
    world.send(Input::Backspace);
    assert_eq!(sketch(&world), &before, "the cursor is in no cage");
    world.tap(Cell::at(0, 0));
    world.send(Input::Backspace);
    assert_eq!(sketch(&world).shapes[0].total, None);
    world.send(Input::Erase);
    assert_eq!(sketch(&world).shapes, [cage(&[3, 4], None)]);
}

#[test]
fn a_total_has_two_figures_at_most_and_the_next_starts_afresh() {
    let mut world = sketching(Kind::Killer);
    world.tap(Cell::at(0, 0));
    for (typed, total) in [("7", 7), ("45", 45), ("47", 7), ("0", 7), ("178", 8), ("20", 20)] {
        world.type_total(typed);
        assert_eq!(sketch(&world).shapes, [cage(&[0], Some(total))], "{typed}");
    }
}

#[test]
fn the_arrow_keys_draw_too() {
    let mut world = sketching(Kind::Killer);
    let (right, down) = (Input::Extend(Direction::Right), Input::Extend(Direction::Down));
    [Input::Step(Direction::Down), right, down].into_iter().for_each(|input| world.send(input));
    world.type_total(6);
    [Input::Step(Direction::Right), right].into_iter().for_each(|input| world.send(input));
    world.send(EditorEvent::Shape(ShapeEvent::Join));
    assert_eq!(sketch(&world).shapes, [cage(&[0, 1, 10], Some(6)), cage(&[11, 12], None)]);
}

#[test]
fn shapes_alone_are_saved_and_exported() {
    let mut world = sketching(Kind::Jigsaw);
    world.drag(&cells(&[0, 1, 2, 9]));
    let drawn = sketch(&world).clone();
    world.settle();
    let mut restored = World::new();
    restored.restore(world.export());
    for mut world in [world.relaunch(), restored] {
        world.send(LibraryEvent::Type);
        assert_eq!(sketch(&world), &drawn);
        assert!(editor(&world).sketching.is_on);
    }
}

#[test]
fn another_kind_keeps_the_digits_that_fit_and_undo_brings_back_the_rest() {
    let mut world = sketching(Kind::Killer);
    world.drag(&cells(&[0, 1]));
    world.send(EditorEvent::Shape(ShapeEvent::Switch));
    [1, 9, 2, 3, 4].into_iter().for_each(|it| world.send(Input::Type(Digit::new(it).unwrap())));
    let before = editor(&world).draft();
    world.send(EditorEvent::Shape(ShapeEvent::ChooseKind(Kind::Four)));
    world.send(Input::Type(Digit::new(5).unwrap()));
    assert_eq!(editor(&world).draft().givens.filled(), CellSet::from(cells(&[0, 2, 3])));
    world.send(EditorEvent::Undo);
    assert_eq!(editor(&world).draft(), before);
}
