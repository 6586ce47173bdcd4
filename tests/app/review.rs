//! Looking back over a finished game.

use crate::app::*;
use ahop::engine::{Candidate, CellSet, Technique};

use crate::world::{World, digit_at};

fn screen(world: &World) -> &ReviewScreen {
    let Some(Screen::Review(screen)) = world.model.screen() else { panic!("no review is open") };
    screen
}

/// Erases the selected square, finishes, and later opens the game from Records at `finding`.
fn mend_and_review(mut world: World, finding: Finding) -> World {
    world.post(Input::Erase);
    world.solve_after(1);
    let id = world.game().id;
    let mut world = world.relaunch();
    world.send(Tab::Records);
    world.send(RecordsEvent::Open(id));
    world.send(ReviewEvent::Show(finding));
    world
}

fn reviewing_a_slip() -> World {
    let mut world = World::at_pointing();
    world.write(digit_at(4, 1, 1));
    world.wait(10);
    mend_and_review(world, Finding::Slip(0))
}

#[test]
fn a_stall_that_a_slip_caused_shows_the_players_board_and_blames_the_slip() {
    let mut world = World::at_pointing();
    let (cell, digit) = digit_at(7, 4, 3);
    world.write((cell, digit));
    world.play_singles();
    let stuck = world.board().clone();
    world.wait(50);
    world.tap(cell);

    let world = mend_and_review(world, Finding::Stall(0));
    assert_eq!((&screen(&world).board, stuck[cell].digit), (&stuck, Some(digit)));
    let moment = screen(&world).moment().unwrap();
    assert!(moment.is_blocked && moment.wrong.unwrap().candidate == Candidate::new(cell, digit));
    assert_eq!(screen(&world).review.as_ref().unwrap().slips.len(), 1, "the rest followed from it");
}

#[test]
fn a_slip_is_drawn_with_the_step_that_hint_gives() {
    let mut asked = World::at_pointing();
    asked.ask(Help::Hint);
    let hinted = asked.skip_to_conclusion();
    assert_eq!(hinted.technique, Technique::Pointing);

    let mut world = reviewing_a_slip();
    let (cell, digit) = digit_at(4, 1, 1);
    assert_eq!(screen(&world).board[cell].digit, Some(digit));
    world.send(ReviewEvent::Turn(Paging::Next));
    assert_eq!(screen(&world).explanation.as_ref().unwrap().exercise.step, hinted);
}

#[test]
fn only_back_from_the_first_sentence_closes_the_explanation() {
    let mut world = reviewing_a_slip();
    let mut is_open_after = |pagings: &[Paging]| {
        pagings.iter().for_each(|&paging| world.send(ReviewEvent::Turn(paging)));
        screen(&world).explanation.is_some()
    };
    assert!(!is_open_after(&[Paging::Next, Paging::Back, Paging::Back]));
    assert!(is_open_after(&[Paging::Next, Paging::End, Paging::Next]));
}

#[test]
fn scrubbing_shows_each_move_and_leaves_the_finding() {
    let mut world = reviewing_a_slip();
    world.send(ReviewEvent::Scrub(screen(&world).moves));
    let slip = CellSet::of(digit_at(4, 1, 1).0);
    assert_eq!((screen(&world).changed, screen(&world).finding), (slip, None));
    world.send(ReviewEvent::Scrub(0));
    assert_eq!(&screen(&world).board.grid(), screen(&world).transcript.puzzle.givens());
}
