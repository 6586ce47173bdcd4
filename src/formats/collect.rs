//! Tells puzzles from solutions and progress, and gives them their titles.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

use super::entry::{Found, extends};
use super::link::FoundLink;
use super::sadman::SadmanSection;
use super::typography::is_undecoded;
use super::{Cause, Entry, MAX_REMEMBERED, ReadError, compact};
use crate::engine::Grid;

/// What is known of an input as a whole.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct About {
    /// The collection's name, if the input has several puzzles and all are under the same one.
    pub name: Option<String>,
    /// Whether any title was left out because it is not UTF-8.
    pub has_lost_titles: bool,
}

impl About {
    /// Clears `title` if it only repeats the input's name, which is shown above the puzzles.
    pub fn remove_name(&self, title: &mut Option<String>) {
        title.take_if(|title| Some(&*title) == self.name.as_ref());
    }
}

/// The results that are ready, and what must be remembered to judge the next.
#[derive(Default)]
pub(super) struct Collector {
    pub ready: VecDeque<Result<Entry, ReadError>>,
    /// The name of the collection, for puzzles with no title of their own.
    pub name: Option<String>,
    /// The words above the next puzzle.
    pub heading: Option<String>,
    /// A full grid that comes next is a solution.
    pub expects_solution: bool,
    /// How much text has been passed over since the last result.
    skipped_chars: usize,
    has_solution_column: bool,
    has_skipped_solution: bool,
    has_full_puzzles: bool,
    unsolved: VecDeque<Grid>,
    section: SadmanSection,
    /// The next grid may be one of several views of a game, as Simple Sudoku's are.
    pub may_be_view: bool,
    /// A puzzle whose progress may follow.
    held: Option<Entry>,
    /// Whether the first result had a heading; `None` before it.
    uses_headings: Option<bool>,
    /// The line of the last result, if it was written on one line.
    listed_on: Option<usize>,
    /// A line of words under a one-line puzzle. It is a fault if another puzzle follows directly.
    stray_line: Option<usize>,
    /// The last puzzle, if it came from an `#ahop=` link. A message may repeat it as a grid or a
    /// link.
    linked: Option<Entry>,
    /// Whether the very start of a link was passed over.
    pub has_link_stub: bool,
    /// Whether the text since the last result has bytes that are not UTF-8.
    pub has_undecoded_text: bool,
    pub has_lost_titles: bool,
    /// The name that every puzzle so far has stood under.
    shared_name: Option<String>,
    puzzles: usize,
}

impl Collector {
    pub fn about(&self) -> About {
        let name = self.shared_name.clone().filter(|name| self.puzzles > 1 && !is_undecoded(name));
        About { name, has_lost_titles: self.has_lost_titles }
    }

    pub fn is_empty(&self) -> bool {
        self.uses_headings.is_none()
    }

    /// Whether `line` is directly under a one-line puzzle, in a list with no headings.
    pub fn is_in_list(&self, line: usize) -> bool {
        self.uses_headings == Some(false) && self.listed_on == Some(line - 1)
    }

    /// Takes the puzzles that were found in `text`.
    pub fn add_line(&mut self, line: usize, text: &str, puzzles: Vec<Found>) {
        // Malformed JSON reaches here as plain text. A saved game in it is not a second puzzle.
        let has_fields = text.contains('"') && text.contains("\":");
        for found in puzzles {
            match &found {
                Ok(entry) if entry.is_full() => self.watch_for_solutions(text),
                Ok(entry) if has_fields && self.is_progress(&entry.givens) => continue,
                _ => {}
            }
            self.add_listed(line, found);
        }
    }

    /// Takes a puzzle that was written on one line.
    pub fn add_listed(&mut self, line: usize, mut found: Found) {
        let is_full = found.as_ref().is_ok_and(Entry::is_full);
        if let Some(stray) = self.stray_line.take().filter(|_| !(is_full && self.expects_solution))
        {
            self.add_on(stray, Err(Cause::NotAPuzzle));
        }
        if is_full && self.has_solution_column {
            found = Err(Cause::OnlySolution);
        }
        self.add_on(line, found);
        self.listed_on = Some(line);
    }

    /// Takes one of Ahop's links. The words above a code are its message, and not its title.
    pub fn add_link(&mut self, line: usize, FoundLink { found, has_code, .. }: FoundLink) {
        let Some(found) = found else { return };
        let linked = found.clone().ok().filter(|_| has_code);
        self.heading.take_if(|_| has_code);
        if linked.is_none() || linked != self.linked {
            self.add_on(line, found);
        }
        self.linked = linked;
    }

    pub fn add_on(&mut self, line: usize, found: Found) {
        self.add(found.map(|entry| Entry { line, ..entry }).map_err(|cause| cause.at(line)));
    }

    pub fn add(&mut self, mut found: Result<Entry, ReadError>) {
        let is_view = std::mem::take(&mut self.may_be_view);
        let is_state = self.section == SadmanSection::State;
        let linked = self.linked.take();
        if let Ok(entry) = &found {
            let is_copy = |it: Entry| {
                (&it.rules, it.givens, it.placed) == (&entry.rules, entry.givens, entry.placed)
            };
            if linked.is_some_and(is_copy) && !entry.has_more_than_digits() {
                return;
            }
            if let Some(held) =
                self.held.as_mut().filter(|_| is_state || is_view && self.heading.is_none())
            {
                if (is_state || !entry.is_full()) && held.take_progress(entry) {
                    self.section = SadmanSection::Other;
                    return;
                } else if is_state {
                    return self.add_on(entry.line, Err(Cause::DamagedProgress));
                }
            }
            if entry.is_full() && self.is_solution(&entry.givens) {
                (self.heading, self.has_skipped_solution) = (None, true);
                return;
            }
        }
        let awaits_progress = is_view || self.section == SadmanSection::Puzzle;
        self.ready.extend(self.held.take().map(Ok));
        (self.section, self.stray_line, self.listed_on) = (SadmanSection::Other, None, None);
        self.uses_headings.get_or_insert(self.heading.is_some());
        // A solution cannot be matched to a puzzle that was not read, or that has few givens.
        let is_classic = found.as_ref().is_ok_and(|entry| entry.rules.is_classic());
        self.expects_solution = !is_classic && !self.has_full_puzzles;
        self.skipped_chars = 0;
        let heading = self.heading.take();
        match &mut found {
            Ok(entry) => {
                self.give_title(entry, heading);
                self.remember(entry);
            }
            Err(fault) => self.blame_encoding(&mut fault.cause),
        }
        self.has_undecoded_text = false;
        match found {
            Ok(entry) if awaits_progress => self.held = Some(entry),
            found => self.ready.push_back(found),
        }
    }

    /// Takes a blank line or a border. Simple Sudoku's has a star at each end.
    pub fn gap(&mut self, border: &str) {
        self.stray_line = None;
        self.may_be_view = border.starts_with("*--") && border.ends_with("--*")
            || self.may_be_view && !border.is_empty();
    }

    /// Takes a line of words: a section's name, markup, column headings or a title.
    pub fn words(&mut self, line: usize, text: &str, title: Option<String>) {
        // A space after a comma makes a sentence, unless the first word heads a column of puzzles.
        let heads_puzzles = text.get(..7).is_some_and(|it| it.eq_ignore_ascii_case("puzzle,"));
        let is_heading =
            |field: &&str| !field.is_empty() && (heads_puzzles || !field.starts_with(' '));
        let has_columns = text.split([',', ';', '\t', '|']).filter(is_heading).count() > 1;
        let is_markup = text.starts_with(['<', '`', '|', '{', '['])
            || text.ends_with(['>', '[', '{'])
            || text.starts_with("sep=")
            || text.eq_ignore_ascii_case("puzzle");
        // "Difficulty: Easy" under each puzzle does not head the next.
        let is_statistic = self.uses_headings == Some(false) && text.contains(':');
        self.skipped_chars += text.chars().count();
        self.expects_solution |= self.skipped_chars > 80 || compact::could_hide_puzzle(text);
        if let Some(section) = SadmanSection::named(text) {
            self.section = section;
        } else if has_columns {
            self.has_solution_column |= mentions_solution(text);
        } else if !is_markup && !is_statistic {
            self.stray_line = self.is_in_list(line).then_some(line).or(self.stray_line);
            self.heading = title;
        }
    }

    pub fn watch_for_solutions(&mut self, text: &str) {
        self.expects_solution |= mentions_solution(text);
    }

    /// Takes `line` if it is a row of a SadMan game's notes or colours, which are not grids.
    pub fn take_sadman_row(&mut self, line: &str) -> bool {
        self.held.as_mut().is_some_and(|held| self.section.take_row(line, held))
    }

    pub fn finish(&mut self, fault: Option<Cause>) {
        self.ready.extend(self.held.take().map(Ok));
        let mut nothing = match (self.has_skipped_solution, self.has_link_stub) {
            (true, _) => Cause::OnlySolution,
            (_, true) => Cause::DamagedLink,
            _ => Cause::NoPuzzle,
        };
        self.blame_encoding(&mut nothing);
        self.ready.extend(fault.or(self.is_empty().then_some(nothing)).map(|c| Err(c.into())));
    }

    fn give_title(&mut self, entry: &mut Entry, heading: Option<String>) {
        entry.title = entry.title.take().or(heading).or_else(|| self.name.clone());
        self.has_lost_titles |= entry.title.take_if(|title| is_undecoded(title)).is_some();
        self.puzzles += 1;
        if self.puzzles == 1 {
            self.shared_name.clone_from(&self.name);
        } else if self.shared_name != self.name {
            self.shared_name = None;
        }
    }

    /// A dot or a border in an old encoding looks like an unknown symbol or form.
    fn blame_encoding(&self, cause: &mut Cause) {
        let is_vague = matches!(cause, Cause::UnknownForm | Cause::NoPuzzle);
        if is_vague && self.has_undecoded_text
            || *cause == Cause::Unexpected(char::REPLACEMENT_CHARACTER)
        {
            *cause = Cause::NotUtf8;
        }
    }

    fn remember(&mut self, entry: &Entry) {
        if entry.is_full() {
            self.has_full_puzzles = true;
            return;
        } else if self.unsolved.len() == MAX_REMEMBERED {
            self.unsolved.pop_front();
        }
        self.unsolved.push_back(entry.givens);
    }

    fn is_progress(&self, grid: &Grid) -> bool {
        self.unsolved.iter().any(|givens| extends(grid, givens) && grid != givens)
    }

    fn is_solution(&mut self, full: &Grid) -> bool {
        let solved = self.unsolved.iter().rposition(|givens| extends(full, givens));
        solved.and_then(|index| self.unsolved.remove(index)).is_some() || self.expects_solution
    }
}

fn mentions_solution(text: &str) -> bool {
    // Most lines have no letters, and skipping them keeps long lists quick.
    text.bytes().any(|byte| matches!(byte, b's' | b'S' | 0x80..)) && {
        let text = text.to_ascii_lowercase();
        ["solution", "solved", "answer", "정답", "해답"].iter().any(|word| text.contains(word))
    }
}
