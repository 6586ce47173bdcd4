//! Work that may take longer than a frame, and so runs off the UI thread.
//!
//! Each [`Job`] is a type that names its own output. It crosses to a thread or a worker as an
//! [`AnyJob`], and its output comes back as an [`AnyOutput`].

mod coaching;
mod listing;
mod printing;
mod puzzles;
mod scanning;
mod sharing;

use serde::{Deserialize, Serialize};

pub use coaching::{
    CheckAnswer, FindDrill, FindExample, FindExercise, FindHint, MakeCoursePuzzle, MakePractice,
    ReviewGame, RevisitWeakSpot,
};
pub use listing::{ListPuzzles, Listed, Listing, PackFile, Packing, RateEntry};
pub use printing::{Print, ToPrint};
pub use puzzles::{FindDate, FindSuspects, GradePuzzle, MakeDaily, MakePuzzle, RatePuzzle, Rated};
pub use scanning::{Outline, Preview, PreviewPicture, ScanPicture, Scanned, WHOLE};
pub use sharing::{ReadShared, Received};

/// A piece of work, as plain data.
pub trait Job {
    /// What it finds.
    type Output;

    /// Does the work on this thread. It gives `None` if it fails, or soon after it is `cancelled`.
    fn run(self, cancelled: &dyn Fn() -> bool) -> Option<Self::Output>;
}

/// A job that a runner can take.
pub trait Runnable: Job + Into<AnyJob> {
    /// This kind of job's output, if that is what `output` holds.
    fn output(output: AnyOutput) -> Option<Self::Output>;
}

/// Names one run of a job, so that an output which nobody waits for any more is dropped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ticket(pub u64);

macro_rules! runnable {
    ($($(#[$doc:meta])* $Program:ident: $($Job:ident),*;)*) => {
        /// The web app is several programs, so that the first game need not wait for all of it.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
        #[strum(serialize_all = "lowercase")]
        pub enum Program {
            $($(#[$doc])* $Program,)*
        }

        /// Any job.
        #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
        pub enum AnyJob {
            $($(#[doc = stringify!($Job)] $Job(Box<$Job>),)*)*
        }

        /// Any job's output.
        #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
        pub enum AnyOutput {
            $($(#[doc = stringify!($Job)] $Job(Box<<$Job as Job>::Output>),)*)*
        }

        impl AnyJob {
            /// The program that holds this job's code.
            pub fn program(&self) -> Program {
                match self {
                    $($(Self::$Job(_) => Program::$Program,)*)*
                }
            }
        }

        impl Program {
            /// Runs one of this program's jobs. It is inlined, so that the others are left out.
            #[inline(always)]
            pub fn run(self, job: AnyJob, cancelled: &dyn Fn() -> bool) -> Option<AnyOutput> {
                match (self, job) {
                    $($((Self::$Program, AnyJob::$Job(job)) => {
                        Some(AnyOutput::$Job(Box::new(job.run(cancelled)?)))
                    })*)*
                    _ => None,
                }
            }
        }

        $($(impl From<$Job> for AnyJob {
            fn from(job: $Job) -> Self {
                Self::$Job(Box::new(job))
            }
        }

        impl Runnable for $Job {
            fn output(output: AnyOutput) -> Option<Self::Output> {
                if let AnyOutput::$Job(output) = output { Some(*output) } else { None }
            }
        })*)*
    };
}

runnable! {
    /// The page itself, and all that a game needs.
    Ahop: MakePuzzle, MakeDaily, FindDate, RatePuzzle, RateEntry, GradePuzzle, FindHint, ReviewGame;
    /// Lessons, and the player's own puzzles.
    Extras: ReadShared, ListPuzzles, PackFile, FindSuspects, FindExercise, RevisitWeakSpot, CheckAnswer,
        FindExample, FindDrill, MakeCoursePuzzle, MakePractice;
    /// Reading pictures.
    Scanner: ScanPicture, PreviewPicture;
    /// Making PDFs.
    Printer: Print;
}

impl Job for AnyJob {
    type Output = AnyOutput;

    fn run(self, cancelled: &dyn Fn() -> bool) -> Option<AnyOutput> {
        self.program().run(self, cancelled)
    }
}
