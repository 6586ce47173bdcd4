//! Line icons on a 24-unit square.

use dioxus::prelude::*;

#[derive(Clone, Copy, PartialEq)]
pub(in crate::ui) enum Icon {
    Back,
    Book,
    Bookmark,
    Bulb,
    Camera,
    Chart,
    Check,
    Clipboard,
    Close,
    Corners,
    Delete,
    Drop,
    Erase,
    File,
    Forward,
    Globe,
    Grid,
    Insert,
    Keyboard,
    More,
    Pause,
    Pencil,
    Picture,
    Play,
    Plus,
    Printer,
    Redo,
    Restart,
    Share,
    Skip,
    Sliders,
    Space,
    Star,
    Target,
    Trash,
    Undo,
}

impl Icon {
    pub(in crate::ui) fn draw(self) -> Element {
        rsx! {
            svg { class: "icon", view_box: "0 0 24 24", "aria-hidden": "true",
                path { d: self.outline() }
            }
        }
    }

    fn outline(self) -> &'static str {
        match self {
            Self::Back => "m15 5-7 7 7 7",
            Self::Book => {
                "M12 7c-2-2-5-2.3-8.5-2v13c3.5-.3 6.5 0 8.5 2 2-2 5-2.3 8.5-2V5C17 4.7 14 5 12 7v13"
            }
            Self::Bookmark => "M6.5 4h11v16.5L12 16l-5.5 4.5z",
            Self::Bulb => "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zm1 3.5h4",
            Self::Camera => {
                "M3 7.5h4.5L9 5h6l1.5 2.5H21V19H3zM8.7 13a3.3 3.3 0 1 0 6.6 0 3.3 3.3 0 1 0-6.6 0"
            }
            Self::Chart => "M5 20v-7m7 7V4m7 16V9",
            Self::Check => "m5 12.5 4.5 4.5L19 7.5",
            Self::Clipboard => "M9 5H5.5v15.5h13V5H15M9 3.5h6V7H9z",
            Self::Close => "m6 6 12 12M18 6 6 18",
            Self::Corners => "M7 3v14h14M3 7h14v14",
            Self::Delete => "M3 7h8v10H3zm19 5h-7.5m3-3-3 3 3 3M5.5 12h3",
            Self::Drop => "M12 3.5c3.5 4.5 6 7.5 6 11a6 6 0 0 1-12 0c0-3.5 2.5-6.5 6-11z",
            Self::Erase => "M9 5.5h11.5v13H9L3 12zm2.5 4 5 5m0-5-5 5",
            Self::File => "M6 3.5h8l4.5 4.5v12.5H6zm7.5 0v5h5",
            Self::Forward => "m9 5 7 7-7 7",
            Self::Globe => {
                "M3 12a9 9 0 1 0 18 0 9 9 0 1 0-18 0h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18"
            }
            Self::Grid => "M4 4h16v16H4zm5.3 0v16m5.4-16v16M4 9.3h16M4 14.7h16",
            Self::Insert => "M3 7h8v10H3zm11.5 5H22m-3-3 3 3-3 3M5.5 12h3M7 10.5v3",
            Self::Keyboard => "M3 6.5h18v11H3zM7 10h.1m3.2 0h.1m3.2 0h.1m3.2 0h.1M8 14h8",
            Self::More => {
                "M12 4.7a.7.7 0 1 0 .01 0M12 11.3a.7.7 0 1 0 .01 0M12 17.9a.7.7 0 1 0 .01 0"
            }
            Self::Pause => "M9 6v12m6-12v12",
            Self::Pencil => "m4 20 1-4.5L16.5 4 20 7.5 8.5 19zM14 6.5l3.5 3.5",
            Self::Picture => "M3.5 5h17v14h-17zm0 11 5-5 4.5 4.5 2.5-2.5 5 5M15.5 9h.1",
            Self::Play => "M8 5.5v13L18.5 12z",
            Self::Plus => "M12 5v14m-7-7h14",
            Self::Printer => "M7 8.5v-5h10v5M7 17H3.5V8.5h17V17H17M7 13.5h10v7H7z",
            Self::Redo => "m15.5 4.5 4 4-4 4m4-4H10a5.3 5.3 0 0 0 0 10.5h4",
            Self::Restart => "M4.5 4.5V9H9m-4.2-.3A8 8 0 1 1 4.3 14",
            Self::Share => "M12 15V3.5m-4 4 4-4 4 4M5 12v8h14v-8",
            Self::Skip => "m6 6 7 6-7 6M17.5 6v12",
            Self::Sliders => {
                "M4 7.5h9m4 0h3M4 16.5h3m4 0h9M13 7.5a2 2 0 1 0 4 0 2 2 0 1 0-4 0m-6 9a2 2 0 1 0 4 0 2 2 0 1 0-4 0"
            }
            Self::Space => "M4 11v5h16v-5",
            Self::Star => "m12 3.5 2.6 5.6 6 .8-4.4 4.2 1.1 6L12 17.2l-5.3 2.9 1.1-6L3.4 9.9l6-.8z",
            Self::Target => {
                "M3.5 12a8.5 8.5 0 1 0 17 0 8.5 8.5 0 1 0-17 0m5 0a3.5 3.5 0 1 0 7 0 3.5 3.5 0 1 0-7 0"
            }
            Self::Trash => "M4.5 7h15M9.5 7V4h5v3m-8 0 1 13h9l1-13",
            Self::Undo => "m8.5 4.5-4 4 4 4m-4-4H14A5.3 5.3 0 0 1 14 19h-4",
        }
    }
}
