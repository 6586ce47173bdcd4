use ahop::coach::{Hint, check};
use ahop::engine::{Candidate, Cell, CellSet, Digit, Level, Rng, Rules, Target};
use ahop::game::{Action, Move, Origin, PlayTime, Transcript};

use crate::player::Player;
use crate::{candidate, puzzle, puzzle_z};

pub fn wrong_digit(player: &Player, cell: Cell) -> Candidate {
    Candidate::new(cell, Digit::from_index((player.answer(cell).digit.index() + 1) % 9))
}

/// Z, imported with these digits on the board.
pub fn imported(digits: &[Candidate]) -> Player {
    let start = digits.iter().map(|digit| Action::Place(digit.cell, digit.digit)).collect();
    let blank = Player::new(puzzle_z()).game.transcript().clone();
    Player::of(Transcript { origin: Origin::Import(None), start, ..blank })
}

#[test]
fn the_first_mistake_is_the_earliest_still_standing() {
    let mut player = Player::new(puzzle(Target::Level(Level::Easy), 1));
    let cells: Vec<Cell> = player.game.board().blanks().iter().collect();
    assert_eq!(check(&player.game), None);
    player.place(player.answer(cells[0]));
    player.place(wrong_digit(&player, cells[1]));
    player.wait(30);
    player.place(wrong_digit(&player, cells[3]));
    player.place(player.answer(cells[1]));
    player.place(wrong_digit(&player, cells[2]));

    let mistake = check(&player.game).unwrap();
    assert_eq!(mistake.first, wrong_digit(&player, cells[3]));
    let go_back = mistake.go_back.unwrap();
    assert_eq!((go_back.at, go_back.right_digits), (PlayTime::from_seconds(30), 1));
    let written = |player: &Player| {
        (Rules::classic().cells() - player.game.board().blanks()) - player.game.board().givens()
    };
    player.act(mistake.remove);
    assert_eq!(written(&player), cells[..2].iter().copied().collect());
    player.play(Move::Undo);
    player.act(go_back.action);
    assert_eq!(written(&player), CellSet::of(cells[0]));
}

#[test]
fn either_way_out_leaves_no_wrong_digit() {
    let mut mistakes = 0;
    for seed in 0..40 {
        let mut rng = Rng::from_seed(seed);
        let mut player = Player::new(puzzle(Target::Level(Level::Easy), seed));
        for _ in 0..3 {
            (0..60).for_each(|_| player.blunder_about(&mut rng));
            let Some(mistake) = check(&player.game) else { continue };
            let right = (Rules::classic().cells() - player.game.board().blanks()) - mistake.wrong;
            let go_back = mistake.go_back.unwrap();
            let (action, taken_back) = match rng.below(2) {
                0 => (go_back.action, go_back.right_digits),
                _ => (mistake.remove, 0),
            };
            player.act(action);
            assert_eq!((right & player.game.board().blanks()).len(), taken_back);
            assert_eq!(check(&player.game), None);
            mistakes += 1;
        }
    }
    assert!(mistakes > 50);
}

#[test]
fn a_wrong_digit_in_an_imported_position_is_found_with_no_way_back() {
    let wrong = candidate(7, 4, 3);
    let mut player = imported(&[wrong]);
    player.place(candidate(4, 1, 1));
    player.act(Action::Restart);
    let mistake = check(&player.game).unwrap();
    assert_eq!((mistake.first, &mistake.go_back), (wrong, &None));
    assert_eq!(player.hint(), Some(Hint::Mistake(mistake.clone())));
    player.act(mistake.remove);
    assert_eq!(check(&player.game), None);
    player.act(Action::Restart);
    assert_eq!(check(&player.game).unwrap().go_back, None);
}

#[test]
fn removing_a_wrong_digit_gives_every_square_its_answer_back() {
    let mut player = Player::new(puzzle_z());
    player.place(candidate(7, 4, 3));
    player.act(Action::FillCandidates);
    player.act(check(&player.game).unwrap().remove);
    let board = player.game.board();
    assert!(board.blanks().iter().all(|c| board[c].all_notes().contains(player.answer(c).digit)));
}
