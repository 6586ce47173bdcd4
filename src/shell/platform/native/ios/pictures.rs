//! Pictures from the camera, the photo picker and the pasteboard. The app writes none to a file.

use block2::RcBlock;
use objc2::rc::{Retained, autoreleasepool};
use objc2::runtime::{AnyObject, NSObject, NSObjectProtocol};
use objc2::{DefinedClass, MainThreadOnly, define_class, extern_class, msg_send};
use objc2_foundation::{NSArray, NSData, NSDictionary, NSItemProvider, NSString, ns_string};
use objc2_photos_ui::{PHPickerConfiguration, PHPickerFilter, PHPickerResult};
use objc2_ui_kit::{
    UIImage, UIImagePickerController, UIImagePickerControllerDelegate,
    UIImagePickerControllerOriginalImage, UIImagePickerControllerSourceType,
    UINavigationControllerDelegate, UIPasteboard, UIResponder, UIViewController,
};

use super::main_thread;
use super::sheets::{Reply, ask, dismiss};
use crate::app::{FileError, PictureSource};
use crate::shell::platform::native::files::in_background;
use crate::shell::platform::native::pictures::readable;

const JPEG_QUALITY: f64 = 0.95;

enum Answer {
    Taken(Option<Retained<UIImage>>),
    Chosen(Retained<NSItemProvider>),
    Cancelled,
}

extern_class!(
    // SAFETY: this is its superclass on iOS. The crate declares the class for macOS only.
    #[unsafe(super(UIViewController, UIResponder, NSObject))]
    #[thread_kind = MainThreadOnly]
    struct PHPickerViewController;
);

define_class!(
    // SAFETY: NSObject asks nothing of a subclass, and this one has no `Drop`.
    #[unsafe(super(NSObject))]
    #[thread_kind = MainThreadOnly]
    #[name = "AhopPictureDelegate"]
    #[ivars = Reply<Answer>]
    struct Delegate;

    unsafe impl NSObjectProtocol for Delegate {}

    unsafe impl UINavigationControllerDelegate for Delegate {}

    // SAFETY: the signatures are the protocol's.
    unsafe impl UIImagePickerControllerDelegate for Delegate {
        #[unsafe(method(imagePickerController:didFinishPickingMediaWithInfo:))]
        fn taken(&self, camera: &UIImagePickerController, info: &NSDictionary<NSString, AnyObject>) {
            // SAFETY: the framework's constant is never written to.
            let image = info.objectForKey(unsafe { UIImagePickerControllerOriginalImage });
            self.ivars().send(Answer::Taken(image.and_then(|image| image.downcast().ok())));
            dismiss(camera);
        }

        #[unsafe(method(imagePickerControllerDidCancel:))]
        fn cancelled(&self, camera: &UIImagePickerController) {
            self.ivars().send(Answer::Cancelled);
            dismiss(camera);
        }
    }

    // SAFETY: this is the one method of PHPickerViewControllerDelegate.
    impl Delegate {
        #[unsafe(method(picker:didFinishPicking:))]
        fn chosen(&self, picker: &PHPickerViewController, results: &NSArray<PHPickerResult>) {
            // SAFETY: the property is never nil.
            let item = results.firstObject().map(|result| unsafe { result.itemProvider() });
            self.ivars().send(item.map_or(Answer::Cancelled, Answer::Chosen));
            dismiss(picker);
        }
    }
);

/// Whether [`PictureSource::Camera`] is worth offering.
pub fn has_camera() -> bool {
    let camera = UIImagePickerControllerSourceType::Camera;
    UIImagePickerController::isSourceTypeAvailable(camera, main_thread())
}

/// Lets the player take or choose a picture, and gives its file. Gives `None` if they cancel.
pub async fn pick_picture(
    source: PictureSource,
    max_bytes: u64,
) -> Result<Option<Vec<u8>>, FileError> {
    let (reply, answer) = Reply::channel();
    let delegate = Delegate::alloc(main_thread()).set_ivars(reply);
    // SAFETY: this is NSObject's initialiser. The picker's reference is weak, so ours outlives the wait.
    let delegate: Retained<Delegate> = unsafe { msg_send![super(delegate), init] };
    let picker = match source {
        // UIKit throws if it is asked for a camera that is not there.
        PictureSource::Camera if !has_camera() => return Err(FileError::Failed),
        PictureSource::Camera => camera(&delegate),
        PictureSource::Gallery => gallery(&delegate),
    };
    // It must end through its delegate, not with a swipe.
    picker.setModalInPresentation(true);
    let file = match ask(&picker, answer).await?.unwrap_or(Answer::Cancelled) {
        Answer::Taken(image) => jpeg(image.ok_or(FileError::Failed)?).await?,
        Answer::Chosen(item) => load(&item).await?,
        Answer::Cancelled => return Ok(None),
    };
    if file.len() as u64 > max_bytes {
        return Err(FileError::TooLarge);
    }
    in_background(|| Ok(Some(readable(file)))).await
}

/// The clipboard's picture, if it has one and the player allows it to be read.
pub async fn paste_picture() -> Option<Vec<u8>> {
    let pasteboard = UIPasteboard::generalPasteboard();
    // SAFETY: the properties are read on the main thread. Only the second asks the player.
    let image = unsafe { pasteboard.hasImages().then(|| pasteboard.image()) }??;
    jpeg(image).await.ok()
}

fn camera(delegate: &Delegate) -> Retained<UIViewController> {
    let camera = UIImagePickerController::new(main_thread());
    camera.setSourceType(UIImagePickerControllerSourceType::Camera);
    // SAFETY: the delegate has both of the protocols that the property asks for.
    unsafe { camera.setDelegate(Some(delegate)) };
    camera.into_super().into_super()
}

/// The picker runs in another process, and so needs no permission.
fn gallery(delegate: &Delegate) -> Retained<UIViewController> {
    // SAFETY: the messages and their types are those of PHPicker.h.
    unsafe {
        let configuration = PHPickerConfiguration::new();
        configuration.setFilter(Some(&PHPickerFilter::imagesFilter()));
        let picker = PHPickerViewController::alloc(main_thread());
        let picker: Retained<PHPickerViewController> =
            msg_send![picker, initWithConfiguration: &*configuration];
        let () = msg_send![&picker, setDelegate: delegate];
        picker.into_super()
    }
}

/// The chosen picture's file, which may have to come from iCloud.
async fn load(item: &NSItemProvider) -> Result<Vec<u8>, FileError> {
    let (reply, answer) = Reply::channel();
    let on_load = RcBlock::new(move |data: *mut NSData, _| {
        // SAFETY: the data is nil, or lives until the block returns.
        reply.send(unsafe { data.as_ref() }.map(NSData::to_vec));
    });
    // SAFETY: the block holds only a `Reply` of bytes, so any thread may call it.
    unsafe {
        item.loadDataRepresentationForTypeIdentifier_completionHandler(
            ns_string!("public.image"),
            &on_load,
        )
    };
    answer.await.ok().flatten().ok_or(FileError::Failed)
}

/// The JPEG records which way up the picture is, as a PNG would not.
async fn jpeg(image: Retained<UIImage>) -> Result<Vec<u8>, FileError> {
    let encode = move || Some(image.jpeg_representation(JPEG_QUALITY)?.to_vec());
    in_background(move || autoreleasepool(|_| encode()).ok_or(FileError::Failed)).await
}
