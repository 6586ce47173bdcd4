//! Making a PDF from the app.

use crate::app::*;
use ahop::engine::{Level, daily};
use ahop::pdf::{Paper, PerPage};

use crate::world::{FIVE, World};

impl World {
    pub fn print_screen(&self) -> &PrintScreen {
        let Some(Screen::Print(screen)) = self.model.screen() else { panic!("not printing") };
        screen
    }

    /// Makes the PDF, saves it, and gives the text of each page.
    pub fn printed(&mut self) -> Vec<String> {
        self.send(PrintEvent::Make);
        let Some(Effect::SavePdf(_, contents)) = self.outside.pop() else { panic!("no PDF") };
        self.send(PrintEvent::Saved(Ok(Saved::Done)));
        let pdf = lopdf::Document::load_mem(&contents).unwrap();
        pdf.get_pages().into_keys().map(|page| pdf.extract_text(&[page]).unwrap()).collect()
    }

    pub fn choose(&mut self, change: impl FnOnce(&mut PrintChoices)) {
        let mut choices = self.print_screen().choices;
        change(&mut choices);
        self.send(PrintEvent::Choose(choices));
    }
}

fn digits(page: &str) -> usize {
    page.chars().filter(char::is_ascii_digit).count()
}

#[test]
fn new_puzzles_fill_their_pages_under_their_own_label() {
    let mut world = World::new();
    world.send(LibraryEvent::Print);
    assert_eq!(world.print_screen().choices.paper, Paper::Letter);
    world.choose(|it| (it.level, it.pages, it.per_page) = (Level::Starter, 2, PerPage::Six));
    let pages = world.printed();
    let starters = Vec::from_iter(pages.iter().map(|page| page.matches("Starter").count()));
    assert_eq!(starters, [6, 6, 12]);
    assert!(pages[2].starts_with("Answers"));
    assert_ne!(world.printed(), pages, "the same puzzles were printed twice");
}

#[test]
fn a_game_is_printed_with_or_without_the_players_digits() {
    let mut world = World::playing(Level::Easy);
    let blank = world.board().blanks().iter().next().unwrap();
    world.write((blank, FIVE));
    world.send(PlayEvent::Print);
    let with = world.printed();
    world.choose(|it| it.progress = false);
    assert_eq!((with.len(), digits(&with[0])), (1, digits(&world.printed()[0]) + 1));
    assert!(!world.play().game.transcript().is_assisted());
}

#[test]
fn printing_a_games_answer_makes_it_assisted() {
    let mut world = World::playing(Level::Easy);
    world.send(PlayEvent::Print);
    world.choose(|it| it.answers = true);
    assert!(!world.play().game.transcript().is_assisted());
    assert_eq!(world.printed().len(), 2);
    assert!(world.relaunch_into_game().play().game.transcript().is_assisted());
}

#[test]
fn a_double_tap_makes_one_file() {
    let mut world = World::new();
    world.send(LibraryEvent::Print);
    world.post(PrintEvent::Make);
    world.send(PrintEvent::Make);
    world.send(PrintEvent::Make);
    assert_eq!(world.outside.iter().filter(|it| matches!(it, Effect::SavePdf(..))).count(), 1);
}

#[test]
fn a_pdf_is_named_for_what_it_holds() {
    let mut world = World::playing(Level::Hard);
    let mut name_after = |events: Vec<Event>| {
        events.into_iter().chain([PrintEvent::Make.into()]).for_each(|event| world.send(event));
        let Some(Effect::SavePdf(name, _)) = world.outside.pop() else { panic!("no PDF") };
        world.send(Tab::Play);
        name
    };
    assert_eq!(name_after(vec![PlayEvent::Print.into()]), "ahop-Hard-2027-01-02.pdf");
    assert_eq!(name_after(vec![LibraryEvent::Print.into()]), "ahop-Normal-x4-2027-01-02.pdf");
    let puzzles = format!("{}\n{}", daily(1).givens(), daily(2).givens());
    let file = ImportEvent::Opened("../주말: Café?\u{202e}.txt".into(), puzzles.into());
    let events = vec![LibraryEvent::Import.into(), file.into(), CollectionEvent::Print.into()];
    assert_eq!(name_after(events), "ahop-주말-Café-2027-01-02.pdf");
}

#[test]
fn a_single_game_is_headed_by_its_level_and_no_number() {
    let mut world = World::playing(Level::Hard);
    world.send(PlayEvent::Print);
    assert!(world.printed()[0].starts_with("Hard"));
}

#[test]
fn centre_marks_are_printed_with_the_players_notes() {
    let mut world = World::playing(Level::Easy);
    world.configure(|settings| settings.extra_marks = true);
    world.send(BoardEvent::ToggleCentre);
    world.write((world.board().blanks().first().unwrap(), FIVE));
    world.send(PlayEvent::Print);
    let with = world.printed();
    world.choose(|it| it.progress = false);
    assert_eq!(digits(&with[0]), digits(&world.printed()[0]) + 1);
}

#[test]
fn a_range_of_a_collection_is_printed_even_if_make_follows_the_last_key_at_once() {
    let file: String = (1..=5).map(|day| format!("{} # Day{day}\n", daily(day).givens())).collect();
    let mut world = World::new();
    world.send(LibraryEvent::Import);
    world.send(ImportEvent::Opened("Week.txt".into(), file.into()));
    world.send(CollectionEvent::Print);
    [PrintEvent::From(4), PrintEvent::To(3), PrintEvent::Make]
        .into_iter()
        .for_each(|it| world.send(it));
    assert!(world.outside.is_empty() && world.toast().contains("no puzzle between"));

    [PrintEvent::From(2), PrintEvent::Make].into_iter().for_each(|event| world.post(event));
    let page = world.printed().swap_remove(0);
    let titles = page.split_whitespace().filter(|word| word.starts_with("Day"));
    assert_eq!(
        (Vec::from_iter(titles), world.print_screen().part()),
        (vec!["Day2", "Day3"], Some((2, 3)))
    );
}
