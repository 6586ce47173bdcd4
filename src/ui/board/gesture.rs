//! What `touch.js` tells the app.

use serde::Deserialize;

use crate::app::board::Input;
use crate::engine::{Cell, Digit};

/// The page's message, in JSON, for each [`Input`] of the same name.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
enum Gesture {
    Touch(Cell),
    DragTo(Cell),
    EndDrag,
    Tap(Cell),
    Focus(Cell),
    Hold(Digit),
}

/// Reads a message from `touch.js`.
pub fn read_gesture(message: &str) -> Option<Input> {
    Some(match serde_json::from_str(message).ok()? {
        Gesture::Touch(cell) => Input::Touch(cell),
        Gesture::DragTo(cell) => Input::DragTo(cell),
        Gesture::EndDrag => Input::EndDrag,
        Gesture::Tap(cell) => Input::Tap(cell),
        Gesture::Focus(cell) => Input::Focus(cell),
        Gesture::Hold(digit) => Input::Hold(digit),
    })
}
