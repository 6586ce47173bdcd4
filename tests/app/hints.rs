//! The hint card: its warning, its stages, and what it offers.

use crate::app::*;
use ahop::coach::NoteOffer;
use ahop::engine::{Candidate, Ladder, Level, Step, Technique};
use ahop::game::NoteMode;

use crate::world::{World, other_than};

fn offer(world: &World) -> Option<NoteOffer> {
    world.play().note_offer()
}

/// The stage, and the sentence within it.
fn place_in_hint(world: &World) -> (HintStage, usize) {
    let HintTopic::Step { explanation, .. } = &world.card().topic else { panic!("not a step") };
    (world.card().stage, explanation.index)
}

fn is_repeated(world: &World) -> bool {
    matches!(world.card().topic, HintTopic::Step { repeated: true, .. })
}

fn is_noted(world: &World, Candidate { cell, digit }: &Candidate) -> bool {
    world.board().shown_notes(*cell, world.play().note_mode()).contains(*digit)
}

/// Opens a hint, which must be Pointing, at its conclusion.
fn pointing(world: &mut World) -> Step {
    world.ask(Help::Hint);
    let step = world.skip_to_conclusion();
    assert_eq!(step.technique, Technique::Pointing);
    step
}

#[test]
fn the_first_help_warns_and_declining_costs_nothing() {
    let mut world = World::playing(Level::Easy);
    for help in [Help::Hint, Help::Check] {
        world.send(HintEvent::Ask(help));
        // A double tap is no consent.
        world.send(HintEvent::Ask(help));
        assert_eq!(world.card().topic, HintTopic::Warning(help, world.now.uptime));
        world.send(HintEvent::Dismiss);
    }
    world.solve_after(60);
    assert_eq!(world.best(Level::Easy), Some(60));
}

#[test]
fn a_hint_opens_in_three_stages_fills_nothing_and_costs_the_record() {
    let mut world = World::playing(Level::Normal);
    let board = world.board().clone();
    world.send(HintEvent::Ask(Help::Hint));
    world.wait(1);
    for expected in [HintStage::Name, HintStage::Place, HintStage::Reasoning] {
        world.send(HintEvent::Ask(Help::Hint));
        assert_eq!(place_in_hint(&world), (expected, 0));
    }
    assert_eq!(world.board(), &board);

    world.send(BoardEvent::FillNotes);
    assert!(world.play().hint.is_some(), "notes leave the hint open");
    world.write(world.answers()[0]);
    assert_eq!(world.play().hint, None);
    world.solve_after(60);
    assert_eq!(world.relaunch().best(Level::Normal), None);
}

#[test]
fn back_retraces_every_sentence_and_stage_and_skip_goes_to_the_end() {
    let mut world = World::at_pointing();
    world.ask(Help::Hint);
    let mut path = vec![];
    while world.card().conclusion().is_none() {
        path.push(place_in_hint(&world));
        world.turn(Paging::Next);
    }
    let end = place_in_hint(&world);
    assert_eq!(
        path[..3],
        [HintStage::Name, HintStage::Place, HintStage::Reasoning].map(|s| (s, 0))
    );
    for expected in path.iter().rev().chain(&path[..1]) {
        world.turn(Paging::Back);
        assert_eq!(&place_in_hint(&world), expected);
    }
    [Paging::Next, Paging::Next, Paging::End].into_iter().for_each(|paging| world.turn(paging));
    assert_eq!(place_in_hint(&world), end);
}

#[test]
fn a_touch_folds_the_card_and_hint_unfolds_it_where_it_was() {
    let mut world = World::at_pointing();
    world.ask(Help::Hint);
    world.turn(Paging::Next);
    world.tap(world.answers()[0].0);
    assert!(world.card().is_folded);
    world.send(HintEvent::Ask(Help::Hint));
    assert_eq!((world.card().is_folded, world.card().stage), (false, HintStage::Place));
}

#[test]
fn a_placement_ends_with_its_square_selected_and_the_pad_ready_for_a_digit() {
    let mut world = World::playing(Level::Easy);
    world.post(BoardEvent::ToggleNotes);
    world.ask(Help::Hint);
    let Candidate { cell, digit } = world.skip_to_conclusion().placements[0];
    world.turn(Paging::Next);
    assert_eq!((world.card().is_folded, world.grid()[cell]), (true, None));
    world.post(Input::Pad(digit));
    assert_eq!((world.grid()[cell], &world.play().hint), (Some(digit), &None));
}

#[test]
fn remove_these_notes_is_one_undo_with_own_notes_or_auto() {
    for is_auto in [false, true] {
        let mut world = World::at_pointing();
        world.send(BoardEvent::FillNotes);
        world.configure(|settings| settings.auto_candidates = is_auto);
        let (before, gone) = (world.board().clone(), pointing(&mut world).eliminations);
        assert!(matches!(offer(&world), Some(NoteOffer::Remove(_))));
        world.send(HintEvent::ApplyNotes);
        assert!(world.play().hint.is_none() && !gone.iter().any(|it| is_noted(&world, it)));
        world.send(BoardEvent::Undo);
        assert_eq!(world.board(), &before);
    }
}

#[test]
fn with_no_notes_an_elimination_offers_to_pencil_what_is_left() {
    let mut world = World::at_pointing();
    let gone = pointing(&mut world).eliminations;
    assert!(matches!(offer(&world), Some(NoteOffer::Pencil(_))));
    world.send(HintEvent::ApplyNotes);
    for Candidate { cell, digit } in gone {
        let mut left = world.board().allowed(cell);
        left.remove(digit);
        assert_eq!(world.board().shown_notes(cell, NoteMode::Own), left);
    }
}

#[test]
fn the_card_outlasts_pencilling_and_closes_when_its_notes_are_removed_by_hand() {
    let mut world = World::at_pointing();
    let gone = pointing(&mut world).eliminations;
    for candidate in &gone {
        world.pencil((candidate.cell, world.game().puzzle.solution()[candidate.cell].unwrap()));
    }
    world.send(BoardEvent::FillNotes);
    for candidate in &gone {
        assert!(world.card().is_folded);
        world.pencil((candidate.cell, candidate.digit));
    }
    assert_eq!(world.play().hint, None);
}

#[test]
fn an_elimination_that_was_shown_but_not_made_comes_back() {
    let mut world = World::at_pointing();
    world.send(BoardEvent::FillNotes);
    let step = pointing(&mut world);
    assert!(!is_repeated(&world));
    world.send(HintEvent::Dismiss);
    assert_eq!(pointing(&mut world), step);
    assert!(is_repeated(&world));
    world.send(HintEvent::ApplyNotes);
    world.ask(Help::Hint);
    assert_ne!(world.skip_to_conclusion(), step);
}

#[test]
fn a_hint_that_comes_after_a_move_a_pause_or_auto_is_dropped_and_costs_nothing() {
    let interruptions: [fn(&mut World); 3] = [
        |world| world.write(world.answers()[0]),
        |world| world.post(PlayEvent::TogglePause),
        |world| {
            let settings =
                ahop::saves::Settings { auto_candidates: true, ..world.saves().settings };
            world.post(SettingsEvent::Change(settings));
        },
    ];
    for interrupt in interruptions {
        let mut world = World::at_pointing();
        world.post(HintEvent::Ask(Help::Hint));
        interrupt(&mut world);
        world.settle();
        assert!(world.play().hint.is_none() && !world.game().is_assisted());
    }
}

#[test]
fn a_card_about_a_struck_answer_goes_with_the_notes_that_it_was_about() {
    let mut world = World::at_pointing();
    world.configure(|settings| settings.auto_candidates = true);
    let (cell, digit) = world.answers()[0];
    world.pencil((cell, digit));
    world.ask(Help::Hint);
    assert_eq!(world.card().topic, HintTopic::ErasedNote(Candidate::new(cell, digit)));
    world.configure(|settings| settings.auto_candidates = false);
    assert_eq!(world.play().hint, None);
}

#[test]
fn a_slip_can_be_gone_back_to_or_removed() {
    for (remedy, later_stays) in [(HintEvent::GoBack, false), (HintEvent::RemoveWrong, true)] {
        let mut world = World::playing(Level::Easy);
        let [earlier, slip, later] = [0, 1, 2].map(|index| world.answers()[index]);
        [earlier, (slip.0, other_than(slip.1)), later].into_iter().for_each(|it| world.write(it));
        world.ask(Help::Hint);
        let HintTopic::Mistake(mistake) = &world.card().topic else { panic!("no mistake") };
        assert_eq!(mistake.go_back.as_ref().unwrap().right_digits, 1);
        world.send(remedy);
        let filled = [earlier, slip, later].map(|(cell, _)| world.grid()[cell].is_some());
        assert_eq!(filled, [true, false, later_stays]);
    }
}

/// Presses only the card's main button and the digit that it names. `applies` takes its offers.
fn finish_by_hints(world: &mut World, applies: bool) {
    for _ in 0..500 {
        if world.play().game.is_finished() {
            return;
        }
        if world.play().hint.is_none() {
            world.ask(Help::Hint);
        }
        let grid = world.grid();
        let step = world.skip_to_conclusion();
        assert!(
            Ladder::CLASSIC.level(step.technique) <= world.game().level().max(Level::Easy),
            "{step:?}"
        );
        if applies && offer(world).is_some() {
            world.send(HintEvent::ApplyNotes);
        } else {
            world.turn(Paging::Next);
        }
        assert_eq!(world.grid(), grid);
        if let Some(placement) = step.placements.first() {
            world.post(Input::Pad(placement.digit));
        }
    }
    panic!("the hints go round in a circle");
}

fn finish_each_level_by_hints(applies: bool, prepare: impl Fn(&mut World)) {
    for level in [Level::Starter, Level::Hard, Level::Evil] {
        let mut world = World::playing(level);
        prepare(&mut world);
        world.wait(60);
        finish_by_hints(&mut world, applies);
        assert_eq!(&world.grid(), world.game().puzzle.solution());
        assert_eq!((world.result().achievement, world.best(level)), (Achievement::Ordinary, None));
    }
}

#[test]
fn hints_alone_finish_a_game_with_no_notes() {
    finish_each_level_by_hints(false, |_| {});
}

#[test]
fn hints_alone_finish_a_game_with_only_the_notes_that_they_pencil() {
    finish_each_level_by_hints(true, |_| {});
}

#[test]
fn hints_alone_finish_a_game_with_own_notes() {
    finish_each_level_by_hints(true, |world| world.send(BoardEvent::FillNotes));
}

#[test]
fn hints_alone_finish_a_game_with_auto() {
    finish_each_level_by_hints(true, |world| world.configure(|it| it.auto_candidates = true));
}

#[test]
fn the_systems_back_closes_the_card_before_the_game() {
    let mut world = World::playing(Level::Easy);
    world.ask(Help::Hint);
    world.send(Event::System(SystemEvent::Back));
    assert_eq!(world.play().hint, None);
    world.send(Event::System(SystemEvent::Back));
    assert!(world.model.screen().is_none());
}

#[test]
fn obeying_an_elimination_by_hand_never_adds_its_digit() {
    for (has_notes, auto, notes_on) in
        [(false, false, false), (false, false, true), (true, false, false), (false, true, false)]
    {
        let mut world = World::at_pointing();
        world.configure(|settings| settings.auto_candidates = auto);
        if has_notes {
            world.send(BoardEvent::FillNotes);
        }
        if notes_on {
            world.send(BoardEvent::ToggleNotes);
        }
        let grid = world.grid();
        for gone in pointing(&mut world).eliminations {
            if world.play().hint.is_some() {
                world.tap(gone.cell);
                world.send(Input::Pad(gone.digit));
            }
            let mode = world.play().note_mode();
            assert!(!is_noted(&world, &gone));
            assert!(!world.board().shown_notes(gone.cell, mode).is_empty());
        }
        assert_eq!((world.grid(), &world.play().hint), (grid, &None));
    }
}

#[test]
fn the_tap_that_brings_the_pad_back_writes_no_held_digit() {
    let mut world = World::at_pointing();
    let (grid, (cell, digit)) = (world.grid(), world.answers()[0]);
    world.send(Input::Deselect);
    world.send(Input::Pad(digit));
    world.ask(Help::Hint);
    world.tap(cell);
    assert_eq!(world.grid(), grid);
    assert!(world.card().is_folded);
}
