//! What a player has established, and the step that follows from it.

use std::collections::BTreeMap;

use super::Exercise;
use super::hint_notes::is_on_screen;
use super::mistake::{is_true, wrong_cells};
use super::plan::{Plan, same_step_in};
use super::singles::{SINGLES, easiest_single};
use crate::engine::{
    Candidate, Cell, CellSet, Grid, Position, Puzzle, Rules, Step, Technique, TechniqueSet,
};
use crate::game::{Board, Move, NoteMode, TimedMove, Transcript};

/// The candidates that hints have spoken of, each with the squares that were filled at the time.
#[derive(Clone, Default)]
pub(super) struct ShownCandidates(BTreeMap<Candidate, CellSet>);

impl ShownCandidates {
    pub(super) fn in_game(transcript: &Transcript) -> Self {
        let is_shown = |TimedMove(_, made): &TimedMove| matches!(made, Move::Shown(_));
        let moves = transcript.log.iter().rposition(is_shown).map_or(0, |last| last + 1);
        let mut shown = Self::default();
        for (TimedMove(_, made), board) in transcript.timeline().take(moves) {
            shown.record(made, &board);
        }
        shown
    }

    pub(super) fn record(&mut self, made: &Move, board: &Board) {
        let Move::Shown(candidates) = made else { return };
        for &candidate in candidates {
            self.0.insert(candidate, board.filled());
        }
    }

    pub(super) fn contains(&self, candidate: Candidate) -> bool {
        self.0.contains_key(&candidate)
    }

    /// Whether a hint ruled `candidate` out, and no digit that it may have relied on has been
    /// erased.
    pub(super) fn is_ruled_out(&self, candidate: Candidate, filled: CellSet) -> bool {
        self.0.get(&candidate).is_some_and(|then| then.is_subset(filled))
    }
}

/// Finds the next step from what the player has established.
#[derive(Clone)]
pub(super) struct StepFinder<'a> {
    puzzle: &'a Puzzle,
    /// The techniques that the puzzle's label lists.
    needs: TechniqueSet,
    /// The right digits, less the candidates that are known by proof to be false.
    position: Position,
    /// Candidates that the player believes false. They count only once the solver agrees.
    claims: Vec<Candidate>,
    /// The squares whose one note on screen is their answer.
    lone_notes: CellSet,
}

impl<'a> StepFinder<'a> {
    pub(super) fn new(
        transcript: &'a Transcript,
        board: &Board,
        mode: NoteMode,
        shown: &ShownCandidates,
    ) -> Self {
        let puzzle = &transcript.puzzle;
        let right = board.filled() - wrong_cells(&board.grid(), puzzle);
        let grid = Grid::from_fn(|cell| puzzle.solution()[cell].filter(|_| right.contains(cell)));
        let mut position = Position::new(puzzle.rules(), &grid);
        let struck = |cell: Cell| {
            let digits = board[cell].struck | board[cell].struck_in(NoteMode::Auto);
            digits.iter().map(move |digit| Candidate::new(cell, digit))
        };
        let mut claims: Vec<Candidate> = position.open().iter().flat_map(struck).collect();
        claims.extend(shown.0.keys());
        // A note on screen stays a candidate, or the hint would contradict it.
        claims.retain(|&claim| position.has(claim) && !is_on_screen(claim, board, mode));
        let is_proved =
            |claim: &mut Candidate| shown.is_ruled_out(*claim, right) && !is_true(*claim, puzzle);
        claims.extract_if(.., is_proved).for_each(|proved| position.eliminate(proved));
        let shows_answer =
            |&cell: &Cell| board.shown_notes(cell, mode).single() == puzzle.solution()[cell];
        let lone_notes = board.blanks().iter().filter(shows_answer).collect();
        Self { puzzle, needs: transcript.needs, position, claims, lone_notes }
    }

    pub(super) fn rules(&self) -> &'a Rules {
        self.puzzle.rules()
    }

    /// The position that the right digits give, without any further eliminations.
    pub(super) fn digits_alone(&self) -> Position {
        Position::new(self.rules(), &self.position.grid())
    }

    /// The step that a hint gives, which is the first of these:
    ///
    /// 1. A single that the digits alone show.
    /// 2. The first step that the next digit needs. The plan keeps to the techniques on the
    ///    puzzle's label if it can, and otherwise uses any up to the hardest of them.
    /// 3. A forcing step, if the label allows it.
    /// 4. The first step of the grading solve whose conclusion the player lacks.
    pub(super) fn next_step(self) -> Option<Exercise> {
        let (rules, listed, lone_notes) = (self.rules(), self.needs, self.lone_notes);
        let mut exercise = self.choose(listed, |plan| plan.first_needed(rules))?;
        if SINGLES.contains(exercise.step.technique) {
            exercise.step = easiest_single(rules, &exercise.position, listed, lone_notes)?;
        }
        Some(exercise)
    }

    /// The hardest step on the easiest way to the next digit. No easier step is open beside it.
    pub(super) fn obstacle(self) -> Option<Exercise> {
        let every = self.rules().ladder().techniques();
        self.choose(every, Plan::hardest)
    }

    fn hardest_needed(&self) -> Technique {
        self.needs.hardest().unwrap_or(Technique::NakedSingle)
    }

    fn choose(
        mut self,
        preferred: TechniqueSet,
        pick: impl Fn(Plan) -> Option<(Position, Step)>,
    ) -> Option<Exercise> {
        let givens = self.puzzle.givens().filled();
        let allowed = self.rules().ladder().up_to(self.hardest_needed());
        let plain = self.digits_alone();
        if let Some(step) = plain.next_step_within(self.rules(), SINGLES) {
            return Some(Exercise { rules: self.rules().clone(), givens, position: plain, step });
        }
        self.credit_simple_claims();
        // Forcing is too slow to plan ahead with, so it is taken a step at a time.
        let named: TechniqueSet = allowed.iter().filter(|t| !t.is_forcing()).collect();
        let forcing: TechniqueSet = allowed.iter().filter(|t| t.is_forcing()).collect();
        while !self.position.is_solved() {
            let plan = Plan::preferring(self.rules(), self.position, preferred, named);
            if self.credit(plan.steps()) {
                continue;
            }
            let (position, step) = pick(plan)
                .or_else(|| {
                    Some((self.position, self.position.next_step_within(self.rules(), forcing)?))
                })
                .or_else(|| self.graders_step())?;
            if !self.credit([&step]) {
                return Some(Exercise { rules: self.rules().clone(), givens, position, step });
            }
        }
        None
    }

    /// Accepts the claims that any step up to XY-Wing proves, whether or not the plan has it.
    fn credit_simple_claims(&mut self) {
        let simple = self.rules().ladder().up_to(self.hardest_needed().min(Technique::XyWing));
        while !self.claims.is_empty() {
            let steps: Vec<Step> =
                simple.iter().flat_map(|t| self.position.steps(self.rules(), t)).collect();
            if !self.credit(&steps) {
                break;
            }
        }
    }

    /// Accepts the claims that `steps` prove, and says whether there were any.
    fn credit<'s>(&mut self, steps: impl IntoIterator<Item = &'s Step>) -> bool {
        let before = self.position;
        let proved = steps.into_iter().flat_map(|step| &step.eliminations);
        for &candidate in proved.filter(|candidate| self.claims.contains(candidate)) {
            self.position.eliminate(candidate);
        }
        self.position != before
    }

    /// The first step of the grading solve whose conclusion the player lacks.
    ///
    /// Past XY-Wing, a right digit can hide a pattern: one in the corner of a unique rectangle
    /// does, though the conclusion still holds. The player has every earlier step of that solve, so
    /// this one follows from what they know.
    fn graders_step(&self) -> Option<(Position, Step)> {
        let is_new = |candidate: &Candidate| self.position.has(*candidate);
        let Exercise { mut position, mut step, .. } =
            Exercise::all_in(self.puzzle).find(|Exercise { step, .. }| {
                step.eliminations.iter().chain(&step.placements).any(is_new)
            })?;
        // Bring its position as close to the board as the pattern allows.
        for (cell, digit) in self.position.grid().digits() {
            let mut closer = position;
            closer.place(self.rules(), Candidate::new(cell, digit));
            if closer != position
                && let Some(same) = same_step_in(self.rules(), &step, &closer)
            {
                (position, step) = (closer, same);
            }
        }
        step.eliminations.retain(is_new);
        Some((position, step))
    }
}
