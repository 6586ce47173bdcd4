//! The PDF file around the pages.

use pdf_writer::types::{ActionType, AnnotationType};
use pdf_writer::{Name, Rect, Ref, Str, TextStr};

use super::canvas::{Canvas, FONT_NAME};
use super::font::Font;
use super::layout::Area;
use super::objects::Objects;
use crate::text::Language;

pub struct Document {
    objects: Objects,
    pub font: Font,
    paper: Area,
    page_tree: Ref,
    pages: Vec<Ref>,
}

impl Document {
    pub fn new(paper: Area, font: Font) -> Self {
        let mut objects = Objects::new();
        let page_tree = objects.reserve();
        Self { objects, font, paper, page_tree, pages: Vec::new() }
    }

    /// Adds a page. `draw` is given its number, from 1.
    pub fn add_page(&mut self, draw: impl FnOnce(&mut Canvas<'_>, usize)) {
        let mut canvas = Canvas::new(&mut self.font, self.paper.height);
        draw(&mut canvas, self.pages.len() + 1);
        let (content, links) = canvas.finish();
        let content = self.objects.stream(&content);
        let links: Vec<_> = links.iter().map(|(area, link)| self.add_link(*area, link)).collect();
        let id = self.objects.reserve();
        self.objects.pdf.page(id).parent(self.page_tree).contents(content).annotations(links);
        self.pages.push(id);
    }

    fn add_link(&mut self, area: Rect, link: &str) -> Ref {
        let id = self.objects.reserve();
        let mut annotation = self.objects.pdf.annotation(id);
        annotation.subtype(AnnotationType::Link).rect(area).border(0.0, 0.0, 0.0, None);
        annotation.action().action_type(ActionType::Uri).uri(Str(link.as_bytes()));
        id
    }

    pub fn finish(mut self, title: Option<&str>, language: Language) -> Vec<u8> {
        let [font, catalog, info] = [(); 3].map(|()| self.objects.reserve());
        self.font.embed(&mut self.objects, font);
        let mut pdf = self.objects.pdf;
        pdf.pages(self.page_tree)
            .count(self.pages.len() as i32)
            .kids(self.pages)
            .media_box(Rect::new(0.0, 0.0, self.paper.width, self.paper.height))
            .resources()
            .fonts()
            .pair(FONT_NAME, font);
        pdf.catalog(catalog).pages(self.page_tree).lang(TextStr(language.tag()));
        pdf.document_info(info)
            .creator(TextStr("Ahop"))
            .pairs(title.map(|title| (Name(b"Title"), TextStr(title))));
        pdf.finish()
    }
}
