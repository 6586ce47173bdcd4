//! A simulated player, for the tests and the benchmark.

use std::time::Duration;

use ahop::coach::{Hint, NoteOffer, hint, note_offer};
use ahop::engine::{Candidate, Cell, CellSet, Digit, Puzzle, Rng, TechniqueSet, needs};
use ahop::game::{Action, Game, GameId, Move, NoteKind, NoteMode, Now, Origin, Transcript};

pub struct Player {
    pub game: Game,
    pub mode: NoteMode,
    now: Now,
}

impl Player {
    pub fn new(puzzle: Puzzle) -> Self {
        Self::labelled(puzzle.clone().clone(), needs(&puzzle))
    }

    pub fn labelled(puzzle: Puzzle, needs: TechniqueSet) -> Self {
        Self::of(Transcript::new(GameId(1), Origin::Level, (puzzle, needs), Now::default().utc))
    }

    pub fn of(transcript: Transcript) -> Self {
        let (mut game, now) = (Game::from(transcript), Now::default());
        game.show(now);
        Self { game, mode: NoteMode::Own, now }
    }

    pub fn hint(&self) -> Option<Hint> {
        hint(&self.game, self.mode)
    }

    pub fn set_mode(&mut self, mode: NoteMode) {
        self.mode = mode;
        self.play(Move::Notes(mode));
    }

    pub fn wait(&mut self, seconds: u64) {
        self.now.uptime += Duration::from_secs(seconds);
        self.game.mark_time(self.now);
    }

    pub fn play(&mut self, made: Move) {
        self.game.play(made, self.now);
    }

    pub fn act(&mut self, action: Action) {
        self.play(Move::Do(action));
    }

    pub fn place(&mut self, Candidate { cell, digit }: Candidate) {
        self.act(Action::Place(cell, digit));
    }

    /// Strikes a candidate under Auto, or else pencils it in and rubs it out.
    pub fn strike(&mut self, Candidate { cell, digit }: Candidate) {
        if self.mode == NoteMode::Auto {
            return self.act(Action::Strike(CellSet::of(cell), digit));
        }
        self.act(Action::Note(CellSet::of(cell), digit, NoteKind::Keypad));
        self.act(Action::Unnote(CellSet::of(cell), digit, NoteKind::Keypad));
    }

    pub fn answer(&self, cell: Cell) -> Candidate {
        Candidate::new(cell, self.game.transcript().puzzle.solution()[cell].unwrap())
    }

    /// Does as a hint says, logging what the app would. It removes notes, but pencils none.
    pub fn follow(&mut self, hint: &Hint) {
        self.play(Move::Helped);
        match hint {
            Hint::Mistake(mistake) => self.act(mistake.remove.clone()),
            Hint::ErasedCandidate(candidate) => self.play(Move::Shown(vec![*candidate])),
            Hint::Step { exercise, .. } => {
                self.play(Move::Shown(exercise.step.eliminations.clone()));
                let offer = note_offer(exercise, self.game.board(), self.mode);
                if let Some(NoteOffer::Remove(action)) = offer {
                    self.act(action);
                }
                exercise.step.placements.iter().for_each(|&placement| self.place(placement));
            }
        }
    }

    /// Makes any move at all: a lucky guess, a slip, a note, right or wrong, or an undo.
    pub fn blunder_about(&mut self, rng: &mut Rng) {
        let blanks = self.game.board().blanks();
        let Some(cell) = blanks.iter().nth(rng.below(blanks.len().max(1))) else { return };
        let digit = Digit::from_index(rng.below(9));
        self.wait(rng.below(20) as u64);
        match rng.below(20) {
            0..3 => self.place(self.answer(cell)),
            3 => self.act(Action::PlaceAndSweep(cell, digit)),
            4 => self.act(Action::FillCandidates),
            5..7 => self.play(Move::Undo),
            7 => self.play(Move::Redo),
            8 => self.act(Action::Erase(CellSet::of(Cell::from_index(rng.below(81))))),
            9..13 => self.act(Action::Note(CellSet::of(cell), digit, NoteKind::ALL[rng.below(2)])),
            13 => self.set_mode([NoteMode::Own, NoteMode::Auto][rng.below(2)]),
            _ => self.strike(Candidate::new(cell, digit)),
        }
    }
}
