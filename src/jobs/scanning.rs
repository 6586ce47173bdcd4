//! Reading a puzzle from a picture's file. The pixels stay here: the app gets digits, and small
//! pictures that a page can show as they are.

use std::io::Cursor;

use base64::prelude::{BASE64_STANDARD, Engine};
use bytes::Bytes;
use image::codecs::jpeg::JpegEncoder;
use image::{DynamicImage, ImageDecoder, ImageReader, Rgba, RgbaImage, imageops};
use serde::{Deserialize, Serialize};

use super::Job;
use crate::engine::{Cell, CellSet, DigitSet, Grid};
use crate::saves::{Draft, TypedPuzzle};
use crate::scan::{Picture, Scan, ScanError, scan, scan_within};

/// A picture's width or height, in the units of an [`Outline`].
pub const WHOLE: u16 = 1000;

const PIECE_SIDE: u32 = 96;
const PREVIEW_SIDE: u32 = 900;
const JPEG_QUALITY: u8 = 80;
/// What shows through a transparent picture. Both black and white ink stand out from it.
const BACKDROP: Rgba<u8> = Rgba([208, 208, 208, 255]);
/// With fewer sure digits than this, the player's corners were not round a puzzle.
const MIN_DIGITS: usize = 5;

/// A grid's four corners, each as `[across, down]` from 0 to [`WHOLE`].
pub type Outline = [[u16; 2]; 4];

/// A puzzle as a picture shows it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Scanned {
    /// The puzzle's own digits.
    pub givens: Grid,
    /// Those and the player's.
    pub digits: Grid,
    /// The squares whose digit, or whose it is, is in doubt.
    pub unsure: CellSet,
    /// The player's notes, in reading order.
    pub notes: Vec<(Cell, DigitSet)>,
    /// Each square's piece of the picture, as a `data:` address.
    pub pieces: Vec<String>,
    /// Where the grid is.
    pub outline: Outline,
}

impl Scanned {
    /// All but what comes of the picture itself.
    pub fn draft(&self) -> Draft {
        let digits = TypedPuzzle::new(self.givens, &self.digits);
        Draft { unsure: self.unsure, notes: self.notes.clone(), ..digits.into() }
    }
}

/// Reads the grid within an outline or, with none, the most prominent one.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ScanPicture(pub Bytes, pub Option<Outline>);

impl Job for ScanPicture {
    type Output = Result<Scanned, ScanError>;

    fn run(self, cancelled: &dyn Fn() -> bool) -> Option<Self::Output> {
        let Self(file, outline) = self;
        let picture = Picture::decode(&file);
        (!cancelled()).then(|| read(&picture?, outline))
    }
}

fn read(picture: &Picture, outline: Option<Outline>) -> Result<Scanned, ScanError> {
    let [across, down] = [picture.width(), picture.height()].map(|n| n as f32 / f32::from(WHOLE));
    let to_pixels = |[x, y]: [u16; 2]| [f32::from(x) * across, f32::from(y) * down];
    let from_pixels = |[x, y]: [f32; 2]| [x / across, y / down].map(|n| WHOLE.min(n as u16));
    let found = match outline {
        Some(outline) => Some(scan_within(picture, outline.map(to_pixels))?)
            .filter(|found| (found.digits.filled() - found.unsure).len() >= MIN_DIGITS)
            .ok_or(ScanError::BadCorners)?,
        None => scan(picture)?,
    };
    Ok(Scanned {
        givens: found.givens,
        digits: found.digits,
        unsure: found.unsure,
        notes: Cell::all().zip(found.notes).filter(|(_, notes)| !notes.is_empty()).collect(),
        pieces: Cell::all().map(|cell| piece(&found, picture, cell)).collect(),
        outline: found.corners().map(from_pixels),
    })
}

fn piece(found: &Scan, picture: &Picture, cell: Cell) -> String {
    let pixels = found.piece(picture, cell, PIECE_SIDE as usize);
    address(&RgbaImage::from_raw(PIECE_SIDE, PIECE_SIDE, pixels).expect("a piece is square"))
}

/// A small copy of a whole picture.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Preview {
    /// A `data:` address.
    pub address: String,
    /// Its width and height, in pixels.
    pub size: [u32; 2],
}

/// Shrinks a picture that [`ScanPicture`] has found to be within the limits.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PreviewPicture(pub Bytes);

impl Job for PreviewPicture {
    type Output = Preview;

    fn run(self, _: &dyn Fn() -> bool) -> Option<Preview> {
        let reader = ImageReader::new(Cursor::new(&self.0[..])).with_guessed_format().ok()?;
        let mut decoder = reader.into_decoder().ok()?;
        let orientation = decoder.orientation().ok()?;
        let whole = DynamicImage::from_decoder(decoder).ok()?;
        let longest = whole.width().max(whole.height()).max(PREVIEW_SIDE);
        let [width, height] = [whole.width(), whole.height()].map(|side| {
            (u64::from(side) * u64::from(PREVIEW_SIDE)).div_ceil(longest.into()) as u32
        });
        let mut opaque = RgbaImage::from_pixel(width, height, BACKDROP);
        imageops::overlay(&mut opaque, &imageops::thumbnail(&whole, width, height), 0, 0);
        let mut small = DynamicImage::from(opaque);
        small.apply_orientation(orientation);
        let small = small.into_rgba8();
        Some(Preview { address: address(&small), size: small.dimensions().into() })
    }
}

fn address(image: &RgbaImage) -> String {
    let mut file = Vec::new();
    let encoded = JpegEncoder::new_with_quality(&mut file, JPEG_QUALITY).encode_image(image);
    encoded.expect("the image is small, and goes to memory");
    format!("data:image/jpeg;base64,{}", BASE64_STANDARD.encode(file))
}
