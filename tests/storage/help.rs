//! Help in any copy of a game stops every copy from setting a record.

use ahop::engine::Level;
use ahop::game::{Move, Records, Transcript};
use ahop::saves::{Reply, Request};

use crate::support::*;

fn helped(game: &Transcript) -> Transcript {
    play(game, Move::Helped, 1)
}

fn to_the_end(game: &Transcript) -> Transcript {
    solve(game, BLANKS - 1, 5)
}

fn assert_finished_with_help(window: &mut Window) {
    assert_eq!(window.load().records, Records::default());
    assert!(window.past_games().finishes[0].assisted);
}

#[test]
fn help_before_a_fork_counts_whatever_became_of_the_helped_copy() {
    let endings: [fn(&Window, &Transcript); 3] = [
        |_, _| {},
        |window, game| window.send(Request::DiscardGame(game.id)),
        |window, game| window.save(&to_the_end(game)),
    ];
    for ending in endings {
        let (_folder, [first, mut second], game) = sharing_a_game();
        first.save(&helped(&game));
        ending(&first, &helped(&game));
        second.save(&solve(&game, BLANKS - 1, 9));
        let news = second.news();
        let [Reply::Forked { to, .. }, Reply::HelpedElsewhere(id), ..] = news[..] else {
            panic!("{news:?}")
        };
        assert_eq!(id, to);
        assert_finished_with_help(&mut second);
    }
}

#[test]
fn help_after_a_fork_reaches_the_other_copy_either_way() {
    for (giver, taker) in [(0, 1), (1, 0)] {
        let (_folder, mut windows, game) = sharing_a_game();
        let mut copies = [pencil(&game, 1), pencil(&game, 2)];
        windows.iter().zip(&copies).for_each(|(window, copy)| window.save(copy));
        copies[1].id = forked_to(&mut windows[1]);

        windows[giver].save(&helped(&copies[giver]));
        assert_eq!(windows[giver].news(), []);
        assert!(windows[giver].load().games.iter().all(Transcript::is_assisted));
        // This window has not heard of the help, and sends its copy unmarked.
        let next = pencil(&copies[taker], 3);
        windows[taker].save(&next);
        windows[taker].save(&to_the_end(&next));
        assert_eq!(windows[taker].news(), [Reply::HelpedElsewhere(next.id)]);
        assert_finished_with_help(&mut windows[taker]);
    }
}

#[test]
fn a_discarded_fork_comes_back_assisted() {
    let (_folder, [first, mut second], game) = sharing_a_game();
    first.save(&pencil(&game, 1));
    second.save(&pencil(&game, 2));
    let fork = Transcript { id: forked_to(&mut second), ..pencil(&game, 2) };
    second.send(Request::DiscardGame(fork.id));
    first.save(&helped(&pencil(&game, 1)));
    second.send(Request::UndoDiscard(Box::new(fork.clone())));
    assert!(second.load().games.contains(&Transcript { helped_elsewhere: true, ..fork }));
}

#[test]
fn help_on_another_device_arrives_with_a_restore() {
    let (_here, [mut window, _], game) = sharing_a_game();
    let (_there, [mut elsewhere, _], _) = sharing_a_game();
    elsewhere.save(&helped(&game));
    window.save(&pencil(&game, 1));
    window.restore(&elsewhere.export()).unwrap();
    window.save(&to_the_end(&pencil(&game, 1)));
    assert_finished_with_help(&mut window);
}

#[test]
fn help_after_the_finish_takes_no_record_away() {
    let (_folder, [mut first, second], game) = sharing_a_game();
    let done = to_the_end(&game);
    first.save(&done);
    second.save(&helped(&game));
    first.save(&done);
    assert_eq!(first.news(), []);
    assert_eq!(first.load().records.best(Level::Easy), Some(done.elapsed));
    assert_eq!(first.past_game(done.id), Some(done));
}
