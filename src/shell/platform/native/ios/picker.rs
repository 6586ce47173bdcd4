//! Shows the system's sheets, and waits for the document picker's answer.

use std::cell::Cell;

use futures_channel::oneshot;
use objc2::rc::Retained;
use objc2::runtime::{NSObject, NSObjectProtocol, ProtocolObject};
use objc2::{DefinedClass, MainThreadOnly, define_class, msg_send};
use objc2_foundation::{NSArray, NSURL};
use objc2_ui_kit::{UIDocumentPickerDelegate, UIDocumentPickerViewController, UIViewController};

use crate::app::FileError;

type Answer = Option<Retained<NSURL>>;

define_class!(
    // SAFETY: NSObject asks nothing of a subclass, and this one has no `Drop`.
    #[unsafe(super(NSObject))]
    #[thread_kind = MainThreadOnly]
    #[name = "AhopPickerDelegate"]
    #[ivars = Cell<Option<oneshot::Sender<Answer>>>]
    struct Delegate;

    unsafe impl NSObjectProtocol for Delegate {}

    // SAFETY: the signatures are the protocol's.
    unsafe impl UIDocumentPickerDelegate for Delegate {
        #[unsafe(method(documentPicker:didPickDocumentsAtURLs:))]
        fn picked(&self, _: &UIDocumentPickerViewController, urls: &NSArray<NSURL>) {
            self.answer(urls.firstObject());
        }

        #[unsafe(method(documentPickerWasCancelled:))]
        fn cancelled(&self, _: &UIDocumentPickerViewController) {
            self.answer(None);
        }
    }
);

impl Delegate {
    fn answer(&self, answer: Answer) {
        if let Some(sender) = self.ivars().take() {
            _ = sender.send(answer);
        }
    }
}

/// Shows `sheet` over the app. Fails if another is showing, when UIKit would do nothing.
pub fn present(sheet: &UIViewController) -> Result<(), FileError> {
    let root = super::window().rootViewController();
    let root = root.filter(|root| root.presentedViewController().is_none());
    root.ok_or(FileError::Failed)?.presentViewController_animated_completion(sheet, true, None);
    Ok(())
}

/// Shows `picker` and gives the address that the player chose, if any.
pub async fn choose(picker: &UIDocumentPickerViewController) -> Result<Answer, FileError> {
    let (sender, receiver) = oneshot::channel();
    let delegate = Delegate::alloc(picker.mtm()).set_ivars(Cell::new(Some(sender)));
    // SAFETY: this is NSObject's initialiser. The picker's reference is weak, so ours outlives the wait.
    let delegate: Retained<Delegate> = unsafe { msg_send![super(delegate), init] };
    picker.setDelegate(Some(ProtocolObject::from_ref(&*delegate)));
    present(picker)?;
    Ok(receiver.await.ok().flatten())
}
