use ahop::coach::{Hint, Moment, Review, SavedExercise, Stall, StandingDigit, review};
use ahop::engine::{
    Candidate, CellSet, Ladder, Level, Position, Rng, Rules, Target, Technique, TechniqueSet,
};
use ahop::game::{Action, Move, NoteKind, NoteMode, PlayTime};
use ahop::text::{Language, stall_words};

use crate::hints::{next_step, play_singles};
use crate::mistakes::{imported, wrong_digit};
use crate::player::Player;
use crate::{assert_sound, candidate, puzzle, puzzle_z};

/// Writes the digit that hints would lead to, without asking for one.
fn find_digit(player: &mut Player) {
    let mut helped = Player::new(player.game.transcript().puzzle.clone());
    player.game.board().grid().digits().for_each(|(cell, _)| helped.place(player.answer(cell)));
    loop {
        match helped.hint().unwrap() {
            Hint::Step { exercise, .. } if exercise.places() => {
                return player.place(exercise.step.placements[0]);
            }
            other => helped.follow(&other),
        }
    }
}

/// An Easy game with a digit found after each of these waits.
pub fn game_with_waits(seed: u64, waits: &[u64]) -> Player {
    let mut player = Player::new(puzzle(Target::Level(Level::Easy), seed));
    for &seconds in waits {
        player.wait(seconds);
        find_digit(&mut player);
    }
    player
}

fn review_of(player: &Player) -> Review {
    review(player.game.transcript())
}

fn wrong_in(moment: &Moment) -> Option<Candidate> {
    moment.wrong.map(|wrong| wrong.candidate)
}

fn english(stall: &Stall) -> String {
    stall_words(Language::English.into(), stall)
}

#[test]
fn every_stall_is_listed_and_the_real_ones_kept() {
    let player = game_with_waits(1, &[3, 20, 90, 16, 2, 50, 17]);
    let review = review_of(&player);
    let stalls: Vec<_> = review
        .stalls
        .iter()
        .map(|s| (s.moment.moves, s.at.seconds(), s.length.seconds()))
        .collect();
    assert_eq!(stalls, [(2, 23, 90), (5, 131, 50), (1, 3, 20), (6, 181, 17), (3, 113, 16)]);
    for stall in &review.stalls {
        assert_eq!(
            stall.moment.exercise.position.grid(),
            player.game.board_at(stall.moment.moves).grid()
        );
    }
    let real: Vec<SavedExercise> =
        review.stalls[..2].iter().map(|s| (&s.moment.exercise).into()).collect();
    assert_eq!(review.weak_spots, real);
    assert_eq!(review.spottings[2], (Technique::NakedSingle, PlayTime::from_seconds(90)));
}

#[test]
fn a_stall_shows_the_step_that_stood_in_the_way() {
    let mut player = Player::new(puzzle(Target::Level(Level::Expert), 2));
    while !player.game.is_finished() {
        let mut position = Position::new(Rules::classic(), &player.game.board().grid());
        let easier = TechniqueSet::up_to(Technique::NakedTriple);
        let mut steps = std::iter::from_fn(|| {
            position
                .next_step_within(Rules::classic(), easier)
                .inspect(|s| position.apply(Rules::classic(), s))
        });
        let is_easy = steps.any(|step| !step.placements.is_empty());
        player.wait(if is_easy { 2 } else { 200 });
        find_digit(&mut player);
    }
    let review = review_of(&player);
    let Stall { moment, harder, .. } = &review.stalls[0];
    assert_eq!(harder.unwrap_or(moment.exercise.step.technique), Technique::XWing);
    assert!(review.spottings.contains(&(Technique::XWing, PlayTime::from_seconds(200))));
}

#[test]
fn an_unfinished_game_ends_in_a_stall() {
    let mut player = Player::new(puzzle(Target::Level(Level::Medium), 3));
    play_singles(&mut player);
    player.wait(60);
    assert_eq!(
        Ladder::CLASSIC.level(review_of(&player).stalls[0].moment.exercise.step.technique),
        Level::Medium
    );
}

#[test]
fn pencilling_is_not_stalling() {
    let mut player = game_with_waits(4, &[]);
    for cell in player.game.board().blanks() {
        player.wait(2);
        player.act(Action::Note(CellSet::of(cell), player.answer(cell).digit, NoteKind::Keypad));
    }
    find_digit(&mut player);
    assert_eq!(review_of(&player).stalls, []);
}

#[test]
fn reading_a_hint_is_not_stalling_but_the_search_before_it_is() {
    for (search, stalls) in [(5, vec![]), (30, vec![30])] {
        let mut player = game_with_waits(4, &[]);
        player.wait(search);
        player.play(Move::Helped);
        player.wait(60);
        player.set_mode(NoteMode::Auto);
        player.wait(60);
        find_digit(&mut player);
        let review = review_of(&player);
        assert_eq!(Vec::from_iter(review.stalls.iter().map(|it| it.length.seconds())), stalls);
        assert_eq!(review.weak_spots, []);
    }
}

#[test]
fn a_search_that_goes_on_after_a_hint_has_been_followed_is_a_stall() {
    let mut player = Player::new(puzzle_z());
    player.set_mode(NoteMode::Auto);
    play_singles(&mut player);
    player.follow(&player.hint().unwrap());
    player.wait(60);
    assert_eq!(review_of(&player).stalls[0].length.seconds(), 60);
}

#[test]
fn only_a_slip_that_stays_is_a_weak_spot() {
    for (seconds, weak_spots) in [(2, 0), (10, 1)] {
        let mut player = game_with_waits(5, &[1]);
        let slip = wrong_digit(&player, player.game.board().blanks().first().unwrap());
        player.place(slip);
        player.wait(seconds);
        player.play(Move::Undo);
        let review = review_of(&player);
        let slips: Vec<_> =
            review.slips.iter().map(|s| (s.moment.moves, s.at.seconds(), s.candidate)).collect();
        assert_eq!(slips, [(1, 1, slip)]);
        assert_eq!(review.weak_spots.len(), weak_spots);
    }
}

#[test]
fn hinted_and_rewritten_digits_are_not_timed() {
    let mut player = game_with_waits(6, &[5]);
    player.play(Move::Undo);
    find_digit(&mut player);
    player.follow(&player.hint().unwrap());
    assert_eq!(review_of(&player).spottings.len(), 1);
}

#[test]
fn any_game_gets_a_true_review() {
    for (seed, level) in (0..24).zip(Level::ALL.into_iter().cycle()) {
        let mut rng = Rng::from_seed(seed);
        let puzzle = puzzle(Target::Level(level), seed);
        let mut player = Player::new(puzzle.clone());
        (0..150).for_each(|_| player.blunder_about(&mut rng));
        let review = review_of(&player);
        assert!(review.stalls.len() > 3 && review.weak_spots.len() <= 4);
        let slips = review.slips.iter().map(|slip| &slip.moment);
        for moment in review.stalls.iter().map(|stall| &stall.moment).chain(slips) {
            assert_sound(&moment.exercise.step, &puzzle);
            let mut then = player.game.transcript().clone();
            then.log.truncate(moment.moves);
            let mut then = Player::of(then);
            then.mode = moment.notes;
            match then.hint().unwrap() {
                Hint::Mistake(mistake) => {
                    assert!(mistake.wrong.contains(wrong_in(moment).unwrap().cell))
                }
                Hint::ErasedCandidate(_) => assert_eq!(moment.wrong, None),
                Hint::Step { exercise, .. } => {
                    assert_eq!((&moment.exercise, moment.wrong), (&*exercise, None));
                }
            }
            let mut earlier = review.slips.iter().filter(|slip| slip.moment.moves < moment.moves);
            assert!(wrong_in(moment).is_none_or(|named| earlier.any(|it| it.candidate == named)));
        }
        for saved in &review.weak_spots {
            let easiest = saved.exercise().unwrap().position.next_step(Rules::classic()).unwrap();
            assert_eq!(easiest.technique, saved.technique());
        }
        let json = serde_json::to_string(&review).unwrap();
        assert_eq!(serde_json::from_str::<Review>(&json).unwrap(), review);
    }
}

#[test]
fn a_stall_behind_a_wrong_digit_shows_that_digit_and_blames_it() {
    let mut player = Player::new(puzzle_z());
    play_singles(&mut player);
    let slip = candidate(7, 4, 3);
    player.place(slip);
    let singles = TechniqueSet::up_to(Technique::HiddenSingle);
    // The player goes on for as long as the singles that follow are right.
    while let Some(single) = singles
        .iter()
        .flat_map(|technique| {
            Position::new(Rules::classic(), &player.game.board().grid())
                .steps(Rules::classic(), technique)
        })
        .map(|step| step.placements[0])
        .find(|single| *single == player.answer(single.cell))
    {
        player.wait(1);
        player.place(single);
    }
    let stuck = player.game.board().clone();
    player.wait(50);
    player.act(Action::Erase(CellSet::of(slip.cell)));
    while !player.game.is_finished() {
        player.wait(1);
        find_digit(&mut player);
    }
    let [Stall { moment, .. }] = &review_of(&player).stalls[..] else { panic!("not one stall") };
    assert_eq!(player.game.transcript().board_after(moment.moves), stuck);
    assert_eq!((wrong_in(moment), moment.is_blocked), (Some(slip), true));
}

#[test]
fn a_wrong_digit_that_followed_from_a_slip_is_listed_only_if_it_is_named() {
    let singles = TechniqueSet::up_to(Technique::HiddenSingle);
    let mut player = Player::new(puzzle_z());
    play_singles(&mut player);
    let slip = candidate(7, 4, 3);
    player.place(slip);
    let consequence = loop {
        let step = Position::new(Rules::classic(), &player.game.board().grid())
            .next_step_within(Rules::classic(), singles)
            .unwrap();
        let single = step.placements[0];
        player.place(single);
        if single != player.answer(single.cell) {
            break single;
        }
    };
    let listed = |review: &Review| Vec::from_iter(review.slips.iter().map(|it| it.candidate));
    assert_eq!(listed(&review_of(&player)), [slip]);

    player.act(Action::Erase(CellSet::of(slip.cell)));
    player.wait(50);
    let review = review_of(&player);
    assert_eq!(wrong_in(&review.stalls[0].moment), Some(consequence));
    assert_eq!(listed(&review), [slip, consequence]);
}

#[test]
fn a_wrong_digit_is_not_blamed_while_a_right_single_is_open() {
    let mut player = Player::new(puzzle_z());
    let hinted = next_step(&player).step;
    let wrong = wrong_digit(&player, hinted.placements[0].cell);
    player.place(wrong);
    player.wait(50);
    let stall = review_of(&player).stalls.remove(0);
    assert_eq!((wrong_in(&stall.moment), stall.moment.is_blocked), (Some(wrong), false));
    let words = english(&stall);
    assert!(words.starts_with(&format!("A wrong {} stood in ", wrong.digit)), "{words}");
    assert!(words.contains("You could have used: ") && !words.contains("hint"), "{words}");
    let step = stall.moment.exercise.step;
    assert!(
        Position::new(Rules::classic(), &player.game.board().grid())
            .steps(Rules::classic(), step.technique)
            .contains(&step)
    );
}

#[test]
fn a_slip_and_a_stall_name_the_step_that_hint_gave() {
    let mut player = Player::new(puzzle_z());
    let hinted = play_singles(&mut player);
    assert_eq!(hinted.step.technique, Technique::Pointing);
    player.wait(50);
    player.place(candidate(4, 1, 1));
    let review = review_of(&player);
    assert_eq!(review.slips[0].moment.exercise, hinted);
    assert_eq!(review.stalls[0].moment, review.slips[0].moment);
    assert_eq!(review.stalls[0].harder, Some(Technique::XWing));
}

#[test]
fn a_moment_knows_that_auto_was_on() {
    let mut player = Player::new(puzzle_z());
    player.set_mode(NoteMode::Auto);
    player.wait(50);
    assert_eq!(review_of(&player).stalls[0].moment.notes, NoteMode::Auto);
}

#[test]
fn an_imported_position_is_neither_credited_nor_blamed() {
    let mut solver = Player::new(puzzle_z());
    play_singles(&mut solver);
    let board = solver.game.board();
    let singles = ((Rules::classic().cells() - board.blanks()) - board.givens())
        .iter()
        .map(|cell| solver.answer(cell));
    let wrong = wrong_digit(&solver, next_step(&solver).step.eliminations[0].cell);
    let mut player = imported(&Vec::from_iter(singles.chain([candidate(7, 4, 3), wrong])));
    player.wait(50);
    let review = review_of(&player);
    assert_eq!((review.slips, review.spottings, review.weak_spots), (vec![], vec![], vec![]));
    let stall = &review.stalls[0];
    assert!(matches!(stall.moment.wrong, Some(StandingDigit { is_imported: true, .. })));
    assert!(english(stall).contains("was there from the start, and is wrong. It hid the next"));
}

#[test]
fn digits_written_by_finish_for_me_are_not_timed() {
    let mut player = game_with_waits(7, &[]);
    let mut found = 0;
    while !player.game.board().can_finish_for_me() {
        player.wait(1);
        find_digit(&mut player);
        found += 1;
    }
    player.wait(1);
    player.act(Action::FinishForMe);
    assert!(player.game.is_finished());
    assert_eq!(review_of(&player).spottings.len(), found);
}
