//! Which single a hint offers.

use ahop::engine::{
    Evidence, House, HouseKind, Level, Position, Rules, Step, Target, Technique, TechniqueSet,
};
use ahop::game::NoteMode;

use crate::hints::next_step;
use crate::player::Player;
use crate::puzzle;

/// Every hint of a few games.
fn hints(level: Level, mode: NoteMode) -> Vec<(Position, Step)> {
    let mut hints = Vec::new();
    for seed in 0..8 {
        let mut player = Player::new(puzzle(Target::Level(level), seed));
        player.set_mode(mode);
        while !player.game.is_finished() {
            let exercise = next_step(&player);
            player.place(exercise.step.placements[0]);
            hints.push((exercise.position, exercise.step));
        }
    }
    hints
}

fn one_short(position: &Position) -> Vec<House> {
    Rules::classic()
        .houses()
        .iter()
        .filter(|&house| (Rules::classic().cells_of(house) & position.open()).len() == 1)
        .collect()
}

fn is_in_a_box(step: &Step) -> bool {
    matches!(step.evidence, Evidence::HiddenSingle { house } if house.kind() == HouseKind::Block)
}

#[test]
fn the_last_square_of_a_house_comes_first_and_a_box_before_a_line() {
    let mut with_a_choice = 0;
    for (position, step) in hints(Level::Normal, NoteMode::Own) {
        let (boxes, lines): (Vec<House>, Vec<House>) =
            one_short(&position).into_iter().partition(|house| house.kind() == HouseKind::Block);
        with_a_choice += usize::from(!boxes.is_empty() && !lines.is_empty());
        let best = if boxes.is_empty() { lines } else { boxes };
        if !best.is_empty() {
            assert_eq!(step.technique, Technique::NakedSingle);
            assert!(
                best.iter().any(|&house| Rules::classic()
                    .cells_of(house)
                    .contains(step.placements[0].cell))
            );
        }
    }
    assert!(with_a_choice > 10);
}

#[test]
fn with_no_notes_a_hidden_single_in_a_box_comes_next() {
    let mut passed_over = 0;
    for (position, step) in hints(Level::Normal, NoteMode::Own) {
        let hidden = position.steps(Rules::classic(), Technique::HiddenSingle);
        if one_short(&position).is_empty() && hidden.iter().any(is_in_a_box) {
            assert!(is_in_a_box(&step), "{step:?}");
            passed_over += position.steps(Rules::classic(), Technique::NakedSingle).len().min(1);
        }
    }
    assert!(passed_over > 10);
}

#[test]
fn under_auto_a_square_with_one_candidate_comes_next() {
    let naked = TechniqueSet::up_to(Technique::NakedSingle);
    for (position, step) in hints(Level::Normal, NoteMode::Auto) {
        let is_open = position.next_step_within(Rules::classic(), naked).is_some();
        assert_eq!(step.technique == Technique::NakedSingle, is_open);
    }
}

#[test]
fn an_easy_puzzle_gets_only_naked_singles() {
    let hints = hints(Level::Easy, NoteMode::Own);
    assert!(hints.iter().all(|(_, step)| step.technique == Technique::NakedSingle));
}
