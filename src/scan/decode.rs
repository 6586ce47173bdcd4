//! A file's bytes to pixels, where the platform does not do it.

use std::io::Cursor;

use image::{DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader};

use super::picture::check_size;
use super::{Picture, ScanError};

/// The largest file that is read.
pub const MAX_FILE_BYTES: usize = 64 << 20;

impl Picture {
    /// Decodes a JPEG, PNG or WebP file, turned as a viewer would show it.
    pub fn decode(file: &[u8]) -> Result<Self, ScanError> {
        if file.len() > MAX_FILE_BYTES {
            return Err(ScanError::FileTooLarge);
        }
        let format = image::guess_format(file).map_err(fault)?;
        // The window's renderer turns on more of `image`'s formats, which must not change what is read.
        if !matches!(format, ImageFormat::Jpeg | ImageFormat::Png | ImageFormat::WebP) {
            return Err(ScanError::UnknownFormat);
        }
        let reader = ImageReader::with_format(Cursor::new(file), format);
        let mut decoder = reader.into_decoder().map_err(fault)?;
        let (width, height) = decoder.dimensions();
        check_size(width as usize, height as usize)?;
        if format == ImageFormat::Jpeg && !jpeg_is_whole(file) {
            return Err(ScanError::Damaged);
        }
        let orientation = decoder.orientation().map_err(fault)?;
        let mut image = DynamicImage::from_decoder(decoder).map_err(fault)?;
        image.apply_orientation(orientation);
        let (width, height) = (image.width() as usize, image.height() as usize);
        if image.has_alpha() {
            Self::from_rgba(width, height, &image.into_rgba8())
        } else {
            Self::from_rgb(width, height, image.into_rgb8().into_raw())
        }
    }
}

/// Whether the pixels are followed by an end marker. The decoder fills a file cut short with grey.
fn jpeg_is_whole(file: &[u8]) -> bool {
    // The headers are stepped over, since a thumbnail among them has an end marker of its own.
    let mut rest = &file[2..];
    while let [0xff, 0xc0..=0xfe, high, low, ..] = *rest {
        rest = rest.get(2 + usize::from(u16::from_be_bytes([high, low]))..).unwrap_or_default();
    }
    memchr::memmem::find(rest, &[0xff, 0xd9]).is_some()
}

fn fault(error: ImageError) -> ScanError {
    match error {
        ImageError::Unsupported(_) => ScanError::UnknownFormat,
        ImageError::Limits(_) => ScanError::TooManyPixels,
        _ => ScanError::Damaged,
    }
}
