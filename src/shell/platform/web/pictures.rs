//! Pictures. The browser decodes them, whatever their format, and hands over a small JPEG.

use js_sys::Uint8Array;
use wasm_bindgen::prelude::*;

use super::bindings;
use crate::app::{FileError, PictureSource, SystemEvent};
use crate::scan::{MAX_FILE_BYTES, MAX_PIXELS, ScanError};

#[wasm_bindgen(module = "/src/shell/platform/web/pictures.js")]
extern "C" {
    /// Whether to offer the camera.
    #[wasm_bindgen(js_name = hasCamera)]
    pub fn has_camera() -> bool;
    #[wasm_bindgen(catch, js_name = pastePicture)]
    async fn clipboard_picture() -> Result<JsValue, JsValue>;
    #[wasm_bindgen(js_name = watchFiles)]
    fn watch_files(on_picture: JsValue, on_text: JsValue);
    /// Sends a file to the scanner if it is a picture, and says whether it was.
    #[wasm_bindgen(js_name = divertPicture)]
    pub(super) async fn divert(file: &JsValue) -> JsValue;
    #[wasm_bindgen(catch, js_name = shrinkPicture)]
    async fn shrink_picture(file: JsValue, bytes: f64, pixels: usize) -> Result<JsValue, JsValue>;
}

/// Lets the player take or choose a picture. Gives `None` if they cancel.
pub async fn pick_picture(
    source: PictureSource,
    max_bytes: u64,
) -> Result<Option<Vec<u8>>, FileError> {
    let camera = (source == PictureSource::Camera).then_some("environment");
    let file = bindings::choose_file("image/*", camera).await.map_err(|_| FileError::Failed)?;
    if file.is_undefined() { Ok(None) } else { shrink(file, max_bytes).await.map(Some) }
}

/// The clipboard's picture, if it has one and the player allows it to be read.
pub async fn paste_picture() -> Result<Option<Vec<u8>>, FileError> {
    match clipboard_picture().await {
        Ok(file) if !file.is_undefined() => shrink(file, MAX_FILE_BYTES as u64).await.map(Some),
        _ => Ok(None),
    }
}

/// Calls `handler` with each picture that reaches the page, and the text of any other dropped file.
pub(super) fn watch(handler: impl Fn(SystemEvent) + Copy + 'static) {
    let on_picture = Closure::<dyn Fn(JsValue)>::new(move |file| {
        wasm_bindgen_futures::spawn_local(async move {
            handler(SystemEvent::Picture(shrink(file, MAX_FILE_BYTES as u64).await));
        });
    });
    let on_text = Closure::<dyn Fn(JsValue)>::new(move |file: JsValue| {
        wasm_bindgen_futures::spawn_local(async move {
            handler(match super::read_file(file.into(), MAX_FILE_BYTES as u64, true).await {
                Ok(text) => SystemEvent::Link(String::from_utf8(text).unwrap_or_default()),
                Err(error) => SystemEvent::Picture(Err(error)),
            });
        });
    });
    watch_files(on_picture.into_js_value(), on_text.into_js_value());
}

async fn shrink(file: JsValue, max_bytes: u64) -> Result<Vec<u8>, FileError> {
    let answer = shrink_picture(file, max_bytes as f64, MAX_PIXELS).await;
    let answer = answer.map_err(|_| FileError::Failed)?;
    match answer.as_string().as_deref() {
        None => Ok(Uint8Array::new(&answer).to_vec()),
        Some("too-large") => Err(FileError::TooLarge),
        Some("too-many-pixels") => Err(FileError::Picture(ScanError::TooManyPixels)),
        Some("damaged") => Err(FileError::Picture(ScanError::Damaged)),
        Some("unknown-format") => Err(FileError::Picture(ScanError::UnknownFormat)),
        Some("not-fetched") => Err(FileError::NotFetched),
        Some("old-browser") => Err(FileError::OldBrowser),
        Some(_) => Err(FileError::Failed),
    }
}
