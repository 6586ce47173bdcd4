//! Draws puzzles, in two fonts and a handwriting that training never saw.

use ab_glyph::{Font, FontRef};
use ahop::engine::{
    self, Cell, CellSet, Digit, DigitSet, Grid, Level, Rng, Rules, Solutions, Target,
};
use ahop::scan::{self, Corners, Picture, Scan};
use glam::{Vec2, Vec3, vec2};
use image::{Rgb, RgbImage};

pub type Colour = [u8; 3];
pub const WHITE: Colour = [255; 3];
pub const BLACK: Colour = [20; 3];
pub const BLUE: Colour = [36, 80, 200];

/// A square's side, and the margin around the grid, in pixels.
pub const PITCH: f32 = 48.0;
pub const MARGIN: f32 = 84.0;
const SIDE: u32 = (9.0 * PITCH + 2.0 * MARGIN) as u32;

/// A pen's path for each digit, on a grid of 10 by 10. Strokes are parted by `|`.
const HANDWRITING: [&str; 9] = [
    "23 60 59",
    "22 31 50 71 73 46 19 48 89",
    "21 50 71 63 44 65 77 58 39 18",
    "40 15 26 85|63 59",
    "80 30 24 54 76 68 39 18",
    "70 42 25 27 49 68 76 55 26",
    "11 80 54 39|25 85",
    "71 50 31 33 66 68 49 28 36 63 71",
    "71 50 21 23 44 63 71 75 58 29",
];

#[derive(Clone, Copy, Debug)]
pub enum Face {
    Light,
    Regular,
    Bold,
}

pub struct Sheet(pub RgbImage);

/// A puzzle's givens and its solution.
pub fn puzzle(seed: u64) -> (Grid, Grid) {
    let made = engine::generate(Target::Level(Level::Normal), &mut Rng::from_seed(seed), &|| false);
    let givens = *made.unwrap().givens();
    let Solutions::One(solution) = engine::solutions(Rules::classic(), &givens) else {
        panic!("{givens}")
    };
    (givens, solution)
}

/// The givens, with the solution's digit in every third blank.
pub fn part_played(givens: &Grid, solution: &Grid) -> Grid {
    let played: CellSet = (Rules::classic().cells() - givens.filled()).iter().step_by(3).collect();
    Grid::from_fn(|cell| if played.contains(cell) { solution[cell] } else { givens[cell] })
}

/// The middle of a square on a sheet.
pub fn centre(cell: Cell) -> Vec2 {
    (vec2(cell.column() as f32, cell.row() as f32) + 0.5) * PITCH + MARGIN
}

/// The grid's corners on a sheet, clockwise from the top left.
pub fn corners() -> Corners {
    [[0.0, 0.0], [9.0, 0.0], [9.0, 9.0], [0.0, 9.0]].map(|at| at.map(|n| n * PITCH + MARGIN))
}

impl Sheet {
    pub fn new(paper: Colour) -> Self {
        Self(RgbImage::from_pixel(SIDE, SIDE, Rgb(paper)))
    }

    /// Black on white, as in a newspaper.
    pub fn printed(givens: &Grid) -> Self {
        let mut sheet = Self::new(WHITE);
        sheet.lines(0..10, 1.0, BLACK).lines([0, 3, 6, 9], 3.0, BLACK);
        sheet.digits(givens, Rules::classic().cells(), Face::Regular, BLACK);
        sheet
    }

    pub fn picture(&self) -> Picture {
        let (width, height) = self.0.dimensions();
        Picture::from_rgb(width as usize, height as usize, self.0.to_vec()).unwrap()
    }

    pub fn scan(&self) -> Scan {
        scan::scan(&self.picture()).unwrap()
    }

    fn blend(&mut self, at: Vec2, colour: Colour, cover: f32) {
        if let Some(Rgb(pixel)) = self.0.get_pixel_mut_checked(at.x as u32, at.y as u32) {
            *pixel = bytes(floats(*pixel).lerp(floats(colour), cover.clamp(0.0, 1.0)));
        }
    }

    /// Paints wherever `outside`, the distance beyond a shape's edge, is negative.
    fn shape(&mut self, centre: Vec2, reach: Vec2, colour: Colour, outside: impl Fn(Vec2) -> f32) {
        let (low, high) = (centre - reach - 1.0, centre + reach + 1.0);
        for y in low.y as u32..=high.y as u32 {
            for x in low.x as u32..=high.x as u32 {
                let at = vec2(x as f32, y as f32) + 0.5;
                self.blend(at, colour, 0.5 - outside(at - centre));
            }
        }
    }

    pub fn rectangle(&mut self, centre: Vec2, size: Vec2, colour: Colour) {
        self.shape(centre, size / 2.0, colour, |at| (at.abs() - size / 2.0).max_element());
    }

    pub fn disc(&mut self, centre: Vec2, radius: f32, colour: Colour) {
        self.shape(centre, Vec2::splat(radius), colour, |at| at.length() - radius);
    }

    /// Fills squares, `size` being their share of the pitch.
    pub fn shade(&mut self, cells: CellSet, size: f32, colour: Colour) -> &mut Self {
        cells.iter().for_each(|c| self.rectangle(centre(c), Vec2::splat(size * PITCH), colour));
        self
    }

    /// The lines with these numbers, both across and down.
    pub fn lines(
        &mut self,
        numbers: impl IntoIterator<Item = u8>,
        width: f32,
        colour: Colour,
    ) -> &mut Self {
        for number in numbers {
            let at = vec2(f32::from(number), 4.5) * PITCH + MARGIN;
            let size = vec2(width, 9.0 * PITCH + width);
            self.rectangle(at, size, colour);
            self.rectangle(vec2(at.y, at.x), vec2(size.y, size.x), colour);
        }
        self
    }

    pub fn symbol(&mut self, symbol: char, centre: Vec2, size: f32, face: Face, colour: Colour) {
        let (file, smear) = match face {
            Face::Light => (epaint_default_fonts::UBUNTU_LIGHT, 0),
            Face::Regular => (epaint_default_fonts::HACK_REGULAR, 0),
            Face::Bold => (epaint_default_fonts::HACK_REGULAR, 1),
        };
        let font = FontRef::try_from_slice(file).unwrap();
        let Some(glyph) = font.outline_glyph(font.glyph_id(symbol).with_scale(size)) else {
            return;
        };
        let corner = centre - vec2(glyph.px_bounds().width(), glyph.px_bounds().height()) / 2.0;
        for (right, down) in (-smear..=smear).flat_map(|x| (-smear..=smear).map(move |y| (x, y))) {
            let corner = corner + vec2(right as f32, down as f32);
            glyph.draw(|x, y, cover| self.blend(corner + vec2(x as f32, y as f32), colour, cover));
        }
    }

    pub fn digit(&mut self, digit: Digit, centre: Vec2, size: f32, face: Face, colour: Colour) {
        self.symbol(char::from(b'0' + digit.get()), centre, size * PITCH, face, colour);
    }

    pub fn digits(&mut self, grid: &Grid, cells: CellSet, face: Face, colour: Colour) -> &mut Self {
        for (cell, digit) in grid.digits().filter(|&(cell, _)| cells.contains(cell)) {
            self.digit(digit, centre(cell), 0.8, face, colour);
        }
        self
    }

    pub fn notes(&mut self, cell: Cell, notes: DigitSet, colour: Colour) {
        for digit in notes {
            let place = vec2((digit.index() % 3) as f32, (digit.index() / 3) as f32) - 1.0;
            self.digit(digit, centre(cell) + place * 0.3 * PITCH, 0.32, Face::Regular, colour);
        }
    }

    pub fn write(&mut self, cell: Cell, digit: Digit, size: f32, colour: Colour, rng: &mut Rng) {
        let mut shake =
            |by: f32| Vec2::from([0; 2].map(|_| rng.below(201) as f32 / 100.0 - 1.0)) * by;
        let origin = centre(cell) + shake(3.0);
        for stroke in HANDWRITING[digit.index()].split('|') {
            let place =
                |name: &str| Vec2::from([0, 1].map(|n| f32::from(name.as_bytes()[n] - b'0')));
            let point = |name| origin + ((place(name) - 4.5) * vec2(2.7, 3.3) + shake(0.8)) * size;
            let points: Vec<_> = stroke.split(' ').map(point).collect();
            for pair in points.windows(2) {
                (0..30)
                    .for_each(|n| self.disc(pair[0].lerp(pair[1], n as f32 / 29.0), 0.9, colour));
            }
        }
    }

    /// A picture in which each point, measured from the middle, shows the sheet's at `source`.
    pub fn viewed(&self, width: u32, height: u32, source: impl Fn(Vec2) -> Vec2) -> Self {
        let middle = vec2(width as f32, height as f32) / 2.0;
        Self(RgbImage::from_fn(width, height, |x, y| {
            let at = source(vec2(x as f32, y as f32) - middle) + SIDE as f32 / 2.0;
            image::imageops::interpolate_bilinear(&self.0, at.x, at.y).unwrap_or(Rgb([120, 90, 60]))
        }))
    }

    /// Adds a camera's grain, and a shadow over one corner.
    pub fn photographed(mut self, rng: &mut Rng) -> Self {
        for (x, y, Rgb(pixel)) in self.0.enumerate_pixels_mut() {
            let light = 0.55 + 0.3 * ((x + y) as f32 / 60.0 - 8.0).clamp(0.0, 1.0);
            *pixel =
                bytes(floats(*pixel) * light * Vec3::new(1.0, 0.97, 0.88) + rng.below(12) as f32);
        }
        self
    }
}

fn floats(colour: Colour) -> Vec3 {
    Vec3::from(colour.map(f32::from))
}

fn bytes(colour: Vec3) -> Colour {
    colour.to_array().map(|n| (n + 0.5) as u8)
}
