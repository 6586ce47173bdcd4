//! The scanner's accuracy and CPU time on the labelled photos.
//!
//! `AHOP_PHOTOS=folder cargo bench --no-default-features --features cli --bench scan`

#[path = "../tests/scan/labels.rs"]
mod labels;

use std::time::Duration;

use ahop::scan::{Scan, scan};
use cpu_time::ThreadTime;

use labels::{Photo, photos};

struct Outcome {
    photo: Photo,
    scan: Option<Scan>,
    pixels: usize,
    decoding: Duration,
    scanning: Duration,
}

impl Outcome {
    fn of(photo: Photo) -> Self {
        let start = ThreadTime::now();
        let picture = photo.picture();
        let decoding = start.elapsed();
        let scan = scan(&picture).ok();
        let scanning = start.elapsed() - decoding;
        Self { photo, scan, pixels: picture.width() * picture.height(), decoding, scanning }
    }
}

fn main() {
    if std::env::var_os("AHOP_PHOTOS").is_none() {
        return println!("scan: skipped, as AHOP_PHOTOS is not set");
    }
    let mut all = Vec::new();
    for (held_out, part) in [(true, "held out"), (false, "trained or tuned on")] {
        for kind in ["printed", "filled", "pen", "large"] {
            let outcomes: Vec<_> = photos(kind, held_out).into_iter().map(Outcome::of).collect();
            println!("{kind}, {part}: {}", accuracy(&outcomes));
            all.extend(outcomes);
        }
    }
    let sizes =
        [("0.3", 0..800_000), ("about 1", 800_000..2_000_000), ("8 to 13", 2_000_000..usize::MAX)];
    for (name, pixels) in sizes {
        let outcomes = all.iter().filter(|outcome| pixels.contains(&outcome.pixels));
        let scanning = times(outcomes.clone().map(|outcome| outcome.scanning).collect());
        let decoding = times(outcomes.map(|outcome| outcome.decoding).collect());
        println!("{name} megapixels: scanning {scanning}; decoding {decoding}");
    }
}

fn accuracy(outcomes: &[Outcome]) -> String {
    let read = || outcomes.iter().filter_map(|it| Some((&it.photo, it.scan.as_ref()?)));
    let count =
        |test: fn(&Photo, &Scan) -> bool| read().filter(|&(photo, scan)| test(photo, scan)).count();
    format!(
        "{} photos, {} with every digit right, {} with every owner too, {} with a wrong digit \
         unmarked, {} wrong with nothing marked, {} with no grid; {:.1} unsure squares each",
        outcomes.len(),
        count(|photo, scan| photo.digits == scan.digits),
        count(Photo::is_read_by),
        count(Photo::is_misread_unmarked),
        count(|photo, scan| !photo.is_read_by(scan) && scan.unsure.is_empty()),
        outcomes.len() - read().count(),
        read().map(|(_, scan)| scan.unsure.len()).sum::<usize>() as f32 / read().count() as f32,
    )
}

fn times(mut times: Vec<Duration>) -> String {
    times.sort();
    match times.last() {
        Some(worst) => format!("median {:.0?}, worst {worst:.0?}", times[times.len() / 2]),
        None => "not measured".to_owned(),
    }
}
