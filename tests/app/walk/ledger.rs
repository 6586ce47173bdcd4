//! What has really happened on the walk, and the checks that the app agrees with it.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use crate::app::*;
use ahop::coach::Progress;
use ahop::engine::{Kind, Puzzle};
use ahop::game::{Category, Dailies, GameId, Move, Origin, Records, Transcript};
use ahop::saves::CollectionItem;
use ahop::text::{Language, game_title};

#[derive(Default)]
pub struct Ledger {
    /// Each game as it was last seen.
    games: BTreeMap<GameId, Transcript>,
    /// Those that the player has thrown away at some time.
    discarded: BTreeSet<GameId>,
    /// The levels at which one has come back, and may stand beside a newer game.
    shared_categories: BTreeSet<Category>,
    /// The game that first finished each puzzle.
    firsts: HashMap<Puzzle, GameId>,
    records: Records,
    dailies: Dailies,
    progress: Progress,
}

/// The games in view or waiting, by id.
pub fn games(model: &Model) -> Vec<&Transcript> {
    let open = model.play().map(|play| play.live.game.transcript());
    let mut games: Vec<_> = model.context.saves.games.iter().chain(open).collect();
    games.sort_by_key(|game| game.id);
    games
}

impl Ledger {
    /// Runs after every event.
    pub fn check(&mut self, model: &Model) {
        self.follow_games(model);
        self.check_results(model);
        self.check_for_twins(model);
        games(model).into_iter().for_each(|game| self.check_claims(game, &model.context));
        model.play().into_iter().for_each(|play| check_screen(play, model));
    }

    /// Runs once storage has answered everything.
    pub fn check_rows(&self, model: &Model) {
        let Some(Screen::Collection) = model.screen() else { return };
        for row in model.collections.open.iter().flat_map(OpenCollection::shown) {
            let Some(Some(CollectionItem::Puzzle(kept))) = row.item else { continue };
            let first = self.firsts.get(&Puzzle::new(&kept.rules, kept.givens).unwrap());
            assert_eq!(row.time, first.map(|id| self.games[id].elapsed), "row {}", row.number);
        }
    }

    pub fn finishes(&self) -> impl Iterator<Item = &Transcript> {
        self.games.values().filter(|game| game.finished.is_some())
    }

    /// No move is lost, and no game goes unless it was finished or can be taken up again.
    fn follow_games(&mut self, model: &Model) {
        let (saves, now) = (&model.context.saves, games(model));
        self.discarded.extend(saves.discarded.iter().map(|game| game.id));
        for &game in &now {
            let before = self.games.insert(game.id, game.clone());
            assert!(before.as_ref().is_none_or(|before| game.log.starts_with(&before.log)));
            if game.finished.is_some() && before.is_none_or(|before| before.finished.is_none()) {
                let is_first =
                    *self.firsts.entry(game.puzzle.clone()).or_insert(game.id) == game.id;
                assert!(is_first || saves.progress == self.progress, "a replay taught the coach");
            }
        }
        self.progress = saves.progress.clone();
        for game in self.games.values().filter(|game| now.iter().all(|it| it.id != game.id)) {
            if game.is_only_a_look() {
                self.discarded.insert(game.id);
            }
            assert!(game.finished.is_some() || self.discarded.contains(&game.id), "lost {game:?}");
        }
    }

    /// A result never changes, and each record is a fair finish's time.
    fn check_results(&mut self, model: &Model) {
        let saves = &model.context.saves;
        for (date, before) in self.dailies.iter() {
            assert_eq!(
                saves.dailies.on(date).map(|it| (it.id, it.time)),
                Some((before.id, before.time))
            );
        }
        if saves.records != self.records || model.play().is_some_and(|it| it.result.is_some()) {
            for category in Kind::ALL.into_iter().flat_map(Category::all_of) {
                let counts = |game: &&Transcript| {
                    game.origin == Origin::Level
                        && game.category() == category
                        && self.is_fair(game)
                };
                let best = self.finishes().filter(counts).map(|game| game.elapsed).min();
                assert_eq!(saves.records.best(category), best);
            }
        }
        (self.records, self.dailies) = (saves.records.clone(), saves.dailies.clone());
    }

    fn check_for_twins(&mut self, model: &Model) {
        let mut games = games(model);
        let returned = games.iter().filter(|game| self.discarded.contains(&game.id));
        self.shared_categories.extend(returned.map(|game| game.category()));
        games.retain(|game| game.finished.is_none() && !self.discarded.contains(&game.id));
        for (index, game) in games.iter().enumerate() {
            for other in &games[..index] {
                let is_bare = game.start.is_empty() && other.start.is_empty();
                assert!(!(is_bare && game.puzzle == other.puzzle), "two games on one puzzle");
                let is_level = game.origin == Origin::Level && other.origin == Origin::Level;
                let is_twin = is_level && game.category() == other.category();
                assert!(
                    !is_twin || self.shared_categories.contains(&game.category()),
                    "two at one level"
                );
            }
        }
    }

    /// What the app says of a game agrees with its log, and with its puzzle's past.
    fn check_claims(&self, game: &Transcript, cx: &Context) {
        if let Some(score) = game.score() {
            assert_eq!((score.millis, score.helped), (game.elapsed.millis(), !self.is_fair(game)));
        }
        // A game that was thrown away hears of a finish only when storage answers.
        if !self.discarded.contains(&game.id) {
            let title = game_title(Language::English.into(), game);
            assert_eq!(title.ends_with("replay"), self.is_replay(game), "{title}");
            if let (Origin::Daily(date), false) = (&game.origin, game.is_replay()) {
                assert_eq!(
                    cx.saves.dailies.on(*date).map(|it| it.id),
                    game.finished.map(|_| game.id)
                );
            }
        }
    }

    fn is_replay(&self, game: &Transcript) -> bool {
        self.firsts.get(&game.puzzle).is_some_and(|&first| first != game.id)
    }

    fn is_fair(&self, game: &Transcript) -> bool {
        let had_help = game.log.iter().any(|timed| timed.1 == Move::Helped);
        !had_help && game.start.is_empty() && !self.is_replay(game)
    }
}

fn check_screen(play: &Play, model: &Model) {
    let (cx, game) = (&model.context, play.live.game.transcript());
    assert_eq!(play.live.game.board().is_complete(), play.result.is_some());
    assert!(play.live.marked_wrong().is_empty() || game.is_assisted());
    assert!(
        play.live.hint.as_ref().is_none_or(|card| {
            matches!(card.topic, HintTopic::Warning(..)) || game.is_assisted()
        })
    );
    let is_hidden = !matches!(model.screen(), Some(Screen::Play(_)))
        || cx.dialog.as_ref().is_some_and(Dialog::covers_board);
    assert!(!play.live.game.is_running() || play.live.game.is_live() && !is_hidden);
}
