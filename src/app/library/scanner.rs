//! From a picture to a puzzle: getting the picture, having it read, and showing where its grid is.
//! The picture lives only as long as this screen; the digits are saved as soon as they are read.

use bytes::Bytes;

use super::{Check, CheckKeys};
use crate::app::navigation::Navigation;
use crate::app::{Context, Dialog, Effect, Event, FileError, PictureSource, Screen};
use crate::jobs::{Outline, Preview, PreviewPicture, ScanPicture, Scanned, WHOLE};
use crate::saves::Draft;
use crate::scan::ScanError;
use crate::{text, tr};

/// The scanning screens' controls, and what comes of them.
#[derive(Clone, Debug, PartialEq)]
pub enum ScanEvent {
    /// The device has a camera to offer.
    CameraFound,
    /// Asks for a picture.
    Pick(PictureSource),
    /// The camera or the picker has closed, with a file or without.
    Picked(Result<Option<Vec<u8>>, FileError>),
    /// Asks for the clipboard's picture.
    Paste,
    /// The clipboard has been read, or held no picture that the app may read.
    Pasted(Option<Vec<u8>>),
    /// Reads a picture's file, wherever the player is.
    Read(Result<Vec<u8>, FileError>),
    /// That file has been read.
    Scanned(Bytes, Result<Box<Scanned>, ScanError>),
    /// Gives up on the picture that is on its way.
    Cancel,
    /// Shows the picture, with the grid's corners to move.
    ShowCorners,
    /// This file's picture is ready to show, with its grid's corners if one was found.
    Previewed(Bytes, Option<Outline>, Preview),
    /// The player has moved a corner.
    MoveCorners(Outline),
    /// Reads the grid within the corners.
    ReadCorners,
    /// Opens or closes the keys that change a square.
    ShowKeys(Option<CheckKeys>),
    /// Accepts the cursor's square, and goes to the next that needs a look.
    Confirm,
    /// Goes on checking a saved scan.
    Resume(Box<Draft>),
    /// Throws the saved scan away, for the new one that this event brings or else for good.
    Discard(Option<Box<ScanEvent>>),
}

/// The picture, with four corners on it.
#[derive(Debug)]
pub struct Corners {
    /// The picture.
    pub preview: Preview,
    /// Where the corners are.
    pub outline: Outline,
    /// Whether the last try found no puzzle within them.
    pub is_refused: bool,
    /// Whether a grid has been read from this picture.
    pub has_grid: bool,
    file: Bytes,
}

/// What the scanner shows.
#[derive(Clone, Copy, Debug)]
pub enum ScanStage<'a> {
    /// The ways to get a picture, and what was wrong with the last.
    Choosing(Option<FileError>),
    /// A picture is being chosen or read.
    Waiting,
    /// The corners.
    Corners(&'a Corners),
    /// The digits that were read.
    Checking(&'a Check),
}

/// A picture on its way to being a game.
#[derive(Debug, Default)]
pub struct Scanner {
    /// Whether the picture came from the camera, which is then the likely source of a better one.
    pub used_camera: bool,
    /// What was read. It stays while the corners cover it.
    pub check: Option<Check>,
    corners: Option<Corners>,
    fault: Option<FileError>,
    is_picking: bool,
}

impl Scanner {
    /// Hands an event to the scanner on screen. With none there, a picture opens one.
    pub(in crate::app) fn route(shown: Option<&mut Self>, event: ScanEvent, cx: &mut Context) {
        match (shown, event) {
            (_, ScanEvent::CameraFound) => cx.has_camera = true,
            (_, ScanEvent::Paste) => cx.effects.push(Effect::PastePicture),
            (_, ScanEvent::Pasted(Some(file))) => cx.send(ScanEvent::Read(Ok(file))),
            (_, ScanEvent::Pasted(None)) => cx.notices.toast(tr!(cx, "scan-nothing-to-paste")),
            (_, ScanEvent::Resume(scan)) => {
                let check = Some(Check::without_picture(&scan, cx));
                cx.open(Screen::Scanner(Box::new(Self { check, ..Self::default() })));
            }
            (Some(scanner), event) => scanner.update(event, cx),
            (None, event @ (ScanEvent::Pick(_) | ScanEvent::Read(_))) => {
                cx.open(Screen::Scanner(Box::default()));
                cx.send(event);
            }
            (None, _) => {}
        }
    }

    /// What to show.
    pub fn stage(&self, cx: &Context) -> ScanStage<'_> {
        match (&self.corners, &self.check) {
            _ if self.is_picking => ScanStage::Waiting,
            (Some(corners), _) => ScanStage::Corners(corners),
            (None, Some(check)) => ScanStage::Checking(check),
            (None, None) if cx.is_waiting() => ScanStage::Waiting,
            (None, None) => ScanStage::Choosing(self.fault),
        }
    }

    /// Hands the check the board's input and the editor's events.
    pub(in crate::app) fn edit(&mut self, event: Event, cx: &mut Context) {
        match (self.checking(), event) {
            (Some(check), Event::Editor(event)) => check.update(event, cx),
            (Some(check), Event::Input(input)) => check.input(input, cx),
            _ => {}
        }
    }

    /// The check, if it is in view.
    fn checking(&mut self) -> Option<&mut Check> {
        self.check.as_mut().filter(|_| self.corners.is_none() && !self.is_picking)
    }

    /// Closes whatever covers the check, and says whether anything did.
    pub(in crate::app) fn step_back(&mut self) -> bool {
        let Some(check) = &mut self.check else { return false };
        std::mem::take(&mut self.is_picking)
            || self.corners.take().is_some()
            || check.keys.take().is_some()
    }

    /// Tells a player who leaves in the middle of a check where it has gone.
    pub(in crate::app) fn close(&self, cx: &mut Context) {
        let is_kept = |check: &Check| check.piece().is_some() && !check.editor.saved.is_empty();
        if self.check.as_ref().is_some_and(is_kept) {
            cx.notices.toast(tr!(cx, "scan-kept"));
        }
    }

    fn update(&mut self, event: ScanEvent, cx: &mut Context) {
        match event {
            ScanEvent::Pick(source) if !self.is_picking => {
                cx.stop_waiting();
                (self.is_picking, self.used_camera) = (true, source == PictureSource::Camera);
                cx.effects.push(Effect::PickPicture(source));
            }
            ScanEvent::Picked(file) if self.is_picking => {
                self.update(file.transpose().map_or(ScanEvent::Cancel, ScanEvent::Read), cx);
            }
            ScanEvent::Read(file) => {
                self.is_picking = false;
                match file {
                    Ok(file) => scan(file.into(), None, cx),
                    Err(fault) => self.refuse(fault, cx),
                }
            }
            ScanEvent::Scanned(ref file, Ok(ref scanned)) if self.would_lose(file, scanned, cx) => {
                cx.ask(Dialog::DiscardScan(Some(Box::new(event))));
            }
            ScanEvent::Scanned(file, found) => self.on_scanned(file, found, cx),
            ScanEvent::Discard(then) if cx.dialog.take().is_some() => match then.map(|it| *it) {
                Some(ScanEvent::Scanned(file, found)) => self.on_scanned(file, found, cx),
                _ => {
                    let Some(mut check) = self.check.take() else { return };
                    check.editor.save(Draft::default(), cx);
                    cx.navigate(Navigation::Back);
                }
            },
            ScanEvent::Cancel => {
                cx.stop_waiting();
                self.is_picking = false;
                if matches!(self.stage(cx), ScanStage::Choosing(None)) {
                    cx.navigate(Navigation::Back);
                }
            }
            ScanEvent::ShowCorners => {
                let Some(check) = self.checking().filter(|it| it.piece().is_some()) else { return };
                preview(check.file.clone(), Some(check.outline), cx);
            }
            ScanEvent::Previewed(file, found, preview) => {
                let outline = found.unwrap_or_else(|| middle_square(preview.size));
                let has_grid = found.is_some();
                self.corners =
                    Some(Corners { preview, outline, is_refused: false, has_grid, file });
            }
            ScanEvent::MoveCorners(outline) => {
                let Some(corners) = &mut self.corners else { return };
                cx.stop_waiting();
                (corners.outline, corners.is_refused) = (outline, false);
            }
            ScanEvent::ReadCorners => {
                let Some(corners) = &self.corners else { return };
                scan(corners.file.clone(), Some(corners.outline), cx);
            }
            ScanEvent::ShowKeys(keys) => {
                let Some(check) = self.checking() else { return };
                check.keys = keys;
            }
            ScanEvent::Confirm => {
                let Some(check) = self.checking() else { return };
                check.confirm(cx);
            }
            _ => {}
        }
    }

    fn on_scanned(
        &mut self,
        file: Bytes,
        found: Result<Box<Scanned>, ScanError>,
        cx: &mut Context,
    ) {
        match (found, &mut self.corners) {
            (Ok(scanned), _) => {
                let replaced = self.replaced_by(&scanned, cx);
                (self.check, self.corners) = (Some(Check::new(file, *scanned, replaced, cx)), None);
            }
            (Err(ScanError::NoGrid), _) => preview(file, None, cx),
            (Err(ScanError::BadCorners), Some(corners)) => corners.is_refused = true,
            (Err(fault), _) => self.refuse(FileError::Picture(fault), cx),
        }
    }

    /// The saved scan that a new one takes the place of. A solved one is not saved, and takes none.
    fn replaced_by(&self, scanned: &Scanned, cx: &Context) -> Draft {
        let shown = self.check.as_ref().map(|check| &check.editor.saved);
        match shown.filter(|draft| !draft.is_empty()) {
            _ if scanned.draft().digits().is_solved() => Draft::default(),
            shown => shown.unwrap_or(cx.saves.scanned_puzzle.latest()).clone(),
        }
    }

    /// Moving the corners is asking for another reading, so only corrections could be lost by it.
    fn would_lose(&self, file: &Bytes, scanned: &Scanned, cx: &Context) -> bool {
        let replaced = self.replaced_by(scanned, cx);
        let is_reread = |check: &Check| {
            check.file == file && check.editor.saved == replaced && !check.editor.can_undo()
        };
        !replaced.is_empty()
            && replaced != scanned.draft()
            && !(self.corners.is_some() && self.check.as_ref().is_some_and(is_reread))
    }

    /// A bad file takes nothing away: work on an earlier picture stays on screen.
    fn refuse(&mut self, fault: FileError, cx: &mut Context) {
        cx.stop_waiting();
        if self.check.is_some() || self.corners.is_some() {
            cx.notices.toast(Self::explain(fault, cx));
        } else {
            self.fault = Some(fault);
        }
    }

    /// Why a file gave no picture, in words.
    pub fn explain(fault: FileError, cx: &Context) -> String {
        match fault {
            FileError::Failed => tr!(cx, "file-unreadable"),
            FileError::NotFetched => tr!(cx, "part-not-fetched"),
            FileError::OldBrowser => tr!(cx, "browser-too-old"),
            FileError::TooLarge => text::scan_error(cx.language(), ScanError::FileTooLarge),
            FileError::Picture(fault) => text::scan_error(cx.language(), fault),
        }
    }
}

/// Where the corners start when no grid was found.
fn middle_square([width, height]: [u32; 2]) -> Outline {
    let reach = |side: u32| (u32::from(WHOLE) * 35 / 100 * width.min(height) / side) as u16;
    let [[left, right], [top, bottom]] =
        [width, height].map(|side| [WHOLE / 2 - reach(side), WHOLE / 2 + reach(side)]);
    [[left, top], [right, top], [right, bottom], [left, bottom]]
}

fn preview(file: Bytes, found: Option<Outline>, cx: &mut Context) {
    let job = PreviewPicture(file.clone());
    cx.wait_for(job, move |preview| ScanEvent::Previewed(file, found, preview));
}

fn scan(file: Bytes, outline: Option<Outline>, cx: &mut Context) {
    let job = ScanPicture(file.clone(), outline);
    cx.wait_for(job, |found| ScanEvent::Scanned(file, found.map(Box::new)));
}
