//! The coach's slower calls.

use serde::{Deserialize, Serialize};

use super::{Job, RatePuzzle, Rated};
use crate::coach::{self, Exercise, Hint, Review, WeakSpot, WrongAnswer};
use crate::engine::{Candidate, Rng, Step, Target, Technique, TechniqueSet};
use crate::game::{Game, NoteMode, Transcript};

/// Finds a hint for a game that shows these notes.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FindHint(pub Transcript, pub NoteMode);

impl Job for FindHint {
    type Output = Hint;

    fn run(self, _: &dyn Fn() -> bool) -> Option<Hint> {
        coach::hint(&Game::from(self.0), self.1)
    }
}

/// Finds a position to draw beside a technique's lesson, from a random seed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FindExample(pub Technique, pub u64);

impl Job for FindExample {
    type Output = Exercise;

    fn run(self, cancelled: &dyn Fn() -> bool) -> Option<Exercise> {
        coach::example(self.0, &mut Rng::from_seed(self.1), cancelled)
    }
}

/// Finds a position in which to try a technique, from a random seed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FindExercise(pub Technique, pub u64);

impl Job for FindExercise {
    type Output = Exercise;

    fn run(self, cancelled: &dyn Fn() -> bool) -> Option<Exercise> {
        coach::exercise(self.0, &mut Rng::from_seed(self.1), cancelled)
    }
}

/// Finds a position for a technique's drill of this number, from a random seed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FindDrill(pub Technique, pub usize, pub u64);

impl Job for FindDrill {
    type Output = Exercise;

    fn run(self, cancelled: &dyn Fn() -> bool) -> Option<Exercise> {
        coach::drill(self.0, self.1, &mut Rng::from_seed(self.2), cancelled)
    }
}

/// Makes a technique's puzzle for a player who has met these others, from a random seed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct MakeCoursePuzzle(pub Technique, pub TechniqueSet, pub u64);

impl Job for MakeCoursePuzzle {
    type Output = Rated;

    fn run(self, cancelled: &dyn Fn() -> bool) -> Option<Rated> {
        let puzzle = coach::course_puzzle(self.0, self.1, &mut Rng::from_seed(self.2), cancelled)?;
        RatePuzzle(puzzle).run(cancelled)
    }
}

/// Makes a puzzle to practise on, from a random seed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct MakePractice(pub Target, pub u64);

impl Job for MakePractice {
    type Output = Rated;

    fn run(self, cancelled: &dyn Fn() -> bool) -> Option<Rated> {
        RatePuzzle(coach::practice(self.0, &mut Rng::from_seed(self.1), cancelled)?).run(cancelled)
    }
}

/// Sets a weak spot up again, shuffled by a random seed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RevisitWeakSpot(pub WeakSpot, pub u64);

impl Job for RevisitWeakSpot {
    type Output = Exercise;

    fn run(self, cancelled: &dyn Fn() -> bool) -> Option<Exercise> {
        let rng = &mut Rng::from_seed(self.1);
        // A spot that could not be opened would stay the course's next step for good.
        self.0.exercise(rng).or_else(|| coach::exercise(self.0.technique(), rng, cancelled))
    }
}

/// Checks the player's answer to an exercise.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CheckAnswer(pub Exercise, pub Candidate);

impl Job for CheckAnswer {
    type Output = Result<Step, WrongAnswer>;

    fn run(self, _: &dyn Fn() -> bool) -> Option<Self::Output> {
        Some(self.0.answer(self.1))
    }
}

/// Finds a game's stalls and slips.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ReviewGame(pub Transcript);

impl Job for ReviewGame {
    type Output = Review;

    fn run(self, _: &dyn Fn() -> bool) -> Option<Review> {
        Some(coach::review(&self.0))
    }
}
