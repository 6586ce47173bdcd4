//! What is on the pages, and where.

use ahop::engine::{Cell, Digit, DigitSet, Level, Rules};
use ahop::formats::{Address, AddressError};
use ahop::pdf::{self, Error, Options, Paper, PerPage};
use ahop::text::{Language, PrintLabels};

use crate::{ADDRESS, givens, items, link, print};

const PER_PAGE: [(PerPage, usize); 4] =
    [(PerPage::One, 1), (PerPage::Two, 2), (PerPage::Four, 4), (PerPage::Six, 6)];

#[test]
fn the_puzzles_come_in_order_and_the_answers_follow_on_pages_of_their_own() {
    let items = items(13);
    let solutions = items.iter().map(|item| item.puzzle.solution().to_string());
    let expected: Vec<_> = givens(&items).into_iter().chain(solutions).collect();
    for (per_page, count) in PER_PAGE {
        let pdf = print(&items, &Options { per_page, answers: true, ..Options::default() });
        assert_eq!(pdf.grids(), expected);
        let counts: Vec<_> = pdf.pages.iter().map(|page| page.boards.len()).collect();
        assert_eq!(counts, Vec::from_iter(items.chunks(count).map(<[_]>::len).chain([12, 1])));
        assert_eq!(pdf.pages.last().unwrap().words()[..3], ["Answers", "13", "Normal"]);
    }
    assert_eq!(print(&items, &Options::default()).grids(), givens(&items));
}

#[test]
fn nothing_overlaps_or_comes_within_a_printers_margin() {
    let mut items = items(6);
    let papers = [(Paper::A4, [595.28, 841.89]), (Paper::Letter, [612.0, 792.0])];
    for ((paper, size), (per_page, count)) in papers.iter().flat_map(|&a| PER_PAGE.map(|b| (a, b)))
    {
        for (length, has_codes) in [0, 8, 100].into_iter().flat_map(|a| [(a, false), (a, true)]) {
            let title = Some("뷁".repeat(length));
            for (index, item) in items.iter_mut().enumerate() {
                item.title = Some("뷁".repeat(length + index * length.min(1)));
            }
            let address = has_codes.then(|| ADDRESS.parse().unwrap());
            let options = Options { paper, per_page, address, title, ..Options::default() };
            let pdf = print(&items[..count], &options);
            assert_eq!(pdf.size, size);
            let page = &pdf.pages[0];
            let texts = page.texts.iter().map(|text| {
                assert!(text.size >= 5.0, "{text:?} in {options:?}");
                [
                    text.left,
                    text.baseline - text.size * 0.1,
                    text.right,
                    text.baseline + text.size * 0.8,
                ]
            });
            let digits = pdf.grids().concat().replace('.', "").len();
            let mut areas: Vec<_> = texts.collect();
            areas.retain(|text| !page.boards.iter().any(|board| overlap(text, board)));
            assert_eq!(page.texts.len() - areas.len(), digits, "{options:?}");
            areas.extend(&page.boards);
            // The coarsest code, of 29 dots, needs a clear border of four.
            areas.extend(page.links.iter().map(|&(_, [left, bottom, right, top])| {
                let border = (right - left) * 4.0 / 29.0;
                [left - border, bottom - border, right + border, top + border]
            }));
            for (index, area) in areas.iter().enumerate() {
                let margins = [area[0], area[1], size[0] - area[2], size[1] - area[3]];
                assert!(margins.iter().all(|&margin| margin > 25.0), "{area:?} in {options:?}");
                let other = areas[..index].iter().find(|other| overlap(area, other));
                assert_eq!(other, None, "{area:?} in {options:?}");
            }
        }
    }
}

fn overlap(one: &[f32; 4], other: &[f32; 4]) -> bool {
    (0..2).all(|axis| one[axis] < other[axis + 2] && other[axis] < one[axis + 2])
}

#[test]
fn each_puzzle_has_a_code_and_a_link_that_open_it() {
    let items = items(4);
    let longest = format!("{ADDRESS:a<100}");
    for address in [ADDRESS, &longest] {
        let options =
            Options { address: address.parse().ok(), answers: true, ..Options::default() };
        let pdf = print(&items, &options);
        let links = Vec::from_iter(givens(&items).iter().map(|grid| link(address, grid)));
        assert_eq!(pdf.pages[0].codes, links);
        assert!(pdf.pages[0].links.iter().map(|link| &link.0).eq(&links));
        assert!(pdf.pages[1].codes.is_empty());
        let opened = ahop::formats::read(links[0].as_bytes()).next().unwrap().unwrap();
        assert_eq!(&opened.givens, items[0].puzzle.givens());
    }
    assert!(print(&items, &Options::default()).pages[0].codes.is_empty());
}

#[test]
fn an_address_that_would_not_open_is_refused() {
    for (text, error) in [
        ("example.org", AddressError::NotWeb),
        ("ftp://example.org", AddressError::NotWeb),
        ("https://", AddressError::NotWeb),
        ("https://example.org/#p=", AddressError::Character('#')),
        ("https://example.org/a b", AddressError::Character(' ')),
    ] {
        assert_eq!(text.parse::<Address>(), Err(error), "{text}");
    }
    let address = Some(format!("{ADDRESS:a<101}").parse().unwrap());
    let options = Options { address, ..Options::default() };
    assert_eq!(pdf::write(&items(1), &options), Err(Error::AddressTooLong));
}

#[test]
fn a_players_digits_and_notes_stand_apart_from_the_givens() {
    let mut items = items(1);
    let mut grid = *items[0].puzzle.givens();
    let given = grid.digits().next().unwrap().0;
    let blanks: Vec<_> = Cell::all().filter(|&cell| grid[cell].is_none()).collect();
    let (seven, two) = (Digit::new(7), DigitSet::of(Digit::new(2).unwrap()));
    (items[0].placed[blanks[0]], items[0].placed[given]) = (seven, seven);
    items[0].notes = vec![(given, two), (blanks[0], two), (blanks[1], two)];
    let pdf = print(&items, &Options::default());
    grid[blanks[0]] = seven;
    assert_eq!(pdf.grids(), [grid.to_string()]);
    let coloured = pdf.texts().filter(|text| text.is_coloured).map(|text| text.words.as_str());
    assert_eq!(Vec::from_iter(coloured), ["7", "2"]);
}

#[test]
fn centre_marks_are_printed_in_a_line_clear_of_their_squares_notes() {
    let mut items = items(1);
    let blank = (Rules::classic().cells() - items[0].puzzle.givens().filled()).first().unwrap();
    items[0].centre_marks = vec![(blank, Rules::classic().digits())];
    assert!(items[0].has_progress());
    items[0].notes = vec![(blank, Rules::classic().digits())];
    let pdf = print(&items, &Options::default());
    let marks = Vec::from_iter(pdf.texts().filter(|text| text.is_coloured));
    let (centre, notes) = marks.split_last().unwrap();
    assert_eq!((centre.words.as_str(), notes.len()), ("123456789", 9));
    assert!(notes.iter().all(|note| (note.baseline - centre.baseline).abs() > note.size));
}

#[test]
fn the_labels_are_in_the_chosen_language() {
    let mut items = items(1);
    items[0].level = Level::Hard;
    let options =
        Options { labels: PrintLabels::new(Language::Korean), answers: true, ..Options::default() };
    assert_eq!(print(&items, &options).pages[1].words()[..2], ["정답", "어려움"]);
}

#[test]
fn what_cannot_be_printed_is_an_error() {
    let (items, options) = (items(1), Options::default());
    assert_eq!(pdf::write(&[], &options), Err(Error::NoPuzzles));
    let many = vec![items[0].clone(); pdf::MAX_PUZZLES + 1];
    assert_eq!(pdf::write(&many, &options), Err(Error::TooManyPuzzles));
}

#[test]
fn a_page_is_small_and_always_the_same() {
    let options = Options { title: Some("아침 스도쿠".into()), ..Options::default() };
    let [first, second] = [(); 2].map(|()| pdf::write(&items(4), &options).unwrap());
    assert!(first == second && first.len() < 15_000, "{} bytes", first.len());
}
