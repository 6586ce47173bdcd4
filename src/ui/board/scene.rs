//! Works out how each square looks, a layer at a time.

use crate::app::board::{Landing, Selection};
use crate::coach::Exercise;
use crate::engine::{Cage, Cell, CellSet, Digit, DigitSet, Grid, Position, Rules};
use crate::figure::{Figure, NoteLayout};
use crate::game::{Board, Colour, NoteMode};
use crate::text::{Drawing, Role};

/// Everything that a square's drawing depends on. It is redrawn only when this changes.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Look {
    pub(super) digit: Option<Digit>,
    pub(super) given: bool,
    pub(super) clashes: bool,
    /// The digit is not the solution's, and the player has asked to be shown that.
    pub(super) wrong: bool,
    /// The digit may have been mistyped.
    pub(super) suspect: bool,
    pub(super) selected: bool,
    /// The board's one tab stop.
    pub(super) focusable: bool,
    /// The sentence on show speaks of this square.
    pub(super) outlined: bool,
    /// It speaks of this square's digit.
    pub(super) ringed: bool,
    /// It has nothing to do with this square.
    pub(super) dimmed: bool,
    /// A hint says to look here.
    pub(super) in_area: bool,
    pub(super) colour: Option<Colour>,
    pub(super) keypad: DigitSet,
    pub(super) centre: DigitSet,
    /// The keypad notes lie along the top and bottom, leaving the middle to centre marks.
    pub(super) notes_at_edges: bool,
    /// The centre mark that is the same as the highlighted digit.
    pub(super) lit_centre: Option<Digit>,
    pub(super) note_colours: [Option<Colour>; 9],
    pub(super) roles: [Option<Role>; 9],
}

impl Look {
    pub(super) fn note_layout(&self, figure: &Figure) -> NoteLayout {
        if self.notes_at_edges { figure.edge_notes() } else { figure.keypad_notes() }
    }
}

/// A whole board, ready to draw.
#[derive(Clone, PartialEq)]
pub(in crate::ui) struct Scene {
    pub(super) figure: Figure,
    looks: [Look; 81],
    /// What a hint draws. The rows and columns are then numbered, as its words may name them.
    pub(super) drawing: Option<Drawing>,
    /// The square whose houses are shaded.
    pub(super) crossing: Option<Cell>,
    /// The cage that is lit, as it holds the whole selection.
    pub(super) cage: Option<Cage>,
    /// The squares that are shaded for showing just two candidates.
    pub(super) pairs: CellSet,
    /// The highlighted digit.
    pub(super) lit: Option<Digit>,
    /// A digit that has just completed something.
    pub(super) landing: Option<Landing>,
    pub(super) takes_input: bool,
}

impl Scene {
    fn new(rules: &Rules, look: impl Fn(Cell) -> Look) -> Self {
        let looks = std::array::from_fn(|index| look(Cell::from_index(index)));
        let (drawing, crossing, cage, pairs, lit, landing, takes_input) = Default::default();
        let figure = Figure::of(rules);
        Self { figure, looks, drawing, crossing, cage, pairs, lit, landing, takes_input }
    }

    pub(super) fn look(&self, cell: Cell) -> &Look {
        &self.looks[cell.index()]
    }

    pub(super) fn cells_where(&self, test: impl Fn(&Look) -> bool) -> CellSet {
        Cell::all().filter(|&cell| test(self.look(cell))).collect()
    }

    /// The player's board. With `centre_marks` on offer, every square leaves room for them.
    pub(in crate::ui) fn of(board: &Board, mode: NoteMode, centre_marks: bool) -> Self {
        let (givens, clashes) = (board.givens(), board.rules().clashes(&board.grid()));
        Self::new(board.rules(), |cell| {
            let square = &board[cell];
            let [keypad, centre] = board.shown_by_kind(cell, mode);
            let mut note_colours = <[_; 9]>::default();
            for digit in keypad | centre {
                note_colours[digit.index()] = board.note_colour(cell, digit, mode);
            }
            let has_room = centre_marks && mode == NoteMode::Own;
            Look {
                digit: square.digit,
                given: givens.contains(cell),
                clashes: clashes.contains(cell),
                colour: square.colour,
                keypad,
                centre,
                notes_at_edges: has_room || !centre.is_empty(),
                note_colours,
                ..Look::default()
            }
        })
    }

    /// An exercise's digits, with no notes; an empty board while it is being found.
    pub(in crate::ui) fn of_exercise(exercise: Option<&Exercise>) -> Self {
        let Some(Exercise { rules, position, givens, .. }) = exercise else {
            return Self::new(Rules::classic(), |_| Look::default());
        };
        Self::of_digits(rules, &position.grid(), *givens)
    }

    /// Digits with no notes.
    pub(in crate::ui) fn of_digits(rules: &Rules, grid: &Grid, givens: CellSet) -> Self {
        let clashes = rules.clashes(grid);
        Self::new(rules, |cell| Look {
            digit: grid[cell],
            given: givens.contains(cell),
            clashes: clashes.contains(cell),
            ..Look::default()
        })
    }

    /// Shows the solver's candidates in `cells`, in place of the player's notes.
    pub(in crate::ui) fn show_candidates(&mut self, position: &Position, cells: CellSet) {
        for cell in cells {
            let look = &mut self.looks[cell.index()];
            (look.keypad, look.centre) = (position.candidates(cell), DigitSet::EMPTY);
            (look.note_colours, look.notes_at_edges) = Default::default();
        }
    }

    pub(in crate::ui) fn show_notes(&mut self, notes: &[(Cell, DigitSet)]) {
        notes.iter().for_each(|&(cell, digits)| self.looks[cell.index()].keypad = digits);
    }

    /// Makes the board take input, outlines the selection, and lights the cage that holds it.
    pub(in crate::ui) fn select(&mut self, selection: &Selection) {
        self.takes_input = true;
        self.looks[selection.cursor.map_or(0, Cell::index)].focusable = true;
        self.change(selection.cells, |look| look.selected = true);
        let cage = selection.cells.first().and_then(|cell| self.figure.rules().cage_of(cell));
        self.cage = cage.copied().filter(|cage| selection.cells.is_subset(cage.cells));
    }

    /// Shades the houses of a square that is selected alone.
    pub(in crate::ui) fn light_peers(&mut self, selection: &Selection) {
        self.crossing = selection.cells.single();
    }

    /// Shades the squares that show just two candidates.
    pub(in crate::ui) fn light_pairs(&mut self) {
        self.pairs = self.cells_where(|look| (look.keypad | look.centre).len() == 2);
    }

    /// Picks a digit out, in squares and in notes.
    pub(in crate::ui) fn light_digit(&mut self, digit: Digit) {
        self.lit = Some(digit);
        for look in &mut self.looks {
            look.lit_centre = look.centre.contains(digit).then_some(digit);
        }
    }

    pub(in crate::ui) fn mark_wrong(&mut self, cells: CellSet) {
        self.change(cells, |look| look.wrong = true);
    }

    pub(in crate::ui) fn mark_suspects(&mut self, cells: CellSet) {
        self.change(cells, |look| look.suspect = true);
    }

    pub(in crate::ui) fn land(&mut self, landing: Landing) {
        self.landing = (!landing.ripple.is_empty()).then_some(landing);
    }

    /// Shades `area` and outlines `focus`.
    pub(in crate::ui) fn point_at(&mut self, area: CellSet, focus: CellSet) {
        self.mark(Drawing { area, focus, ..Drawing::default() });
    }

    /// Draws one sentence of a step that is made in `position`, and dims all else.
    pub(in crate::ui) fn explain(&mut self, position: &Position, drawing: &Drawing) {
        // A digit that hides the pattern is left out, as the position leaves it out.
        self.change(position.open(), |look| look.digit = None);
        // Whatever else is marked on the board could be taken for part of the drawing.
        self.change(self.figure.cells(), |look| {
            (look.clashes, look.wrong, look.selected) = (false, false, false);
            (look.colour, look.note_colours) = Default::default();
        });
        // Even faint notes make the cages' dashed lines hard to follow.
        if self.figure.has_cages() {
            self.change(position.open(), |look| (look.keypad, look.centre) = Default::default());
        }
        self.show_candidates(position, drawing.candidates);
        let marked: CellSet = drawing.marks.iter().map(|(mark, _)| mark.cell).collect();
        let mentioned = drawing.area
            | drawing.tinted
            | drawing.focus
            | drawing.rings
            | drawing.candidates
            | marked;
        self.change(self.figure.cells() - mentioned, |look| look.dimmed = true);
        self.mark(drawing.clone());
    }

    /// Draws a sentence's marks over the board as it is.
    pub(in crate::ui) fn mark(&mut self, drawing: Drawing) {
        self.change(drawing.area, |look| look.in_area = true);
        self.change(drawing.focus, |look| look.outlined = true);
        self.change(drawing.rings, |look| look.ringed = true);
        for &(mark, role) in &drawing.marks {
            // Links end at keypad places, so every note of a marked square goes to one.
            let look = &mut self.looks[mark.cell.index()];
            look.keypad = look.keypad | std::mem::take(&mut look.centre) | DigitSet::of(mark.digit);
            (look.notes_at_edges, look.roles[mark.digit.index()]) = (false, Some(role));
        }
        self.drawing = Some(drawing);
    }

    fn change(&mut self, cells: CellSet, change: impl Fn(&mut Look)) {
        cells.iter().for_each(|cell| change(&mut self.looks[cell.index()]));
    }
}
