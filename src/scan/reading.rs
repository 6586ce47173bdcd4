//! A grid's squares as the network sees them, the right way up.

use glam::Vec2;

use super::mesh::Mesh;
use super::network::{Guess, guess};
use super::patch::{Patch, View, patches};
use super::picture::Picture;
use super::statistics::{mean, peak};
use crate::engine::{Cell, CellSet, Grid, Rules};

/// How many of the squares with the most contrast vote on which way is up.
const VOTERS: usize = 18;
/// A Sudoku has at least 17 digits, but some may be hidden or unclear.
const MIN_DIGITS: f32 = 8.0;
const FEW_BLANKS: usize = 5;
/// A digit with less than this chance is read again close up.
const PLAIN: f32 = 0.998;
/// This bounds the time spent on a blurred page.
const MAX_CLOSE_UPS: usize = 24;
/// Each close-up's shift, as a share of its width, and its width beside the usual.
const CLOSE_UPS: [(Vec2, f32); 3] =
    [(Vec2::ZERO, 1.0), (Vec2::new(0.02, -0.02), 0.92), (Vec2::new(-0.02, 0.02), 1.1)];

/// A square that has been read.
type Known = (Cell, Guess);

pub struct Reading {
    pub mesh: Mesh,
    guesses: Vec<Guess>,
    /// The squares whose centres are outside the picture.
    pub cut_off: CellSet,
}

impl Reading {
    pub fn of(picture: &Picture, mesh: Mesh) -> Self {
        let patches = patches(picture, &mesh);
        Self::upright(picture, mesh, voters(&patches), patches)
    }

    /// Nothing, if the squares do not look like a Sudoku's.
    pub fn if_sudoku(picture: &Picture, mesh: Mesh) -> Option<Self> {
        let patches = patches(picture, &mesh);
        let voters = voters(&patches);
        if mean(voters.iter().map(|(_, voter)| voter.unreadable)) > 0.6 {
            return None;
        }
        Some(Self::upright(picture, mesh, voters, patches)).filter(Self::is_sudoku)
    }

    fn is_sudoku(&self) -> bool {
        // In any other table of digits, nearly all of them clash.
        let digits = self.digits();
        self.clear_digits() - self.faults() >= MIN_DIGITS
            && 4 * Rules::classic().clashes(&digits).len() < 3 * digits.filled().len()
    }

    fn upright(
        picture: &Picture,
        mut mesh: Mesh,
        mut voters: Vec<Known>,
        mut cut: Vec<Patch>,
    ) -> Self {
        let support = |turns: usize| -> f32 {
            let vote =
                |(_, voter): &Known| (1.0 - voter.chance(None)) * (voter.turns[turns] + 0.02).ln();
            voters.iter().map(vote).sum()
        };
        let turns = peak(&[0, 1, 2, 3].map(support));
        if turns > 0 {
            mesh = (0..turns).fold(mesh, |mesh, _| mesh.turned());
            cut = patches(picture, &mesh);
            voters.clear();
        }
        let is_cut_off = |&cell: &Cell| !picture.contains(mesh.point(cell, Vec2::splat(0.5)));
        let cut_off = Cell::all().filter(is_cut_off).collect();
        let mut guesses = completed(&cut, voters);
        // On a nearly full page, a small digit is less likely to be a note.
        let blanks = guesses.iter().filter(|guess| guess.likeliest().is_none()).count();
        if blanks <= FEW_BLANKS {
            guesses.iter_mut().for_each(|guess| guess.weigh_blank(0.1));
        }
        Self { guesses, mesh, cut_off }
    }

    /// Reads the least certain digits again, centred and enlarged. Small handwriting gains most.
    pub fn look_closer(&mut self, picture: &Picture) {
        let certainty = |cell: Cell| self.guess(cell).certainty();
        let mut cells = Vec::from(self.digits().filled());
        cells.retain(|&cell| certainty(cell) < PLAIN);
        cells.sort_by(|&a, &b| certainty(a).total_cmp(&certainty(b)));
        cells.truncate(MAX_CLOSE_UPS);
        let close_ups = |&cell: &Cell| {
            let View { centre, span } = View::SQUARE.close_up(self.guess(cell).bounds);
            CLOSE_UPS.map(|(shift, scale)| {
                let view = View { centre: centre + shift * span, span: span * scale };
                Patch::of_digit(picture, &self.mesh, cell, view)
            })
        };
        let patches: Vec<_> = cells.iter().flat_map(close_ups).collect();
        let guesses = guess(&Vec::from_iter(&patches));
        for (cell, views) in cells.iter().zip(guesses.chunks(CLOSE_UPS.len())) {
            self.guesses[cell.index()].refine(views);
        }
    }

    pub fn guess(&self, cell: Cell) -> &Guess {
        &self.guesses[cell.index()]
    }

    /// The likeliest content of each square.
    pub fn digits(&self) -> Grid {
        Grid::from_fn(|cell| self.guess(cell).likeliest().filter(|_| !self.cut_off.contains(cell)))
    }

    /// The count of digits, each weighed by its certainty.
    pub fn clear_digits(&self) -> f32 {
        self.digits().digits().map(|(cell, _)| self.guess(cell).certainty()).sum()
    }

    /// About how many squares speak against this being a Sudoku.
    pub fn faults(&self) -> f32 {
        let unreadable: f32 = self.guesses.iter().map(|guess| guess.unreadable).sum();
        // A player's slips clash too, so a clash counts for little.
        unreadable
            + 0.6 * Rules::classic().clashes(&self.digits()).len() as f32
            + 0.5 * self.cut_off.len() as f32
    }
}

fn voters(patches: &[Patch]) -> Vec<Known> {
    let contrast = |cell: Cell| patches[cell.index()].contrast;
    let mut strongest = Vec::from(Rules::classic().cells());
    strongest.sort_by(|&a, &b| contrast(b).total_cmp(&contrast(a)));
    read(patches, &strongest[..VOTERS])
}

/// Every square's guess, in order. Those that are known are not read again.
fn completed(patches: &[Patch], mut known: Vec<Known>) -> Vec<Guess> {
    let done: CellSet = known.iter().map(|&(cell, _)| cell).collect();
    known.extend(read(patches, &Vec::from(Rules::classic().cells() - done)));
    let mut guesses = vec![known[0].1; known.len()];
    known.into_iter().for_each(|(cell, guess)| guesses[cell.index()] = guess);
    guesses
}

fn read(patches: &[Patch], cells: &[Cell]) -> Vec<Known> {
    let chosen = Vec::from_iter(cells.iter().map(|cell| &patches[cell.index()]));
    cells.iter().copied().zip(guess(&chosen)).collect()
}
