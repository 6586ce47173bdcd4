//! Waits for the document picker's answer.

use objc2::rc::Retained;
use objc2::runtime::{NSObject, NSObjectProtocol, ProtocolObject};
use objc2::{DefinedClass, MainThreadOnly, define_class, msg_send};
use objc2_foundation::{NSArray, NSURL};
use objc2_ui_kit::{UIDocumentPickerDelegate, UIDocumentPickerViewController};

use super::sheets::{Reply, ask};
use crate::app::FileError;
use crate::shell::platform::native::recovery::check_page;

type Answer = Option<Retained<NSURL>>;

define_class!(
    // SAFETY: NSObject asks nothing of a subclass, and this one has no `Drop`.
    #[unsafe(super(NSObject))]
    #[thread_kind = MainThreadOnly]
    #[name = "AhopPickerDelegate"]
    #[ivars = Reply<Answer>]
    struct Delegate;

    unsafe impl NSObjectProtocol for Delegate {}

    // SAFETY: the signatures are the protocol's.
    unsafe impl UIDocumentPickerDelegate for Delegate {
        #[unsafe(method(documentPicker:didPickDocumentsAtURLs:))]
        fn picked(&self, _: &UIDocumentPickerViewController, urls: &NSArray<NSURL>) {
            self.ivars().send(urls.firstObject());
            check_page();
        }

        #[unsafe(method(documentPickerWasCancelled:))]
        fn cancelled(&self, _: &UIDocumentPickerViewController) {
            self.ivars().send(None);
            check_page();
        }
    }
);

/// Shows `picker` and gives the address that the player chose, if any.
pub async fn choose(picker: &UIDocumentPickerViewController) -> Result<Answer, FileError> {
    let (reply, answer) = Reply::channel();
    let delegate = Delegate::alloc(picker.mtm()).set_ivars(reply);
    // SAFETY: this is NSObject's initialiser. The picker's reference is weak, so ours outlives the wait.
    let delegate: Retained<Delegate> = unsafe { msg_send![super(delegate), init] };
    picker.setDelegate(Some(ProtocolObject::from_ref(&*delegate)));
    Ok(ask(picker, answer).await?.flatten())
}
