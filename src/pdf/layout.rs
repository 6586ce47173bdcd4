//! Where things go on a page, in points from its top left corner.

use super::{Paper, PerPage};

/// 14 mm, which every home printer can reach.
const MARGIN: f32 = 40.0;
const HEADER_HEIGHT: f32 = 26.0;
const FOOTER_HEIGHT: f32 = 12.0;
const COLUMN_GAP: f32 = 24.0;
const ROW_GAP: f32 = 16.0;

/// The line with a puzzle's number and level, before scaling.
const LABEL_HEIGHT: f32 = 17.0;
/// The room for a title that is too long for the label, before scaling.
pub const TITLE_HEIGHT: f32 = 26.0;
/// A QR code's side, before scaling: 18 mm.
const CODE_SIDE: f32 = 51.0;
/// Scanners need a clear border of four dots around a code, which is at least 29 dots wide.
pub const CODE_GAP: f32 = 8.0;

#[derive(Clone, Copy)]
pub struct Area {
    pub x: f32,
    pub y: f32,
    pub width: f32,
    pub height: f32,
}

impl Area {
    pub fn square(x: f32, y: f32, side: f32) -> Self {
        Self { x, y, width: side, height: side }
    }

    pub fn right(self) -> f32 {
        self.x + self.width
    }

    pub fn bottom(self) -> f32 {
        self.y + self.height
    }
}

impl Paper {
    pub(super) fn size(self) -> Area {
        let (width, height) = match self {
            Self::A4 => (595.28, 841.89),
            Self::Letter => (612.0, 792.0),
        };
        Area { x: 0.0, y: 0.0, width, height }
    }
}

/// The parts of a page.
#[derive(Clone, Copy)]
pub struct Frame {
    pub header: Area,
    pub body: Area,
    pub footer: Area,
}

impl Frame {
    pub fn new(paper: Paper, has_header: bool) -> Self {
        let paper = paper.size();
        let band = |y, height| Area { x: MARGIN, y, width: paper.width - 2.0 * MARGIN, height };
        let header = band(MARGIN - FOOTER_HEIGHT, HEADER_HEIGHT);
        let footer = band(paper.height - MARGIN, FOOTER_HEIGHT);
        let top = if has_header { header.bottom() + ROW_GAP } else { MARGIN };
        Self { header, body: band(top, footer.y - CODE_GAP - top), footer }
    }
}

/// How boards share a page.
#[derive(Clone, Copy)]
pub struct Arrangement {
    columns: usize,
    rows: usize,
    /// How much larger the labels and codes are than at six a page.
    pub scale: f32,
}

/// Where one puzzle goes. Its label and title stand on top of its board.
pub struct Slot {
    pub board: Area,
    /// The right end of the label and the title.
    pub right: f32,
    pub code: Option<Area>,
}

impl Arrangement {
    pub const ANSWERS: Self = Self { columns: 3, rows: 4, scale: 0.8 };

    pub fn puzzles(per_page: PerPage) -> Self {
        let (columns, rows, scale) = match per_page {
            PerPage::One => (1, 1, 1.6),
            PerPage::Two => (1, 2, 1.25),
            PerPage::Four => (2, 2, 1.05),
            PerPage::Six => (2, 3, 1.0),
        };
        Self { columns, rows, scale }
    }

    /// A page's slots in reading order, with the boards as large as they can be.
    pub fn slots(self, body: Area, long_titles: bool, has_codes: bool) -> Vec<Slot> {
        let share = |whole: f32, count: usize, gap: f32| (whole + gap) / count as f32 - gap;
        let width = share(body.width, self.columns, COLUMN_GAP);
        let height = share(body.height, self.rows, ROW_GAP);
        let slot = |index: usize| {
            let x = body.x + (index % self.columns) as f32 * (width + COLUMN_GAP);
            let y = body.y + (index / self.columns) as f32 * (height + ROW_GAP);
            self.slot(Area { x, y, width, height }, long_titles, has_codes)
        };
        (0..self.columns * self.rows).map(slot).collect()
    }

    /// Centres a puzzle in `room`. Its code goes beside or below, whichever costs the board less.
    fn slot(self, room: Area, long_titles: bool, has_code: bool) -> Slot {
        let heading = (LABEL_HEIGHT + if long_titles { TITLE_HEIGHT } else { 0.0 }) * self.scale;
        let code_side = CODE_SIDE * self.scale;
        let code_room = if has_code { code_side + CODE_GAP * self.scale } else { 0.0 };
        let side_with =
            |beside, below| f32::min(room.width - beside, room.height - heading - below);
        let is_beside = side_with(code_room, 0.0) > side_with(0.0, code_room);
        let (beside, below) = if is_beside { (code_room, 0.0) } else { (0.0, code_room) };
        let side = side_with(beside, below);
        let x = room.x + (room.width - side - beside) / 2.0;
        let y = room.y + heading + (room.height - heading - side - below) / 2.0;
        let (right, bottom) = (x + side + beside, y + side + below);
        let code = has_code.then(|| Area::square(right - code_side, bottom - code_side, code_side));
        Slot { board: Area::square(x, y, side), right, code }
    }
}
