//! The command line's grammar and its `--help`.

use std::path::PathBuf;

use ahop::engine::{EvilKind, Kind, Level, Target, Technique};
use ahop::formats::{Address, WEB_ADDRESS};
use ahop::pdf::{Paper, PerPage};
use ahop::text::{Language, Locale};
use chrono::NaiveDate;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, Parser, Subcommand};

const NOTES: &str = "\
A puzzle is printed as 81 characters, row by row, with . for a blank.
One of another kind is printed as a line of f-puzzles JSON.
Input may be one-line puzzles, grids, CSV, .sdk, .sdm, .ss, .opensudoku, HoDoKu lines, links,
f-puzzles JSON, sudoku.coach codes or Killer forum codes.
Bad input is reported by line on standard error, the rest is handled, and the exit status is 1.

Examples:
  ahop-cli generate --level expert --count 10 --seed 7 > expert.txt
  ahop-cli grade expert.txt
  ahop-cli generate --kind killer --level hard | ahop-cli print --output killer.pdf
  ahop-cli daily | ahop-cli explain";

/// Makes, solves, grades and explains Sudoku puzzles.
#[derive(Parser)]
#[command(name = "ahop-cli", version, after_help = NOTES)]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Command,
}

#[derive(Subcommand)]
pub enum Command {
    /// Make new puzzles of a level, or for a technique
    Generate {
        #[command(flatten)]
        target: TargetArguments,
        /// The kind of puzzle, with --level [default: classic]
        #[arg(short, long, value_name = "K", ignore_case = true)]
        #[arg(conflicts_with_all = ["technique", "evil"])]
        #[arg(value_parser = id::<Kind>(Kind::ALL.map(Kind::id)))]
        kind: Option<Kind>,
        /// How many to make
        #[arg(short = 'n', long, value_name = "N", default_value_t = 1)]
        count: u64,
        /// The same seed gives the same puzzles [default: random]
        #[arg(short, long, value_name = "S")]
        seed: Option<u64>,
        /// Give the same squares when the board is turned upside down
        #[arg(long)]
        symmetric: bool,
    },
    /// Print the board of the day
    Daily {
        /// The board's date [default: today in Korea]
        #[arg(short, long, value_name = "YYYY-MM-DD", value_parser = date)]
        date: Option<NaiveDate>,
    },
    /// Print the givens of the puzzle in each photo or screenshot
    Scan {
        /// JPEG, PNG or WebP files; - is standard input
        #[arg(required = true, value_name = "IMAGE")]
        images: Vec<PathBuf>,
        /// Print one JSON object a line, with the player's digits and the unsure cells too
        #[arg(long)]
        json: bool,
    },
    /// Print each puzzle's solution, or "none" or "multiple"
    Solve(Source),
    /// Print each puzzle with its level and hardest technique
    ///
    /// Only the graded techniques, up to XY-Wing, are tried. For a puzzle that they cannot
    /// finish, the level is "evil" and the technique is "beyond".
    Grade(Source),
    /// Solve each puzzle step by step, with the reasoning
    Explain {
        #[command(flatten)]
        source: Source,
        /// Print one JSON object a line, with cells numbered row by row from 0
        #[arg(long)]
        json: bool,
    },
    /// Make a PDF of the puzzles, to print
    Print(PrintArguments),
}

#[derive(Args)]
#[group(required = true, multiple = false)]
pub struct TargetArguments {
    /// The level
    #[arg(short, long, value_name = "L", ignore_case = true)]
    #[arg(value_parser = id::<Level>(Level::ALL.map(Level::id)))]
    level: Option<Level>,
    /// The hardest technique that the puzzle needs
    #[arg(short, long, value_name = "ID", ignore_case = true)]
    #[arg(value_parser = id::<Technique>(Vec::from_iter(Technique::classic().map(Technique::id))))]
    technique: Option<Technique>,
    /// An Evil puzzle that needs only patterns, at least one chain, or either
    #[arg(long, value_name = "KIND", ignore_case = true)]
    #[arg(value_parser = id::<EvilKind>(EvilKind::ALL.map(EvilKind::id)))]
    evil: Option<EvilKind>,
}

impl TargetArguments {
    pub fn target(&self, kind: Option<Kind>) -> Target {
        let of_level = |level| kind.map_or(Target::Level(level), |kind| Target::Kind(kind, level));
        let target = self.level.map(of_level).or(self.technique.map(Target::Technique));
        target.or(self.evil.map(Target::Evil)).expect("the group requires one of them")
    }
}

#[derive(Args)]
pub struct Source {
    /// The puzzles [default: standard input, also written -]
    pub file: Option<PathBuf>,
}

#[derive(Args)]
pub struct PrintArguments {
    #[command(flatten)]
    pub source: Source,
    /// The file to write; - is standard output
    #[arg(short, long, value_name = "PDF")]
    pub output: PathBuf,
    /// How many puzzles share a page
    #[arg(long, value_name = "N", value_enum, default_value_t)]
    pub per_page: PerPage,
    /// The size of a page
    #[arg(long, value_name = "SIZE", value_enum, default_value_t, ignore_case = true)]
    pub paper: Paper,
    /// Add the answers at the back
    #[arg(long)]
    pub answers: bool,
    /// The heading of every page of puzzles, in place of the file's own name for them
    #[arg(long, value_name = "TEXT")]
    pub title: Option<String>,
    /// The language of the levels and other labels, such as ko or pt-BR
    #[arg(long, value_name = "TAG", default_value = "en", value_parser = language)]
    pub language: Language,
    /// The web app's address, for a QR code that opens each puzzle there
    #[arg(long, value_name = "URL", default_value = WEB_ADDRESS)]
    pub address: Option<Address>,
    /// Leave out the QR codes, even if there is an address
    #[arg(long)]
    pub no_qr: bool,
    /// Print the player's digits and notes too, where the input has them
    #[arg(long)]
    pub progress: bool,
}

fn id<T>(ids: impl Into<PossibleValuesParser>) -> impl TypedValueParser<Value = T>
where
    T: std::str::FromStr<Err: std::error::Error + Send + Sync> + Clone + Send + Sync + 'static,
{
    ids.into().try_map(|id| id.to_ascii_lowercase().parse())
}

fn language(tag: &str) -> Result<Language, String> {
    let spoken = Language::ALL.map(Language::tag).join(", ");
    Locale::choose([tag]).language.ok_or(format!("expected one of {spoken}"))
}

fn date(text: &str) -> Result<NaiveDate, &'static str> {
    // The parser alone would take 01-02-03 for a day in the year 1.
    let has_full_year = text.find('-') == Some(4);
    text.parse().ok().filter(|_| has_full_year).ok_or("expected a real date, such as 2027-03-31")
}
