//! Calls to and from the activity. Dioxus runs handlers on several threads
//! here, so nothing is thread-local, and Kotlin moves each call to its own.
#![expect(unsafe_code, reason = "JNI hands over raw pointers and file descriptors")]

use std::fs::File;
use std::io;
use std::os::fd::FromRawFd;
use std::sync::{Mutex, MutexGuard, OnceLock, PoisonError};

use futures_channel::oneshot;
use jni::errors::{Error, Result as JniResult};
use jni::objects::{GlobalRef, JObject, JString, JValue};
use jni::sys::jint;
use jni::{JNIEnv, JavaVM, NativeMethod};

use crate::app::{FileError, SystemEvent};
use crate::shell::platform::native::files::{in_background, read_within};
use crate::shell::platform::native::inbox;

// What `onDocument` may get instead of a file descriptor.
const CANCELLED: jint = -1;
const WRITTEN: jint = -3;

/// How a file picker ended.
pub enum Document {
    Opened(File),
    Written,
    Cancelled,
    Failed,
}

impl Document {
    fn from_answer(answer: jint) -> Self {
        match answer {
            // SAFETY: Kotlin detached the descriptor, so nothing else owns it.
            0.. => Self::Opened(unsafe { File::from_raw_fd(answer) }),
            WRITTEN => Self::Written,
            CANCELLED => Self::Cancelled,
            _ => Self::Failed,
        }
    }

    /// The chosen file's contents, or `None` if the player cancelled.
    pub async fn read(self, max_bytes: u64) -> Result<Option<Vec<u8>>, FileError> {
        match self {
            Self::Opened(file) => {
                in_background(move || read_within(file, max_bytes)).await.map(Some)
            }
            Self::Cancelled => Ok(None),
            _ => Err(FileError::Failed),
        }
    }
}

static ACTIVITY: OnceLock<(JavaVM, GlobalRef)> = OnceLock::new();
static DOCUMENT: Mutex<Option<oneshot::Sender<Document>>> = Mutex::new(None);

/// Takes hold of the activity and gives it its native methods.
pub fn connect() -> JniResult<()> {
    let context = ndk_context::android_context();
    // SAFETY: tao filled the context with the VM and a live global reference before calling `main`.
    let (vm, activity) = unsafe {
        (JavaVM::from_raw(context.vm().cast())?, JObject::from_raw(context.context().cast()))
    };
    let activity = vm.attach_current_thread()?.new_global_ref(activity)?;
    ACTIVITY.get_or_init(|| (vm, activity));
    with(|env, activity| {
        let class = env.get_object_class(activity)?;
        let methods = [
            ("onBack", "()V", on_back as *mut _),
            ("onDocument", "(I)V", on_document as _),
            ("onSharedText", "(Ljava/lang/String;)V", on_shared_text as _),
            ("onSharedFile", "(I)V", on_shared_file as _),
        ];
        let method = |(name, signature, fn_ptr): (&str, &str, _)| NativeMethod {
            name: name.into(),
            sig: signature.into(),
            fn_ptr,
        };
        env.register_native_methods(class, &methods.map(method))
    })?;
    call("onConnected", "()V", &[])
}

/// Runs `work` with the activity, then frees its local references and clears any exception.
pub fn with<T>(work: impl FnOnce(&mut JNIEnv, &JObject) -> JniResult<T>) -> JniResult<T> {
    let (vm, activity) = ACTIVITY.get().ok_or(Error::NullPtr("the activity"))?;
    let mut env = vm.attach_current_thread()?;
    let result = env.with_local_frame(8, |env| work(env, activity));
    if env.exception_check()? {
        env.exception_describe()?;
        env.exception_clear()?;
    }
    result
}

/// Calls a method that returns nothing.
pub fn call(name: &str, signature: &str, arguments: &[JValue]) -> JniResult<()> {
    with(|env, activity| env.call_method(activity, name, signature, arguments)?.v())
}

/// Calls a method that takes nothing and returns a string.
pub fn ask_text(name: &str, signature: &str) -> JniResult<String> {
    with(|env, activity| {
        let text = env.call_method(activity, name, signature, &[])?.l()?;
        Ok(env.get_string(&JString::from(text))?.into())
    })
}

/// Opens a file picker with `ask` and waits for its answer.
pub async fn document(ask: impl FnOnce() -> JniResult<()>) -> Document {
    // A double tap must not open two.
    if lock(&DOCUMENT).as_ref().is_some_and(|waiting| !waiting.is_canceled()) {
        return Document::Cancelled;
    }
    let (sender, receiver) = oneshot::channel();
    *lock(&DOCUMENT) = Some(sender);
    match ask() {
        Ok(()) => receiver.await.unwrap_or(Document::Cancelled),
        Err(_) => Document::Failed,
    }
}

extern "system" fn on_back(_: JNIEnv, _: JObject) {
    inbox::post(SystemEvent::Back);
}

extern "system" fn on_document(_: JNIEnv, _: JObject, answer: jint) {
    let document = Document::from_answer(answer);
    if let Some(sender) = lock(&DOCUMENT).take() {
        _ = sender.send(document);
    }
}

extern "system" fn on_shared_text(mut env: JNIEnv, _: JObject, text: JString) {
    if let Ok(text) = env.get_string(&text) {
        inbox::post(SystemEvent::Link(text.into()));
    }
}

extern "system" fn on_shared_file(_: JNIEnv, _: JObject, answer: jint) {
    inbox::receive_file(match Document::from_answer(answer) {
        Document::Opened(file) => Ok(file),
        _ => Err(io::ErrorKind::PermissionDenied.into()),
    });
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
