//! A grid's squares as the network sees them, the right way up.

use glam::Vec2;

use super::mesh::Mesh;
use super::network::{Guess, guess};
use super::patch::{Patch, patches};
use super::picture::Picture;
use super::statistics::{mean, peak};
use crate::engine::{Cell, CellSet, Grid};

/// How many of the squares with the most contrast vote on which way is up.
const VOTERS: usize = 18;
/// A Sudoku has at least 17 digits, but some may be hidden or unclear.
const MIN_DIGITS: f32 = 8.0;

pub struct Reading {
    pub mesh: Mesh,
    guesses: Vec<Guess>,
    /// The squares whose centres are outside the picture.
    pub cut_off: CellSet,
}

impl Reading {
    pub fn of(picture: &Picture, mesh: Mesh) -> Self {
        let patches = patches(picture, &mesh);
        Self::upright(picture, mesh, &voters(&patches), patches)
    }

    /// Nothing, if the squares do not look like a Sudoku's.
    pub fn if_sudoku(picture: &Picture, mesh: Mesh) -> Option<Self> {
        let patches = patches(picture, &mesh);
        let voters = voters(&patches);
        if mean(voters.iter().map(|voter| voter.unreadable)) > 0.6 {
            return None;
        }
        Some(Self::upright(picture, mesh, &voters, patches)).filter(Self::is_sudoku)
    }

    fn is_sudoku(&self) -> bool {
        // In any other table of digits, nearly all of them clash.
        let digits = self.digits();
        self.clear_digits() - self.faults() >= MIN_DIGITS
            && 4 * digits.clashes().len() < 3 * digits.filled().len()
    }

    fn upright(picture: &Picture, mut mesh: Mesh, voters: &[Guess], mut cut: Vec<Patch>) -> Self {
        let support = |turns: usize| -> f32 {
            let vote =
                |voter: &Guess| (1.0 - voter.chance(None)) * (voter.turns[turns] + 0.02).ln();
            voters.iter().map(vote).sum()
        };
        let turns = peak(&[0, 1, 2, 3].map(support));
        if turns > 0 {
            mesh = (0..turns).fold(mesh, |mesh, _| mesh.turned());
            cut = patches(picture, &mesh);
        }
        let is_cut_off = |&cell: &Cell| !picture.contains(mesh.point(cell, Vec2::splat(0.5)));
        let cut_off = Cell::all().filter(is_cut_off).collect();
        Self { guesses: guess(&Vec::from_iter(&cut)), mesh, cut_off }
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
        unreadable + 0.6 * self.digits().clashes().len() as f32 + 0.5 * self.cut_off.len() as f32
    }
}

fn voters(patches: &[Patch]) -> Vec<Guess> {
    let mut strongest = Vec::from_iter(patches);
    strongest.sort_by(|a, b| b.contrast.total_cmp(&a.contrast));
    guess(&strongest[..VOTERS])
}
