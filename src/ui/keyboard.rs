//! What each key does.

use dioxus::prelude::*;

use crate::app::board::{BoardEvent, Direction, Help, HintEvent, Input};
use crate::app::learn::TourPage;
use crate::app::library::{EditorEvent, Opening, ScanEvent, ScanStage, ShapeEvent};
use crate::app::play::PlayEvent;
use crate::app::{Event, Model, Screen, SystemEvent};
use crate::engine::{Digit, HouseKind};
use crate::ui::Sender;

/// Which keys work on the screen in view. Escape always does.
#[derive(Clone, Copy)]
pub(super) enum Keys {
    None,
    Board,
    Editor { has_hints: bool },
    Sketch,
    Check { has_hints: bool },
    Game { has_hints: bool },
}

impl Keys {
    pub(super) fn of(model: &Model) -> Self {
        let has_hints = model.context.saves.settings.show_hint;
        match model.screen() {
            _ if model.context.dialog.is_some() => Self::None,
            Some(Screen::Play(_)) => Self::Game { has_hints },
            Some(Screen::Tour(tour)) => Self::Game { has_hints: tour.page == TourPage::Hint },
            Some(Screen::Editor(editor)) if editor.sketching.is_on => Self::Sketch,
            Some(Screen::Editor(_)) => Self::Editor { has_hints },
            Some(Screen::Scanner(scanner)) => match scanner.stage(&model.context) {
                ScanStage::Checking(_) => Self::Check { has_hints },
                _ => Self::None,
            },
            Some(Screen::Lesson(lesson)) if lesson.is_asking() => Self::Board,
            _ => Self::None,
        }
    }

    pub(super) fn handle(self, key: &KeyboardEvent, sender: Sender) {
        if let Some(event) = self.meaning(key) {
            key.prevent_default();
            if !key.is_auto_repeating() || bears_repeating(&event) {
                sender.send(event);
            }
        }
    }

    fn meaning(self, key: &KeyboardData) -> Option<Event> {
        let on_board = || Some(board_key(key)?.into());
        match self {
            _ if key.key() == Key::Escape => Some(Event::System(SystemEvent::Back)),
            _ if key.modifiers().alt() => None,
            Self::None => None,
            Self::Game { has_hints } => game_key(key, has_hints).or_else(on_board),
            Self::Check { .. } if symbol(key) == Some('y') && !is_command(key) => {
                Some(ScanEvent::Confirm.into())
            }
            Self::Editor { has_hints } | Self::Check { has_hints } => {
                editor_key(key, has_hints).or_else(on_board)
            }
            Self::Sketch if symbol(key) == Some('0') && !is_command(key) => {
                Some(EditorEvent::Shape(ShapeEvent::Zero).into())
            }
            Self::Sketch => editor_key(key, false).or_else(on_board),
            Self::Board => on_board(),
        }
    }
}

/// Held down, any other key would switch something on and off, or open a whole hint.
fn bears_repeating(event: &Event) -> bool {
    matches!(
        event,
        Event::Input(Input::Step(_) | Input::Extend(_))
            | Event::Board(BoardEvent::Undo | BoardEvent::Redo)
            | Event::Editor(EditorEvent::Undo)
    )
}

fn game_key(key: &KeyboardData, hints_are_on: bool) -> Option<Event> {
    Some(match (symbol(key)?, is_command(key)) {
        ('z', _) if key.modifiers().shift() => BoardEvent::Redo.into(),
        ('z', _) | ('u', false) => BoardEvent::Undo.into(),
        ('y', _) => BoardEvent::Redo.into(),
        ('n', false) => BoardEvent::ToggleNotes.into(),
        ('p', false) => PlayEvent::TogglePause.into(),
        ('h', false) if hints_are_on => HintEvent::Ask(Help::Hint).into(),
        _ => return None,
    })
}

fn editor_key(key: &KeyboardData, hints_are_on: bool) -> Option<Event> {
    Some(match (symbol(key)?, is_command(key)) {
        ('.', _) => Input::Erase.into(),
        ('z', _) | ('u', false) if !key.modifiers().shift() => EditorEvent::Undo.into(),
        ('m', false) => EditorEvent::SwitchLayer.into(),
        ('i', false) => EditorEvent::Insert.into(),
        ('d', false) => EditorEvent::Delete.into(),
        ('s', false) => EditorEvent::Shape(ShapeEvent::Switch).into(),
        ('j', false) => EditorEvent::Shape(ShapeEvent::Join).into(),
        ('p', false) => EditorEvent::Start(Opening::Play).into(),
        ('h', false) if hints_are_on => EditorEvent::Start(Opening::Hint).into(),
        _ => return None,
    })
}

fn board_key(key: &KeyboardData) -> Option<Input> {
    let shifted = key.modifiers().shift();
    let arrow = if shifted { Input::Extend } else { Input::Step };
    if is_command(key) {
        return None;
    }
    if let Some(digit) = number_pad_digit(key) {
        // Shift turns these keys into arrows, and Windows then hides that Shift is down.
        let types = !shifted && matches!(key.key(), Key::Character(_));
        return Some(if types { Input::Type(digit) } else { Input::Pencil(digit) });
    }
    Some(match key.key() {
        Key::ArrowUp => arrow(Direction::Up),
        Key::ArrowDown => arrow(Direction::Down),
        Key::ArrowLeft => arrow(Direction::Left),
        Key::ArrowRight => arrow(Direction::Right),
        Key::Backspace => Input::Backspace,
        Key::Delete => Input::Erase,
        _ => match symbol(key)? {
            '0' => Input::Erase,
            'r' => Input::Read(HouseKind::Row),
            'c' => Input::Read(HouseKind::Column),
            'b' => Input::Read(HouseKind::Block),
            other if shifted => Input::Pencil(Digit::from_char(other)?),
            other => Input::Type(Digit::from_char(other)?),
        },
    })
}

fn number_pad_digit(key: &KeyboardData) -> Option<Digit> {
    Digit::from_char(key.code().to_string().strip_prefix("Numpad")?.parse().ok()?)
}

fn is_command(key: &KeyboardData) -> bool {
    key.modifiers().ctrl() || key.modifiers().meta()
}

/// The character typed. The digit row, and layouts with no Latin letters such as
/// Korean, go by the key's place instead.
fn symbol(key: &KeyboardData) -> Option<char> {
    let place = key.code().to_string();
    let typed = match key.key() {
        Key::Character(text) if text.is_ascii() => Some(text),
        _ => None,
    };
    let text = place.strip_prefix("Digit").or(typed.as_deref()).or(place.strip_prefix("Key"))?;
    Some(text.chars().next()?.to_ascii_lowercase())
}
