//! A file's bytes to pixels, where the platform does not do it.

use std::io::Cursor;

use image::{DynamicImage, ImageDecoder, ImageError, ImageReader};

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
        let reader = ImageReader::with_format(Cursor::new(file), format);
        let mut decoder = reader.into_decoder().map_err(fault)?;
        let (width, height) = decoder.dimensions();
        check_size(width as usize, height as usize)?;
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

fn fault(error: ImageError) -> ScanError {
    match error {
        ImageError::Unsupported(_) => ScanError::UnknownFormat,
        ImageError::Limits(_) => ScanError::TooManyPixels,
        _ => ScanError::Damaged,
    }
}
