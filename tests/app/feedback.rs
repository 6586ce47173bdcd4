//! How a move is answered: ripples, sounds and vibration.

use crate::app::*;
use ahop::engine::{Cell, CellSet, Digit, House, Level, Rules};

use crate::world::{FIVE, World};

/// Fills `cells`, and gives the ripple of each digit in turn.
fn fill(world: &mut World, cells: CellSet) -> Vec<CellSet> {
    let answers = world.answers().into_iter().filter(|&(cell, _)| cells.contains(cell));
    let write = |answer: (Cell, Digit)| {
        world.write(answer);
        world.play().landing.unwrap().ripple
    };
    answers.map(write).collect()
}

fn fives(world: &World) -> CellSet {
    world.game().puzzle.solution().cells_with(FIVE)
}

#[test]
fn a_finished_row_column_box_or_digit_ripples_on_its_own_squares() {
    let new = || World::playing(Level::Hard);
    for cells in Rules::classic()
        .houses_of(Cell::at(4, 4))
        .iter()
        .map(|house| Rules::classic().cells_of(house))
        .chain([fives(&new())])
    {
        let mut ripples = fill(&mut new(), cells);
        assert_eq!(ripples.pop(), Some(cells));
        assert!(ripples.iter().all(|ripple| ripple.is_empty()));
    }
}

#[test]
fn a_digit_that_finishes_two_lines_ripples_both_and_a_win_ripples_everything() {
    let mut world = World::playing(Level::Hard);
    let (cell, _) = world.answers()[0];
    let cross = Rules::classic().cells_of(House::row(cell.row()))
        | Rules::classic().cells_of(House::column(cell.column()));
    fill(&mut world, cross - CellSet::of(cell));
    assert_eq!(fill(&mut world, cross), [cross]);
    assert_eq!(fill(&mut world, Rules::classic().cells()).pop(), Some(Rules::classic().cells()));
}

#[test]
fn a_row_filled_with_a_clash_does_not_ripple() {
    let mut world = World::playing(Level::Hard);
    let (cell, _) = world.answers()[0];
    let others = Rules::classic().cells_of(House::row(cell.row())) - CellSet::of(cell);
    fill(&mut world, others);
    world.write((cell, world.grid()[others.first().unwrap()].unwrap()));
    assert_eq!(world.play().landing.map(|it| (it.cell, it.ripple)), Some((cell, CellSet::EMPTY)));
    assert_eq!(world.outside.last(), Some(&Effect::Vibrate(Haptic::Clash)));
}

#[test]
fn a_landing_is_soon_over_and_redo_does_not_play_it_again() {
    let mut world = World::playing(Level::Easy);
    world.write(world.answers()[0]);
    let is_playing = |world: &World| world.play().landing.unwrap().is_recent(world.now.uptime);
    assert!(is_playing(&world));
    world.wait(2);
    world.post(BoardEvent::Undo);
    world.post(BoardEvent::Redo);
    assert!(!is_playing(&world));
}

#[test]
fn sounds_come_only_when_asked_for() {
    let all = vec![Sound::Clash, Sound::Digit, Sound::Ripple, Sound::Win];
    assert!(!World::new().saves().settings.sound);
    for (is_on, expected) in [(false, vec![]), (true, all)] {
        let mut world = World::playing(Level::Hard);
        world.configure(|settings| (settings.sound, settings.haptics) = (is_on, false));
        let (cell, _) = world.answers()[0];
        let clashing =
            (Rules::classic().digits() - world.board().allowed(cell)).iter().next().unwrap();
        world.write((cell, clashing));
        world.post(Input::Erase);
        world.solve_after(60);
        let mut heard = vec![];
        for effect in world.outside {
            let Effect::Sound(sound) = effect else { panic!("{effect:?} was not asked for") };
            if !heard.contains(&sound) {
                heard.push(sound);
            }
        }
        assert_eq!(heard, expected);
    }
}
