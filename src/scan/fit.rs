//! A smooth function of a place on the sheet, fitted by least squares.

use glam::Vec2;

const TERMS: usize = 10;

/// How firmly each term is held at zero. With few measurements the sheet is taken to be flat.
const STIFFNESS: [f64; TERMS] = [0.01, 0.3, 0.3, 40.0, 40.0, 40.0, 3e3, 3e3, 3e3, 3e3];

/// A place's powers, up to the third.
#[derive(Clone, Copy)]
pub struct Terms([f32; TERMS]);

impl Terms {
    pub fn at(Vec2 { x, y }: Vec2) -> Self {
        Self([1.0, x, y, x * x, x * y, y * y, x * x * x, x * x * y, x * y * y, y * y * y])
    }
}

#[derive(Clone, Copy, Default)]
pub struct Cubic([f32; TERMS]);

impl Cubic {
    pub fn value(&self, terms: &Terms) -> f32 {
        self.0.iter().zip(&terms.0).map(|(a, b)| a * b).sum()
    }

    /// The function that comes closest to the measured values, each with its relative weight.
    pub fn fit<'a>(measurements: impl Iterator<Item = (&'a Terms, f32, f32)>) -> Self {
        // The normal equations, with the right-hand side as a last column.
        let mut rows = [[0.0; TERMS + 1]; TERMS];
        let mut count = 0.0;
        for (Terms(terms), value, weight) in measurements {
            count += 1.0;
            let extended: [f64; TERMS + 1] =
                std::array::from_fn(|n| f64::from(*terms.get(n).unwrap_or(&value)));
            for (row, &term) in rows.iter_mut().zip(&extended) {
                add_multiple(row, &extended, term * f64::from(weight));
            }
        }
        let mean_weight = (rows[0][0] + 1.0) / (count + 1.0);
        (0..TERMS).for_each(|n| rows[n][n] += STIFFNESS[n] * mean_weight);
        // They are positive definite, so elimination needs no pivoting.
        for n in 0..TERMS {
            let pivot = rows[n].map(|entry| entry / rows[n][n]);
            for row in &mut rows {
                let factor = -row[n];
                add_multiple(row, &pivot, factor);
            }
            rows[n] = pivot;
        }
        Self(rows.map(|row| row[TERMS] as f32))
    }
}

fn add_multiple(row: &mut [f64; TERMS + 1], other: &[f64; TERMS + 1], factor: f64) {
    row.iter_mut().zip(other).for_each(|(entry, other)| *entry += other * factor);
}
