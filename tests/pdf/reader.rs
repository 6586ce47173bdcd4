//! Reads a PDF back with other people's parsers, as a viewer and a scanner would.

use lopdf::content::Operation;
use lopdf::{Dictionary, Document, Object};
use read_fonts::{FontRef, TableProvider};

/// Some text, and where it is in points from the page's bottom left corner.
#[derive(Debug)]
pub struct Text {
    pub words: String,
    pub left: f32,
    pub right: f32,
    pub baseline: f32,
    pub size: f32,
    pub is_coloured: bool,
    /// The embedded glyph of each character.
    pub glyphs: Vec<u16>,
}

#[derive(Default)]
pub struct Page {
    pub texts: Vec<Text>,
    /// The left, bottom, right and top of each board.
    pub boards: Vec<[f32; 4]>,
    /// What each QR code says.
    pub codes: Vec<String>,
    /// Where each link leads, and its left, bottom, right and top.
    pub links: Vec<(String, [f32; 4])>,
}

pub struct Pdf {
    pub size: [f32; 2],
    pub pages: Vec<Page>,
    font_file: Vec<u8>,
}

impl Pdf {
    pub fn read(bytes: &[u8]) -> Self {
        let file = Document::load_mem(bytes).unwrap();
        let tree = find(&file, b"MediaBox");
        let [_, _, width, height] = numbers(tree.get(b"MediaBox").unwrap().as_array().unwrap());
        let pages = file.page_iter().map(|id| read_page(&file, id)).collect();
        Self { size: [width, height], pages, font_file: stream(&file, b"FontFile2") }
    }

    pub fn texts(&self) -> impl Iterator<Item = &Text> {
        self.pages.iter().flat_map(|page| &page.texts)
    }

    /// Each board's large digits, as 81 characters.
    pub fn grids(&self) -> Vec<String> {
        self.pages.iter().flat_map(|page| page.boards.iter().map(|&at| page.grid(at))).collect()
    }

    pub fn has_outline(&self, glyph: u16) -> bool {
        let font = FontRef::new(&self.font_file).unwrap();
        let starts = font.loca(None).unwrap();
        let [start, end] = [0, 1].map(|next| starts.get_raw(usize::from(glyph) + next).unwrap());
        start < end
    }
}

impl Page {
    pub fn words(&self) -> Vec<&str> {
        self.texts.iter().map(|text| text.words.as_str()).collect()
    }

    fn grid(&self, [left, bottom, right, top]: [f32; 4]) -> String {
        let side = (right - left) / 9.0;
        let mut grid = ["."; 81];
        for text in self.texts.iter().filter(|text| text.size > side / 2.0) {
            if (left..right).contains(&text.left) && (bottom..top).contains(&text.baseline) {
                let (row, column) = ((top - text.baseline) / side, (text.left - left) / side);
                grid[row as usize * 9 + column as usize] = &text.words;
            }
        }
        grid.concat()
    }
}

fn read_page(file: &Document, id: lopdf::ObjectId) -> Page {
    let encoding = find(file, b"ToUnicode").get_font_encoding(file).unwrap();
    let glyph_of_code = stream(file, b"CIDToGIDMap");
    let widths = find(file, b"W").get(b"W").unwrap().as_array().unwrap()[1].as_array().unwrap();
    let mut page = Page::default();
    let (mut size, mut left, mut baseline, mut is_coloured) = (0.0, 0.0, 0.0, false);
    let (mut points, mut rectangles) = (Vec::new(), Vec::new());
    for Operation { operator, operands } in file.get_and_decode_page_content(id).unwrap().operations
    {
        match operator.as_str() {
            "Tf" => [size] = numbers(&operands[1..]),
            "Td" => [left, baseline] = numbers(&operands),
            "g" | "rg" => is_coloured = operator == "rg",
            "Tj" => {
                let bytes = operands[0].as_str().unwrap();
                let codes = bytes.chunks(2).map(|pair| usize::from(big_endian(pair)));
                let width: f32 = codes.clone().map(|code| widths[code].as_float().unwrap()).sum();
                let glyphs = codes.map(|code| big_endian(&glyph_of_code[2 * code..])).collect();
                let words = Document::decode_text(&encoding, bytes).unwrap();
                let right = left + width * size / 1000.0;
                page.texts.push(Text { words, left, right, baseline, size, is_coloured, glyphs });
            }
            "m" | "l" => points.push(numbers::<2>(&operands)),
            // A board has eight thick lines, and the last four go round it from its top left.
            "S" => {
                if let [.., [left, top], _, _, _, [right, bottom], _, _, _] = points[..]
                    && points.len() == 16
                {
                    page.boards.push([left, bottom, right, top]);
                }
                points.clear();
            }
            "q" => rectangles.clear(),
            "re" => rectangles.push(numbers(&operands)),
            "Q" => page.codes.push(scan(&rectangles)),
            _ => {}
        }
    }
    for link in file.get_page_annotations(id).unwrap() {
        let target = link.get(b"A").unwrap().as_dict().unwrap().get(b"URI").unwrap();
        let target = String::from_utf8(target.as_str().unwrap().to_vec()).unwrap();
        page.links.push((target, numbers(link.get(b"Rect").unwrap().as_array().unwrap())));
    }
    page
}

/// Decodes the QR code whose dark dots are covered by `rectangles`.
fn scan(rectangles: &[[f32; 4]]) -> String {
    let count = rectangles.iter().map(|&[_, y, _, height]| (y + height) as usize).max().unwrap();
    let mut dark = vec![vec![false; count]; count];
    for [x, y, width, height] in rectangles.iter().map(|sides| sides.map(|side| side as usize)) {
        dark[y..y + height].iter_mut().for_each(|row| row[x..x + width].fill(true));
    }
    rqrr::Grid::new(rqrr::SimpleGrid::from_func(count, |x, y| dark[y][x])).decode().unwrap().1
}

/// The first dictionary that has `key`.
fn find<'a>(file: &'a Document, key: &[u8]) -> &'a Dictionary {
    file.objects.values().flat_map(Object::as_dict).find(|found| found.has(key)).unwrap()
}

fn stream(file: &Document, key: &[u8]) -> Vec<u8> {
    let stream = find(file, key).get_deref(key, file).unwrap().as_stream().unwrap();
    stream.decompressed_content().unwrap()
}

fn numbers<const N: usize>(objects: &[Object]) -> [f32; N] {
    std::array::from_fn(|index| objects[index].as_float().unwrap())
}

fn big_endian(bytes: &[u8]) -> u16 {
    u16::from_be_bytes([bytes[0], bytes[1]])
}
