//! The labelled photos in the folder that `AHOP_PHOTOS` names.

use std::fs;
use std::path::PathBuf;

use ahop::engine::{Cell, Grid};
use ahop::scan::{Picture, Scan};

pub struct Photo {
    pub path: PathBuf,
    pub digits: Grid,
    /// Unknown for the photos of real handwriting.
    pub givens: Option<Grid>,
}

/// The photos in one of its folders, either those that are held out or the rest.
pub fn photos(kind: &str, held_out: bool) -> Vec<Photo> {
    let folder = PathBuf::from(std::env::var_os("AHOP_PHOTOS").expect("AHOP_PHOTOS is set"));
    let labels = fs::read_to_string(folder.join("labels.tsv")).unwrap();
    let photo = |line: &str| {
        let fields: Vec<_> = line.split('\t').collect();
        let (digits, givens) = (fields[1].parse().unwrap(), fields[2].parse().ok());
        Photo { path: folder.join(fields[0]), digits, givens }
    };
    let lines = labels.lines().filter(|line| line.starts_with(&format!("{kind}/")));
    lines.map(photo).filter(|photo| photo.is_held_out() == held_out).collect()
}

impl Photo {
    /// It depends only on the puzzle, so all the photos of one page fall on one side.
    fn is_held_out(&self) -> bool {
        let puzzle = self.givens.unwrap_or(self.digits);
        puzzle.digits().map(|(_, digit)| u32::from(digit.get())).sum::<u32>() % 3 == 0
    }

    pub fn picture(&self) -> Picture {
        Picture::decode(&fs::read(&self.path).unwrap()).unwrap()
    }

    /// Whether every square has the right digit and, where that is known, the right owner.
    pub fn is_read_by(&self, scan: &Scan) -> bool {
        scan.digits == self.digits && self.givens.is_none_or(|givens| givens == scan.givens)
    }

    /// Whether some digit is wrong in a square that is not marked unsure.
    pub fn is_misread_unmarked(&self, scan: &Scan) -> bool {
        Cell::all()
            .any(|cell| scan.digits[cell] != self.digits[cell] && !scan.unsure.contains(cell))
    }
}
