//! Shows the system's sheets, and passes on their answers.
//!
//! Dioxus polls no task while its page draws no frames, and the page may die behind a sheet. So
//! whatever closes a sheet and checks the page is done in its delegate, never in the waiting task.

use std::cell::Cell;
use std::sync::{Mutex, PoisonError};

use block2::RcBlock;
use futures_channel::oneshot;
use futures_util::future::{Either, select};
use objc2::MainThreadOnly;
use objc2::rc::Retained;
use objc2::runtime::{AnyObject, Bool};
use objc2_foundation::{NSArray, NSURL};
use objc2_ui_kit::{
    UIActivityViewController, UIModalPresentationStyle, UIPopoverArrowDirection, UIViewController,
};

use super::{main_thread, window};
use crate::app::{FileError, Saved};
use crate::shell::platform::native::recovery::check_page;

thread_local! {
    /// Dropping it ends the wait for the sheet that is showing.
    static WAIT: Cell<Option<oneshot::Sender<()>>> = const { Cell::new(None) };
}

/// Takes the first answer of a delegate or a block, which the system may call again.
pub struct Reply<T>(Mutex<Option<oneshot::Sender<T>>>);

impl<T> Reply<T> {
    pub fn channel() -> (Self, oneshot::Receiver<T>) {
        let (sender, receiver) = oneshot::channel();
        (Self(Some(sender).into()), receiver)
    }

    pub fn send(&self, answer: T) {
        if let Some(sender) = self.0.lock().unwrap_or_else(PoisonError::into_inner).take() {
            _ = sender.send(answer);
        }
    }
}

/// Shows `sheet` over the app. Fails if another is showing, when UIKit would do nothing.
pub fn present(sheet: &UIViewController) -> Result<(), FileError> {
    let root = window().rootViewController();
    let root = root.filter(|root| root.presentedViewController().is_none());
    let root = root.ok_or(FileError::Failed)?;
    // `FullScreen`, the camera's style, takes the page out of the window, which stops its frames.
    if sheet.modalPresentationStyle() == UIModalPresentationStyle::FullScreen {
        sheet.setModalPresentationStyle(UIModalPresentationStyle::OverFullScreen);
        sheet.setModalPresentationCapturesStatusBarAppearance(true);
    }
    root.presentViewController_animated_completion(sheet, true, None);
    Ok(())
}

/// Shows `sheet` and waits for its `answer`. There is none if its window is replaced first.
pub async fn ask<T>(
    sheet: &UIViewController,
    answer: oneshot::Receiver<T>,
) -> Result<Option<T>, FileError> {
    present(sheet)?;
    let (wait, abandoned) = oneshot::channel();
    WAIT.set(Some(wait));
    // `select` looks at the answer first, so a photo outlives the page that asked for it.
    Ok(match select(answer, abandoned).await {
        Either::Left((answer, _)) => answer.ok(),
        Either::Right(_) => None,
    })
}

/// The window is closing, and a sheet on it will never answer.
pub fn abandon_sheet() {
    WAIT.set(None);
}

/// Closes a sheet that does not close itself. No event tells of that, so it checks the page too.
pub fn dismiss(sheet: &UIViewController) {
    sheet.dismissViewControllerAnimated_completion(true, Some(&RcBlock::new(check_page)));
}

/// A share sheet for a string or a file's address.
pub fn share_sheet(item: &AnyObject) -> Retained<UIActivityViewController> {
    // SAFETY: any object may be an activity item.
    let sheet = unsafe {
        UIActivityViewController::initWithActivityItems_applicationActivities(
            UIActivityViewController::alloc(main_thread()),
            &NSArray::from_slice(&[item]),
            None,
        )
    };
    // On an iPad the sheet is a popover, and UIKit throws unless it has an anchor.
    if let Some(popover) = sheet.popoverPresentationController() {
        popover.setSourceView(Some(&window()));
        popover.setSourceRect(window().bounds());
        popover.setPermittedArrowDirections(UIPopoverArrowDirection::empty());
    }
    sheet
}

/// Offers a file to the share sheet, and waits for the player's choice.
pub async fn share_file(file: &NSURL) -> Result<Saved, FileError> {
    let (sheet, (reply, answer)) = (share_sheet(file), Reply::channel());
    let on_end = RcBlock::new(move |_, is_done: Bool, _, _| {
        reply.send(is_done.as_bool());
        check_page();
    });
    // SAFETY: the block is valid, and the property copies it.
    unsafe { sheet.setCompletionWithItemsHandler(RcBlock::as_ptr(&on_end)) };
    Ok(if ask(&sheet, answer).await? == Some(true) { Saved::Done } else { Saved::Cancelled })
}
