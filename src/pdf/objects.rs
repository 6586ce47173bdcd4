//! The numbered objects that a PDF file is made of.

use miniz_oxide::deflate::compress_to_vec_zlib;
use pdf_writer::{Filter, Pdf, Ref, Stream};

/// The fastest level of zlib.
const COMPRESSION: u8 = 1;

pub struct Objects {
    pub pdf: Pdf,
    next: Ref,
}

impl Objects {
    pub fn new() -> Self {
        Self { pdf: Pdf::new(), next: Ref::new(1) }
    }

    pub fn reserve(&mut self) -> Ref {
        self.next.bump()
    }

    /// Adds `bytes`, compressed. `describe` may add to their dictionary.
    pub fn stream_with(&mut self, bytes: &[u8], describe: impl FnOnce(&mut Stream<'_>)) -> Ref {
        let id = self.reserve();
        let compressed = compress_to_vec_zlib(bytes, COMPRESSION);
        describe(self.pdf.stream(id, &compressed).filter(Filter::FlateDecode));
        id
    }

    pub fn stream(&mut self, bytes: &[u8]) -> Ref {
        self.stream_with(bytes, |_| {})
    }
}
